"""The tables of a rules file that say what there is: places, counters, structures, tokens and dice tables."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from warassist.board.map_file import MAX_HEXES, MAX_TERRITORIES
from warassist.engine.fields import Name
from warassist.engine.scene import Pictogram
from warassist.engine.standings import Points
from warassist.rules.club.file.effects import Effects
from warassist.rules.club.file.fields import MAX_ENTRIES, Amount, Count, Mistake, Rule, Table, key
from warassist.rules.club.formulas.formula import Formula, Wording
from warassist.rules.club.formulas.values import to_half

Holder = Literal["player", "side", "place", "token", "campaign", "player in place", "side in place"]
NO_HIGHEST = 999_999
"""Where a row such as `10+` ends."""
_ICON = "The picture on its badge. The default is its first letter."


class Ground(Table):
    usual_kind: str = key("The kind of every place that has no other.", "")
    caption: Wording | None = key('A few words to write on each place, such as `"{track}"`.', None)
    colour_by: Formula | None = key("The player or side whose colour a place has. The default is its owner.", None)
    most_structures: Count | None = key("The most structures of all sorts that one place can have.", None)


class Map(Ground):
    """Places on a map. A campaign can be given any map, of hexes or of territories.

    With none given, it uses the map file of the same name beside the rules file, or else a plain field of hexes.
    """

    hexes: int = key("How many hexes that plain field has, and a generated map.", 61, ge=2, le=MAX_HEXES)


class Pool(Ground):
    """Places with no map and no borders. A file has a `[map]` or a `[pool]`, but not both."""

    places: tuple[Name, ...] = key("The places that there are from the start.", ())
    blanks: Count = key("How many more `new_place` can have in play at once. They are called T1, T2 and so on.", 0)

    @cached_property
    def blank_ids(self) -> dict[str, None]:
        return dict.fromkeys(f"T{number}" for number in range(1, self.blanks + 1))

    @model_validator(mode="after")
    def _fits_a_board(self) -> Self:
        if len(self.places) + self.blanks > MAX_TERRITORIES:
            raise Mistake(f"a pool can have {MAX_TERRITORIES} places and blanks at most")
        return self


class PlaceKind(Rule):
    """A kind of place. A place is of this kind if the map gives it this name as its mark, or else as its terrain.

    Its `text` is shown on the place, and in the briefing of any battle there.
    """

    icon: Pictogram | None = key(_ICON, None)
    at: tuple[Name, ...] = key("Places that are of this kind, by name.", (), max_length=MAX_TERRITORIES)
    scatter: Count = key("If the map has none, this many free places are picked at random to be of this kind.", 0)
    when_taken: Effects = key("What happens when one changes hands. `opponent` is whoever lost it, or nobody.", ())


class Counter(Rule):
    """A number that is kept, such as gold, influence or strength. It is public, and goes in steps of a half.

    A formula reads it by its name: `glory` is the current player's, and `glory(defender)` is another's.
    """

    on: Holder = key("What has one.", "player")
    start: Amount = key("What it starts at.", 0)
    min: Amount | None = key("It never goes below this.", None)
    max: Amount | None = key("It never goes above this.", None)
    resets: bool = key("Whether it goes back to `start` when each new round begins.", False)
    shown: bool = key("Whether it is listed on places and on players' cards, and its changes logged.", True)
    when_changed: Effects = key("What happens when an effect or a cost changes it, by `change`.", ())

    @cached_property
    def opening(self) -> Points:
        """Its `start`, as a counter is kept."""
        return to_half(self.start)

    @model_validator(mode="after")
    def _starts_within_limits(self) -> Self:
        if (self.min is not None and self.start < self.min) or (self.max is not None and self.start > self.max):
            raise Mistake("a counter must start between its min and its max")
        return self


class Structure(Rule):
    """Something that is built in a place. Its `text` is in the briefing of any battle there."""

    icon: Pictogram | None = key(_ICON, None)
    most_per_place: Count = key("The most that one place can have.", 1)
    most_per_player: Count | None = key("No more is built once the places of one owner have this many.", None)
    razed_when_taken: bool = key("Whether it goes when its place changes hands.", False)


class TokenKind(Rule):
    """A piece that belongs to a player and stands in a place, such as an army or a fleet."""

    start: int = key("How many each player starts with, at home.", 0, ge=0, le=20)
    most_per_player: Count | None = key("The most that one player can have.", None)
    clash: str = key("The kind of battle that begins when it moves to where another side has a token.", "")
    when_moved: Effects = key("What happens when it arrives `here` from `origin`.", ())


def _span(written: Any) -> Any:
    text = re.sub(r" ?(\+|or more)$", f"-{NO_HIGHEST}", str(written).strip())
    found = re.fullmatch(r"(-?[0-9]{1,6})(?: ?(?:[-–]|to) ?(-?[0-9]{1,6}))?", text)
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise ValueError('a row is on one number, such as 6, or on a range in quotes, such as "11-16" or "10+"')
    return int(found[1]), int(found[2] or found[1])


class Row(Table):
    """One row of a dice table."""

    on: Annotated[tuple[int, int], BeforeValidator(_span, json_schema_input_type=int | str)] = key(
        'The roll that gives it, or a range such as `"11-16"` or `"10+"`.'
    )
    text: Wording = key("What the log says.", "")
    do: Effects = key("What happens. The total rolled is `roll`.", ())

    @property
    def rolls(self) -> str:
        """The rolls that give it, as players write them."""
        return f"{self.on[0]}+" if self.on[1] == NO_HIGHEST else "–".join(map(str, dict.fromkeys(self.on)))


class DiceTable(Rule):
    """A table to roll on. The GM can roll on any table at any time."""

    dice: Annotated[str, Field(pattern=r"^([1-9][0-9]?)?[dD][1-9][0-9]{0,2}$")] = key(
        "The dice, such as `D6`, `2D6` or `D66`.", "D6"
    )
    rows: tuple[Row, ...] = key("Every roll must have exactly one row.", min_length=1, max_length=2 * MAX_ENTRIES)

    @cached_property
    def roll(self) -> Formula:
        return Formula(self.dice)

    def totals(self) -> list[int]:
        """Return every total that its dice can show."""
        count, sides = (int(part or 1) for part in self.dice.lower().split("d"))
        if sides in (66, 666):
            return [each for each in range(sides // 6, sides + 1) if set(str(each)) <= set("123456")]
        return list(range(count, count * sides + 1))

    def row_for(self, total: float) -> int:
        """Return the index of the row with this total, or of the nearest row below it, or else of the lowest."""
        starts = [(row.on[0], index) for index, row in enumerate(self.rows)]
        return max((each for each in starts if each[0] <= total), default=min(starts))[1]


class Routine(Rule):
    """Effects that are written once, and used in several places by `run`."""

    do: Effects = key("What happens.")
