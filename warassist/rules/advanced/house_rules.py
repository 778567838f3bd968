"""The points on which groups differ."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field

from warassist.mechanics.house_rules import HouseRule
from warassist.rules.advanced.numbers import Numbers


class Ending(StrEnum):
    TURN_LIMIT = "turn-limit"
    GP_TARGET = "gp-target"
    LAST_CAPITAL = "last-capital"


class Defenders(StrEnum):
    PINNED = "pinned"
    FREE = "free"


class CapitalLost(StrEnum):
    FIGHT_ON = "fight-on"
    ELIMINATED = "eliminated"


class Abilities(StrEnum):
    CHOSEN = "chosen"
    ROLLED = "rolled"


class HouseRules(Numbers):
    ending: Annotated[
        Ending,
        HouseRule(
            "The campaign is won by",
            {
                Ending.TURN_LIMIT: "The most GP after a number of turns",
                Ending.GP_TARGET: "The first to a GP target",
                Ending.LAST_CAPITAL: "The last to hold their capital",
            },
        ),
    ] = Ending.TURN_LIMIT
    turns: Annotated[int, HouseRule("That number of turns", only_if=("ending", Ending.TURN_LIMIT))] = Field(
        10, ge=1, le=1_000
    )
    gp_target: Annotated[int, HouseRule("That GP target", only_if=("ending", Ending.GP_TARGET))] = Field(
        10, ge=1, le=1_000
    )
    defenders: Annotated[
        Defenders,
        HouseRule(
            "Units in an attacked territory",
            {Defenders.PINNED: "Are pinned there", Defenders.FREE: "May still march out to attack"},
        ),
    ] = Defenders.PINNED
    capital_lost: Annotated[
        CapitalLost,
        HouseRule(
            "A player whose capital is captured",
            {CapitalLost.FIGHT_ON: "Fights on, with no reinforcements", CapitalLost.ELIMINATED: "Is out"},
        ),
    ] = CapitalLost.FIGHT_ON
    abilities: Annotated[
        Abilities, HouseRule("Veteran abilities are", {Abilities.CHOSEN: "Chosen", Abilities.ROLLED: "Rolled"})
    ] = Abilities.CHOSEN
    rare_cards: Annotated[int, HouseRule("Copies of a rare card in an army")] = Field(1, ge=1, le=100)
    uncommon_cards: Annotated[int, HouseRule("Copies of an uncommon card")] = Field(2, ge=1, le=100)


GivenRules = HouseRules | Mapping[str, Any] | None
"""What a calculator takes as its `house_rules`."""

DEFAULTS = HouseRules()
"""The rules as the source has them, for calculators that are used outside a campaign."""
