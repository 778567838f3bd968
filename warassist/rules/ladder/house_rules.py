"""Ladder's house rules."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any

from warassist.mechanics.house_rules import HouseRule
from warassist.rules.ladder.numbers import Numbers


class Retaliation(StrEnum):
    ALLOWED = "allowed"
    BARRED = "barred"


class Remnants(StrEnum):
    INDEPENDENT = "independent"
    ALLY = "ally"


class HouseRules(Numbers):
    retaliation: Annotated[
        Retaliation,
        HouseRule(
            "Striking straight back",
            {Retaliation.ALLOWED: "Is allowed", Retaliation.BARRED: "Is barred while another target is open"},
        ),
    ] = Retaliation.ALLOWED
    remnants: Annotated[
        Remnants,
        HouseRule(
            "A former owner's remnant",
            {
                Remnants.INDEPENDENT: "Is a third side, and can regain the hex",
                Remnants.ALLY: "Is the holder's ally, and can only survive",
            },
        ),
    ] = Remnants.INDEPENDENT


ClubRules = HouseRules | Mapping[str, Any] | None
"""What a calculator takes as `house_rules`. None means the source's."""
