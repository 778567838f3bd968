"""Vogen's house rules."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from warassist.mechanics.house_rules import HouseRule
from warassist.rules.vogen.numbers import Numbers

MOST_POINTS = 100_000
ODD_HAB_SET = "A side that shares the Hab set splits it between four blocks in whole or half VP"


class Scoring(StrEnum):
    HELD = "held"
    ADDED_UP = "added-up"


class Perks(StrEnum):
    PERSONAL = "personal"
    SHARED = "shared"


class Railhead(StrEnum):
    DOTS_ONLY = "dots-only"
    FROM_ANYWHERE = "from-anywhere"


class Level(StrEnum):
    ALPHA = "alpha"
    GAMMA = "gamma"
    OMEGA = "omega"


LEVELS = {level: level.title() for level in Level}
_SCORING = {Scoring.HELD: "What you hold now", Scoring.ADDED_UP: "Added up, turn after turn"}
_PERKS = {Perks.PERSONAL: "One player", Perks.SHARED: "The whole side"}
_RAILHEAD = {
    Railhead.DOTS_ONLY: "Ignore the dots of the 122nd Cadian HQ",
    Railhead.FROM_ANYWHERE: "Ignore them, and attack it from anywhere",
}


class HouseRules(Numbers):
    scoring: Annotated[Scoring, HouseRule("Victory points are", _SCORING)] = Scoring.HELD
    perks: Annotated[
        Perks, HouseRule("The VP to enter the Palace, the Hab set and perks from afar count for", _PERKS)
    ] = Perks.PERSONAL
    railhead: Annotated[Railhead, HouseRule("The Railhead lets its holder", _RAILHEAD)] = Railhead.DOTS_ONLY
    target: Annotated[int, HouseRule("VP that a side needs to win")] = Field(60, ge=1, le=100_000)
    points: Annotated[int, HouseRule("Size of a game, unless agreed otherwise")] = Field(1500, ge=1, le=MOST_POINTS)
    level: Annotated[Level, HouseRule("Level of a game, unless agreed otherwise", LEVELS)] = Level.GAMMA

    @model_validator(mode="after")
    def _hab_set_divides(self) -> Self:
        if self.perks is Perks.SHARED and self.hab_set_vp % 2:
            raise ValueError(f"{ODD_HAB_SET}, so its VP must be even, not {self.hab_set_vp}")
        return self


ClubRules = HouseRules | Mapping[str, Any] | None
"""What a calculator takes as `house_rules`. None means the source's."""
