"""What every map campaign's state holds, and the plain questions that can be asked of it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Protocol, TypeVar

from pydantic import AfterValidator, Field

from warassist.engine.clauses import Rulebook
from warassist.engine.commands import Refusal
from warassist.engine.fields import Colour, Model, Name, Words
from warassist.engine.scene import Banner, banners
from warassist.engine.seats import GM, PUBLIC
from warassist.engine.standings import Points
from warassist.engine.state import State
from warassist.engine.words import listed
from warassist.mechanics.dates.state import Deadline, Moment, Owed
from warassist.mechanics.house_rules import HouseRules
from warassist.mechanics.table.state import Table
from warassist.mechanics.targets import Target
from warassist.uploads.names import name_key

if TYPE_CHECKING:
    from warassist.mechanics.ruleset import RuleSet


def _not_a_seat(name: str) -> str:
    if name_key(name) in (GM, PUBLIC):
        raise ValueError(f"{name!r} is the name of a seat, so no player can take it")
    return name


class Entrant(Model):
    """A player as entered at set-up. A rule set adds what else it needs to know."""

    name: Annotated[Name, AfterValidator(_not_a_seat)]
    colour: Colour


class Participant(Entrant):
    """A player in a campaign's state. A rule set adds what else it keeps about them."""

    out: bool = False
    """They have been knocked out, or have left."""


class AttachedList(Model):
    """An army list that has been put on the table for one battle, a unit to a line."""

    points: int = Field(ge=0)
    units: tuple[Words, ...] = Field(min_length=1, max_length=500)


class OpenBattle(Protocol):
    """What the shared mechanics ask of a rule set's own record of a battle."""

    @property
    def place(self) -> str: ...

    @property
    def players(self) -> tuple[str, ...]:
        """The players who fight in it, attacker first."""


def _mark_leavers_as_out(saved: dict[str, Any]) -> None:
    for name in saved.get("left", ()):
        saved["players"][name]["out"] = True


@lru_cache(maxsize=32)
def _rulebook_under(book: Rulebook, model: type[HouseRules], saved: str) -> Rulebook:
    house_rules = model.model_validate_json(saved)
    return book if house_rules == model() else book.with_figures(house_rules.figures())


class CampaignState(State):
    """A map campaign between two steps. A rule set's `War` adds the rest, and narrows `players` and `house_rules`."""

    migrations = {2: _mark_leavers_as_out}

    if TYPE_CHECKING:
        rules: "RuleSet[Any]"
    house_rules: HouseRules = HouseRules()
    players: Mapping[str, Participant]
    """Everyone who has ever played, in the order entered."""
    left: list[str] = []
    """Those who have left the campaign, as opposed to being knocked out of it."""
    owners: dict[str, str] = {}
    """The player who holds each place that has an owner."""
    awards: dict[str, Points] = {}
    """What the GM has added to each player's score."""
    army_lists: dict[str, dict[str, AttachedList]] = {}
    """By briefing, then by side."""
    tables: dict[str, Table] = {}
    """The games in which something has been entered, by the id of their `Setting`."""
    tables_cleared: dict[str, int] = {}
    """How many earlier games had a table with each id, so that the next gets dice of its own."""
    last_armies: dict[str, list[Target]] = {}
    """The units that each player last put on a table."""
    deadlines: dict[Owed, Deadline] = {}
    game_dates: dict[str, Moment] = {}
    """When each battle will be played, by the id of its briefing."""
    time_zone: str = ""
    """The zone of a date that names none."""

    @property
    def rulebook(self) -> Rulebook:
        """The clauses, with the values of this campaign's house rules."""
        return _rulebook_under(self.rules.rulebook, type(self.house_rules), self.house_rules.model_dump_json())

    def table_at(self, id: str) -> Table:
        """Return a game's table, to be read. It is bare if nothing has been entered."""
        return self.tables.get(id) or Table()

    @property
    def in_play(self) -> list[str]:
        """The players who have neither left nor been knocked out."""
        return [name for name, player in self.players.items() if not player.out]

    @property
    def banners(self) -> dict[str, Banner]:
        """Each player's colour and letters, for a scene."""
        return banners({name: player.colour for name, player in self.players.items()})

    @property
    def open_battles(self) -> Sequence[OpenBattle]:
        """The battles that have been declared and have no result yet."""
        return ()

    def open_battle(self, place: str) -> Any:
        """Return the one of the `open_battles` that is at this place, or None."""
        return next((battle for battle in self.open_battles if battle.place == place), None)

    def holdings(self, player: str) -> list[str]:
        """Return the places that a player holds, in the map's order."""
        return self.board.in_order(place for place, owner in self.owners.items() if owner == player)

    def set_owner(self, place: str, owner: str | None) -> None:
        """Give a place to a player, or to nobody."""
        if owner:
            self.owners[place] = owner
        else:
            self.owners.pop(place, None)

    def describe(self, place: str) -> str:
        """Return a place as the log names it. A rule set may add what stands there."""
        return place

    def no_such_place(self, place: str) -> Refusal | None:
        return None if place in self.board else Refusal(f"There is no {self.board.noun} called {place} on this map.")

    def no_such_player(self, player: str) -> Refusal | None:
        """Refuse a name that is not a player's, or is that of a player who has left."""
        if player not in self.players:
            return Refusal(f"There is no player called {player}. The players are {listed(self.players)}.")
        return self.lost_seat(player)

    def not_playing(self, player: str) -> Refusal | None:
        """Refuse a name unless it is that of a player who is still in play."""
        if (refusal := self.no_such_player(player)) or not self.players[player].out:
            return refusal
        return Refusal(f"{player} is out of the campaign.", self.rules.clauses.knocked_out)

    def lost_seat(self, seat: str) -> Refusal | None:
        return Refusal(f"{seat} has left the campaign.", self.rules.clauses.season) if seat in self.left else None


W = TypeVar("W", bound=CampaignState)
