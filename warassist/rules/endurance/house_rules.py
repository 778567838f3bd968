"""The points on which groups differ, and the numbers that the source leaves out."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from warassist.engine.fields import Model
from warassist.engine.prompts import FormField, Kind, choose

Level = Annotated[int, Field(ge=1, le=99)]
GameSize = Annotated[int, Field(ge=1, le=100_000)]


class Method(StrEnum):
    """What is compared between two separate games."""

    MARGIN = "margin"
    OWN_VP = "own-vp"


class HouseRules(Model):
    comparison: Method = Method.MARGIN
    weeks: int = Field(8, ge=1, le=104)
    starting_el: Level = 10
    units_each: int = Field(1, ge=1, le=10)
    game_size: GameSize = 1500


_USUAL = HouseRules()

FIELDS = (
    choose(
        "comparison",
        "Two separate games are compared by",
        {Method.MARGIN: "Margin over the local opponent", Method.OWN_VP: "The player's own VP"},
    ),
    FormField("weeks", "Weeks", Kind.NUMBER, default=_USUAL.weeks),
    FormField("starting_el", "Starting EL (10 is an invented sample)", Kind.NUMBER, default=_USUAL.starting_el),
    FormField("units_each", "Units for each player (1 is an invented sample)", Kind.NUMBER, default=_USUAL.units_each),
    FormField("game_size", "Usual game size (1500 is an invented sample)", Kind.NUMBER, default=_USUAL.game_size),
)
