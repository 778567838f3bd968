"""Checking the players of a new campaign, and giving each a colour."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from warassist.engine.fields import PALETTE
from warassist.engine.reading import validated
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet
from warassist.mechanics.state import Entrant
from warassist.uploads.names import name_key


def checked_entrants(rules: RuleSet[Any], players: Sequence[str | Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Return the players, each with a colour, or raise `BadInput` if their number is wrong or two clash."""
    counts = rules.player_counts
    if isinstance(players, str):
        raise BadInput("The players must be a list of names, not one piece of text.")
    if len(players) not in counts:
        raise BadInput(f"{rules.rulebook.title} takes {counts[0]} to {counts[-1]} players, not {len(players)}.")
    entrants: list[dict[str, Any]] = [
        {"name": player} if isinstance(player, str) else dict(player) for player in players
    ]
    chosen = colours_asked_for(entrants)
    for number, entrant in enumerate(entrants, start=1):
        # A player who is called Red should be red.
        namesake = PALETTE.get(str(entrant.get("name")).strip().title())
        colour = entrant.get("colour") or (namesake if namesake not in chosen else None)
        basics = validated(Entrant, {"name": entrant.get("name"), "colour": colour or "Red"}, f"Player {number}: ")
        entrant.update(name=basics.name, colour=colour and basics.colour)
    spare = (colour for colour in PALETTE.values() if all(colour != each["colour"] for each in entrants))
    for entrant in entrants:
        entrant["colour"] = entrant["colour"] or next(spare)
    for trait in ("name", "colour"):
        value, count = Counter(name_key(entrant[trait]) for entrant in entrants).most_common(1)[0]
        if count > 1:
            first, second, *_ = (entrant["name"] for entrant in entrants if name_key(entrant[trait]) == value)
            raise BadInput(f"{first} and {second} have the same {trait}; each player needs their own.")
    return entrants


def colours_asked_for(entries: Sequence[Mapping[str, Any]]) -> set[str]:
    typed = (str(entry.get("colour")).strip() for entry in entries)
    return {PALETTE.get(colour.title(), colour.lower()) for colour in typed}
