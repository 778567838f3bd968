"""Campaigns whose players win or lose together, as sides."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from warassist.engine.commands import Refusal
from warassist.engine.fields import Model, Name, Words
from warassist.engine.prompts import FormField, Kind, choose
from warassist.engine.reading import validated
from warassist.engine.seats import GM, PUBLIC
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.season import add_player
from warassist.mechanics.setup import Setup
from warassist.mechanics.state import CampaignState, Entrant, Participant
from warassist.uploads.names import find_name, name_key

SIDE_FIELD = FormField("side", "Side", Kind.TEXT, hint="Blank: the first half against the rest", required=False)


class SidedEntrant(Entrant):
    """A player as entered, at set-up or later. If they name no side, one is chosen for them."""

    side: Words = ""


class SidedPlayer(Participant):
    """A player in a campaign's state who fights for a side."""

    side: Name


class SidedState(CampaignState):
    """A campaign that is fought between two or more sides."""

    players: Mapping[str, SidedPlayer]
    sides: Collection[str]
    """Their names, in the order entered."""

    @property
    def teams(self) -> dict[str, tuple[str, ...]]:
        """By side, the players who are still in play."""
        return {side: self.team(side) for side in self.sides}

    def side_of(self, player: str) -> str:
        return self.players[player].side

    def side_of_seat(self, seat: str) -> str | None:
        """Return the side whose secrets a seat shares. The GM, the public and a leaver have none."""
        return self.side_of(seat) if seat in self.players and seat not in self.left else None

    def members(self, side: str) -> tuple[str, ...]:
        """Return everyone who has ever played for a side."""
        return tuple(name for name, player in self.players.items() if player.side == side)

    def team(self, side: str) -> tuple[str, ...]:
        """Return a side's players who are still in play."""
        return tuple(name for name, player in self.players.items() if player.side == side and not player.out)

    def roster(self, side: str) -> tuple[str, ...]:
        """Return the players who share a side's secrets and its win: all but leavers, even if knocked out."""
        return tuple(name for name in self.members(side) if name not in self.left)

    def allies(self, player: str) -> tuple[str, ...]:
        """Return the `members` of a player's side, including that player."""
        return self.members(self.players[player].side)

    def enemies(self, player: str) -> tuple[str, ...]:
        """Return the players of other sides who are still in play."""
        return tuple(name for name in self.in_play if self.side_of(name) != self.side_of(player))

    def other_side(self, side: str) -> str:
        """Return the side that opposes this one, in a campaign of two sides."""
        (other,) = (each for each in self.sides if each != side)
        return other

    def controller(self, place: str) -> str | None:
        """Return the side whose player holds a place."""
        return self.side_of(self.owners[place]) if place in self.owners else None

    def find_side(self, typed: str) -> str | None:
        """Return a side as the campaign spells it, from its name in any letter case."""
        return find_name(typed, self.sides)

    def no_such_side(self, typed: str, clause: str) -> Refusal | None:
        """Refuse a name that is neither blank nor a side's."""
        if not typed or self.find_side(typed):
            return None
        return Refusal(f"The sides are {listed(self.sides)}, not {typed}.", clause)


E = TypeVar("E", bound=SidedEntrant)


class _Side(Model):
    side: Name


def read_sided_entrants(setup: Setup, model: type[E], usual: Sequence[str]) -> list[E]:
    """Return a new campaign's players, on as many sides as `usual` names. Raises `BadInput` if they are not.

    If nobody names a side, the players are split evenly between the `usual` ones, in the order entered.
    """
    typed = [str(entrant.get("side") or "").strip() for entrant in setup.entrants]
    if not any(typed):
        typed = [usual[number * len(usual) // len(typed)] for number in range(len(typed))]
    spellings: dict[str, str] = {}
    sided = []
    for entrant, side in zip(setup.entrants, typed, strict=True):
        name = validated(_Side, {"side": side}, f"{entrant['name']}: ").side
        sided.append({**entrant, "side": spellings.setdefault(name_key(name), name)})
    if len(spellings) != len(usual):
        needed = "two" if len(usual) == 2 else len(usual)
        raise BadInput(f"There must be exactly {needed} sides, not {len(spellings)}: {listed(spellings.values())}.")
    if seat := next((spellings[seat] for seat in (GM, PUBLIC) if seat in spellings), None):
        raise BadInput(f"{seat!r} is the name of a seat, so no side can take it.")
    return replace(setup, entrants=sided).read_entrants(model)


def smallest_side(war: SidedState) -> str:
    """Return the side with the fewest players in play. Of several, it is the first that was entered."""
    return min(war.sides, key=lambda side: len(war.team(side)))


def join_a_side(war: SidedState, entrant: SidedEntrant) -> str:
    """Add a newcomer to the side that they name, or else to the smallest, and return that side."""
    side = war.find_side(entrant.side) or smallest_side(war)
    add_player(war, entrant, side=side)
    return side


def side_field(war: SidedState) -> FormField:
    """Return the choice of a newcomer's side, set to the smallest."""
    return choose("side", "Side", list(war.sides), smallest_side(war))
