"""What every rule set's state holds, and the field types that states and commands share."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from warassist.board import Board
from warassist.engine.log import Line
from warassist.engine.seats import GM, PUBLIC

PALETTE = {
    "Red": "#e5484d",
    "Blue": "#3e8ef7",
    "Green": "#2fb36b",
    "Gold": "#f2b92b",
    "Purple": "#a565e8",
    "Orange": "#f57d28",
    "Teal": "#1fc2c0",
    "Pink": "#f580c0",
    "White": "#f2f2ee",
    "Black": "#24262d",
    "Lime": "#b6dd3c",
    "Brown": "#94603a",
    "Navy": "#27408f",
    "Maroon": "#861f36",
    "Sky": "#9fd4fb",
    "Olive": "#7c7f22",
    "Magenta": "#d926c8",
    "Mint": "#a4f0c6",
    "Grey": "#8d9099",
    "Peach": "#ffbf9b",
    "Forest": "#175e34",
    "Lavender": "#cfbcf7",
    "Lemon": "#fbf56b",
    "Plum": "#642a78",
    "Sand": "#c7ac76",
    "Petrol": "#126b7d",
    "Indigo": "#5346f0",
    "Rose": "#b86b7e",
    "Sage": "#8fae8b",
    "Slate": "#4d5a6b",
}


def _one_line(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    if text.isprintable():
        return text
    return "".join(character for character in text if unicodedata.category(character) not in ("Cc", "Cs"))


def _not_a_seat(name: str) -> str:
    if name.casefold() in (GM, PUBLIC):
        raise ValueError(f"{name!r} is the name of a seat, so no player can take it")
    return name


def _colour(value: object) -> object:
    return PALETTE.get(value.strip().title(), value.strip().lower()) if isinstance(value, str) else value


Name = Annotated[str, StringConstraints(min_length=1, max_length=60), BeforeValidator(_one_line)]
Words = Annotated[str, StringConstraints(max_length=200), BeforeValidator(_one_line)]
Reason = Annotated[str, StringConstraints(min_length=1, max_length=500), BeforeValidator(_one_line)]
Prose = Annotated[str, StringConstraints(max_length=4_000), BeforeValidator(_one_line)]
IS_PLACE = "names a place"
PlaceName = Annotated[Name, IS_PLACE]
"""The door puts a command's place into the map's own spelling before the command is read."""
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$"), BeforeValidator(_colour)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Entrant(Model):
    """A player as entered at set-up. A rule set adds what else it needs to know."""

    name: Annotated[Name, AfterValidator(_not_a_seat)]
    colour: Colour


class Verdict(Model):
    winners: tuple[str, ...]
    text: str
    clause: str
    by_rule: bool
    """A victory rule fired, as opposed to the GM or the table calling an end."""


class Proposal(Model):
    """A player's report, which counts once an opponent or the GM accepts it."""

    by: str
    judges: tuple[str, ...]
    command: dict[str, Any]
    summary: tuple[Line, ...]


class AttachedList(Model):
    """An army list that has been put on the table for one battle, a unit to a line."""

    points: int = Field(ge=0)
    units: tuple[Words, ...] = Field(min_length=1, max_length=500)


class State(Model):
    """A campaign at one moment. What grows with time is kept in the journal's rows, not here."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    version: ClassVar[int] = 1

    board: Board = Field(exclude=True, repr=False)
    house_rules: Model = Model()
    players: Mapping[str, Entrant] = {}
    """Everyone who has ever played, in the order entered. A rule set declares both of these with its own models."""
    left: list[str] = []
    """Those who have left the campaign, as opposed to being knocked out of it."""
    content: dict[str, list[dict[str, Any]]] = {}
    """The lists that the GM has replaced. Read one through its `ContentList`."""
    round: int = 0
    verdict: Verdict | None = None
    proposals: dict[str, Proposal] = {}
    army_lists: dict[str, dict[str, AttachedList]] = {}
    """By briefing, then by side."""

    def saved(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def restored(cls, saved: dict[str, Any], board: Board) -> Self:
        return cls.model_validate({**saved, "board": board})

    def draft(self) -> Self:
        """A copy for a step to change. It passes through the saved form, so it is what reopening gives."""
        return self.restored(self.saved(), self.board)
