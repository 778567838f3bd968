"""Endurance's house rules, including the numbers that the source leaves out."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field

from warassist.mechanics.house_rules import HouseRule
from warassist.rules.endurance.numbers import Numbers

Level = Annotated[int, Field(ge=1, le=99)]
GameSize = Annotated[int, Field(ge=1, le=100_000)]


class Method(StrEnum):
    """What is compared between two separate games."""

    MARGIN = "margin"
    OWN_VP = "own-vp"


_METHODS = {Method.MARGIN: "Margin over the local opponent", Method.OWN_VP: "The player's own VP"}


class HouseRules(Numbers):
    comparison: Annotated[Method, HouseRule("Two separate games are compared by", _METHODS)] = Method.MARGIN
    weeks: Annotated[int, HouseRule("Weeks")] = Field(8, ge=1, le=104)
    starting_el: Annotated[Level, HouseRule("Starting EL (10 is an invented sample)")] = 10
    units_each: Annotated[int, HouseRule("Units for each player (1 is an invented sample)", set_up_only=True)] = Field(
        1, ge=1, le=10
    )
    game_size: Annotated[GameSize, HouseRule("Usual game size (1500 is an invented sample)")] = 1500


ClubRules = HouseRules | Mapping[str, Any] | None
"""What a calculator takes as `house_rules`. None means the source's."""
