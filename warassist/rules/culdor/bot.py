"""A player who tries everything, for the soak and the demo. It knows the prompts and the public map."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from warassist.engine.prompts import Action, Blank, Kind, Prompt
from warassist.engine.ruleset import Whim
from warassist.engine.scene import Marking, Scene, Shape
from warassist.rules.culdor.experience import Deed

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


def bot(prompts: Sequence[Prompt], scene: Scene, whim: Whim) -> dict[str, Any]:
    extras = [prompt for prompt in prompts if prompt.optional and prompt.id != "spawns"]
    awaited = [prompt for prompt in prompts if not prompt.optional]
    prompt = whim.choice(extras if extras and whim.random() < _CHANCE_OF_AN_EXTRA else awaited)
    possible = [action for action in prompt.actions if all(blank.choices != () for blank in action.blanks)]
    wanted = [action for action in possible if whim.random() < _APPETITE.get(action.verb, 1)]
    action = whim.choice(wanted or possible)
    values = action.filled()
    for blank in reversed(action.blanks):
        values[blank.name] = _fill(blank, action, values, scene, whim)
    if "deeds" in values:
        values["deeds"] = [_fight(deeds, whim) for deeds in values["deeds"]]
    return values


def _fill(blank: Blank, action: Action, values: dict[str, Any], scene: Scene, whim: Whim) -> object:
    choices = [choice for choice in blank.choices or () if choice.value != values.get("other")]
    if action.verb in ("expand", "raid"):
        return max(choices, key=lambda choice: _worth(scene.markings.get(choice.value)) * whim.random()).value
    if blank.name == "winner":
        return "draw" if whim.random() < 0.1 else whim.choice(["attacker", "defender"])
    if choices and blank.kind is not Kind.TEXT:
        return whim.choice([choice for choice in choices if not choice.warning] or choices).value
    if blank.kind is Kind.NUMBER:
        return blank.default or 100
    if blank.name == "name":
        taken = [label for sheet in scene.sheets for label, _ in sheet.facts]
        return next(name for name in _names(values["rank"]) if name not in taken)
    return whim.choice(_WORDS.get(blank.name, ["A stand-in"]))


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


def _fight(deeds: dict[str, Any], whim: Whim) -> dict[str, Any]:
    rounds = [whim.choice([Deed.NONE, Deed.NONE, Deed.ASSIST, Deed.KILL]).value for _ in range(5)]
    return {**deeds, "rounds": rounds, "survived": whim.random() < 0.6}
