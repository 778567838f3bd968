"""A view as plain data, for scripts."""

from dataclasses import asdict
from typing import Any

from pydantic_core import to_jsonable_python

from warassist.campaign import View
from warassist.engine.prompts import Action, FormField, Prompt


def status(view: View) -> dict[str, Any]:
    document = {
        "title": view.title,
        "rules": view.rules,
        "seat": view.seat,
        "headline": view.scene.headline,
        "step": view.step,
        "over": view.over,
        "verdict": view.verdict,
        "prompts": [_prompt(prompt) for prompt in view.prompts],
        "standings": [
            {"player": row.player, view.scene.score.lower(): row.total, "out": row.out} for row in view.standings
        ],
        "owners": {place: marking.owner for place, marking in view.scene.markings.items() if marking.owner},
        "briefings": [asdict(briefing) for briefing in view.briefings],
    }
    return dict(to_jsonable_python(document))


def _prompt(prompt: Prompt) -> dict[str, Any]:
    return {
        "seats": prompt.seats,
        "text": prompt.text,
        "optional": prompt.optional,
        "notes": [note.text for note in prompt.notes],
        "actions": [_action(action) for action in prompt.actions],
    }


def _action(action: Action) -> dict[str, Any]:
    command = {"do": action.verb, **action.given}
    return {"label": action.label, "command": command, "fields": [_field(field) for field in action.fields]}


def _field(field: FormField) -> dict[str, Any]:
    choices = field.choices and [choice.value for choice in field.choices]
    return {
        "name": field.name,
        "kind": field.kind,
        "choices": choices,
        "default": field.default,
        "required": field.required,
    }
