"""The points on which groups differ."""

from enum import StrEnum

from warassist.engine.fields import Model
from warassist.engine.prompts import choose


class Retaliation(StrEnum):
    ALLOWED = "allowed"
    BARRED = "barred"


class Remnants(StrEnum):
    INDEPENDENT = "independent"
    ALLY = "ally"


class HouseRules(Model):
    retaliation: Retaliation = Retaliation.ALLOWED
    remnants: Remnants = Remnants.INDEPENDENT


FIELDS = (
    choose(
        "retaliation",
        "Striking straight back",
        {Retaliation.ALLOWED: "Is allowed", Retaliation.BARRED: "Is barred while another target is open"},
    ),
    choose(
        "remnants",
        "A former owner's remnant",
        {
            Remnants.INDEPENDENT: "Is a third side, and can regain the hex",
            Remnants.ALLY: "Is the holder's ally, and can only survive",
        },
    ),
)
