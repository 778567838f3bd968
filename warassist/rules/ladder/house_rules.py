"""Ladder's house rules."""

from enum import StrEnum
from typing import Annotated

from warassist.mechanics import house_rules
from warassist.mechanics.house_rules import HouseRule


class Retaliation(StrEnum):
    ALLOWED = "allowed"
    BARRED = "barred"


class Remnants(StrEnum):
    INDEPENDENT = "independent"
    ALLY = "ally"


class HouseRules(house_rules.HouseRules):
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
