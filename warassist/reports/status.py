"""A view as plain data, for scripts."""

from dataclasses import asdict
from typing import Any

from pydantic_core import to_jsonable_python

from warassist.campaign import View
from warassist.engine.prompts import Action, Blank, Prompt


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
    return {"label": action.label, "command": command, "fields": [_blank(blank) for blank in action.blanks]}


def _blank(blank: Blank) -> dict[str, Any]:
    choices = blank.choices and [choice.value for choice in blank.choices]
    return {
        "name": blank.name,
        "kind": blank.kind,
        "choices": choices,
        "default": blank.default,
        "required": blank.required,
    }
