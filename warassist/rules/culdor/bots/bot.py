"""A player who tries everything, for the soak and the demo. It knows the prompts and the public map."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from warassist.dice import Rng
from warassist.engine.prompts import Action, FormField, Kind, Prompt
from warassist.engine.scene import Marking, Scene, Shape
from warassist.rules.culdor.calculators.experience import Deed

# How likely the bot is to take an action that it is offered, where that is not 1.
_APPETITE = {"pass": 0.02, "counter": 0.15, "unplayed": 0.03, "swap-facilities": 0.3, "end-campaign": 0.0}
_CHANCE_OF_AN_EXTRA = 0.3
_NAMES = {
    "commander": ["The Warlord", "The High Marshal", "The Old Tyrant", "The Grey Sovereign"],
    "named-commander": ["The Living Legend", "The Undying", "The Exile", "The Prophet"],
    "hero": ["The Champion", "The Pathfinder", "The Standard Bearer", "The Seer", "The Duellist", "The Herald"],
}
_WORDS = {
    "ability": ["Stubborn", "Swift", "Inspiring", "Deadeye", "Hardy", "Relentless"],
    "army": ["Their first main army", "Their second main army"],
    "codex": ["Allied Hosts"],
    "mission": ["Hold the centre", "Break through"],
}


def bot(prompts: Sequence[Prompt], scene: Scene, rng: Rng) -> dict[str, Any]:
    extras = [prompt for prompt in prompts if prompt.optional and prompt.id != "spawns"]
    awaited = [prompt for prompt in prompts if not prompt.optional]
    prompt = rng.choice(extras if extras and rng.random() < _CHANCE_OF_AN_EXTRA else awaited)
    possible = [action for action in prompt.actions if all(field.choices != () for field in action.fields)]
    wanted = [action for action in possible if rng.random() < _APPETITE.get(action.verb, 1)]
    action = rng.choice(wanted or possible)
    values = action.filled()
    for field in reversed(action.fields):
        values[field.name] = _fill(field, action, values, scene, rng)
    if "deeds" in values:
        values["deeds"] = [_fight(deeds, rng) for deeds in values["deeds"]]
    return values


def _fill(field: FormField, action: Action, values: dict[str, Any], scene: Scene, rng: Rng) -> object:
    choices = [choice for choice in field.choices or () if choice.value != values.get("other")]
    if action.verb in ("expand", "raid"):
        return max(choices, key=lambda choice: _worth(scene.markings.get(choice.value)) * rng.random()).value
    if field.name == "winner":
        return "draw" if rng.random() < 0.1 else rng.choice(["attacker", "defender"])
    if choices and field.kind is not Kind.TEXT:
        return rng.choice([choice for choice in choices if not choice.warning] or choices).value
    if field.kind is Kind.NUMBER:
        return field.default or 100
    if field.name == "name":
        taken = [label for sheet in scene.sheets for label, _ in sheet.facts]
        return next(name for name in _names(values["rank"]) if name not in taken)
    return rng.choice(_WORDS.get(field.name, ["A stand-in"]))


def _names(rank: str) -> Iterator[str]:
    yield from _NAMES[rank]
    yield from (f"{name} {number}" for number in count(2) for name in _NAMES[rank])


def _worth(marking: Marking | None) -> float:
    """Free prizes first, then free ground, then an enemy's prizes; an HQ only once the land has run out."""
    if not marking:
        return 1
    if not marking.owner:
        return 3 if marking.icon else 1
    if not marking.icon:
        return 0.3
    return {Shape.STAR: 0.9, Shape.CIRCLE: 0.8}.get(marking.icon.shape, 0.8) * (0.5 if marking.icon.faded else 1)


def _fight(deeds: dict[str, Any], rng: Rng) -> dict[str, Any]:
    rounds = [rng.choice([Deed.NONE, Deed.NONE, Deed.ASSIST, Deed.KILL]).value for _ in range(5)]
    return {**deeds, "rounds": rounds, "survived": rng.random() < 0.6}
