"""Campaigns that are fought between two sides."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Sized
from typing import Any

from warassist.engine.commands import Refusal
from warassist.engine.fields import Model, Name
from warassist.engine.prompts import FormField, Kind, choose
from warassist.engine.reading import validated
from warassist.engine.seats import GM, PUBLIC
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.state import CampaignState, Entrant, Participant
from warassist.uploads.names import find_name, name_key

SIDE_FIELD = FormField("side", "Side", Kind.TEXT, hint="Blank: the first half against the rest", required=False)


class SidedEntrant(Entrant):
    side: Name


class SidedPlayer(SidedEntrant, Participant):
    """A player in a campaign's state who fights for a side."""


class SidedState(CampaignState):
    """A campaign whose players win or lose together, as sides."""

    players: Mapping[str, SidedPlayer]
    sides: Collection[str]
    """Their names, in the order entered."""

    @property
    def teams(self) -> dict[str, list[str]]:
        """By side, the players who are still in play."""
        return {side: self.team(side) for side in self.sides}

    def side_of(self, player: str) -> str:
        return self.players[player].side

    def members(self, side: str) -> list[str]:
        """Return everyone who has ever played for a side."""
        return [name for name, player in self.players.items() if player.side == side]

    def team(self, side: str) -> list[str]:
        """Return a side's players who are still in play."""
        return [name for name, player in self.players.items() if player.side == side and not player.out]

    def enemies(self, player: str) -> list[str]:
        """Return the players of other sides who are still in play."""
        return [name for name in self.in_play if self.side_of(name) != self.side_of(player)]

    def controller(self, place: str) -> str | None:
        """Return the side whose player holds a place."""
        return self.side_of(self.owners[place]) if place in self.owners else None


class _Side(Model):
    side: Name


def with_sides(entrants: Sequence[Mapping[str, Any]], usual: tuple[str, str]) -> list[dict[str, Any]]:
    """The entrants, each with one of exactly two sides. If none names a side, they are split down the middle."""
    typed = [str(entrant.get("side") or "").strip() for entrant in entrants]
    if not any(typed):
        typed = [usual[2 * number >= len(entrants)] for number in range(len(entrants))]
    spellings: dict[str, str] = {}
    sided = []
    for entrant, side in zip(entrants, typed, strict=True):
        name = validated(_Side, {"side": side}, f"{entrant['name']}: ").side
        sided.append({**entrant, "side": spellings.setdefault(name_key(name), name)})
    if len(spellings) != 2:
        raise BadInput(f"There must be exactly two sides, not {len(spellings)}: {listed(spellings.values())}.")
    if seat := next((spellings[seat] for seat in (GM, PUBLIC) if seat in spellings), None):
        raise BadInput(f"{seat!r} is the name of a seat, so no side can take it.")
    return sided


Teams = Mapping[str, Sized]
"""By side, the players who are still in."""


def find_side(sides: Iterable[str], typed: str) -> str | None:
    return find_name(typed, sides)


def no_such_side(teams: Teams, typed: str, clause: str) -> Refusal | None:
    """A side that is left blank is no fault."""
    if not typed or find_side(teams, typed):
        return None
    return Refusal(f"The sides are {listed(teams)}, not {typed}.", clause)


def side_to_join(teams: Teams, typed: str = "") -> str:
    """The one that is named, or else the smaller."""
    return find_side(teams, typed) or min(teams, key=lambda side: len(teams[side]))


def side_field(teams: Teams) -> FormField:
    return choose("side", "Side", list(teams), side_to_join(teams))
