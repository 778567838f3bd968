"""An army list as it was read, whatever format it came in."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

MAX_NAME = 60
MAX_WARGEAR = 200
MAX_UNITS = 500
MAX_GROUPS = 100
MAX_ITEMS = 100
MAX_MODELS = 1_000
MAX_POINTS = 100_000
MAX_TOUGHNESS = 30
MAX_WOUNDS = 500
NO_SAVE = 7

_ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f\u2028\u2029]*$"
_Label = Annotated[str, Field(max_length=MAX_NAME, pattern=_ONE_LINE)]
_Name = Annotated[_Label, Field(min_length=1)]
_Item = Annotated[str, Field(min_length=1, max_length=MAX_WARGEAR, pattern=_ONE_LINE)]
_Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class ModelGroup(_Record):
    """Models that are alike. Whatever the list does not say is `None`.

    `wounds` is per model, and a `save` of 7 is no save. An item of wargear reads "Pike" if each model has
    one, and "2x Pike" if the group has two in all.
    """

    name: _Name
    count: int = Field(ge=1, le=MAX_MODELS)
    points_each: _Points | None = None
    toughness: int | None = Field(default=None, ge=1, le=MAX_TOUGHNESS)
    wounds: int | None = Field(default=None, ge=1, le=MAX_WOUNDS)
    save: int | None = Field(default=None, ge=2, le=NO_SAVE)
    wargear: tuple[_Item, ...] = Field(default=(), max_length=MAX_ITEMS)


class ListedUnit(_Record):
    """`points` is the whole unit's cost. When a reader gives every group a `points_each`, they add up to it."""

    name: _Name
    points: _Points
    groups: tuple[ModelGroup, ...] = Field(min_length=1, max_length=MAX_GROUPS)
    role: _Label = ""
    character: bool = False
    vehicle: bool = False

    @property
    def models(self) -> int:
        return sum(group.count for group in self.groups)


class Unread(_Record):
    """Something left out, in whole or in part. `line` is 0 in a roster file, which has no lines to count."""

    line: int = Field(ge=0)
    text: _Label
    why: str = Field(min_length=1, max_length=MAX_WARGEAR, pattern=_ONE_LINE)

    def __str__(self) -> str:
        where = f"Line {self.line}, “{self.text}”" if self.line else f"“{self.text}”"
        return f"{where}: {self.why}."


class ArmyList(_Record):
    name: _Label = ""
    stated_points: _Points | None = None
    units: tuple[ListedUnit, ...] = Field(max_length=MAX_UNITS)
    unread: tuple[Unread, ...] = ()

    @property
    def points(self) -> int:
        """The units' sum, which may differ from `stated_points`."""
        return sum(unit.points for unit in self.units)

    @property
    def warnings(self) -> list[str]:
        warnings = [str(unread) for unread in self.unread]
        if self.stated_points not in (None, self.points):
            warnings.append(f"The units add up to {self.points} points, but the list says {self.stated_points}.")
        return warnings
