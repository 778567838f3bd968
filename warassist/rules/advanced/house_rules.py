"""The points on which groups differ."""

from enum import StrEnum

from pydantic import Field

from warassist.engine.fields import Model
from warassist.engine.prompts import FormField, Kind, choose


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


class HouseRules(Model):
    ending: Ending = Ending.TURN_LIMIT
    turns: int = Field(10, ge=1, le=1_000)
    gp_target: int = Field(10, ge=1, le=1_000)
    defenders: Defenders = Defenders.PINNED
    capital_lost: CapitalLost = CapitalLost.FIGHT_ON
    abilities: Abilities = Abilities.CHOSEN
    rare_cards: int = Field(1, ge=1, le=100)
    uncommon_cards: int = Field(2, ge=1, le=100)

    @property
    def unused(self) -> set[str]:
        return {name for ending, name in _ENDINGS_NUMBER.items() if ending is not self.ending}


_ENDINGS_NUMBER = {Ending.TURN_LIMIT: "turns", Ending.GP_TARGET: "gp_target"}
_USUAL = HouseRules()

FIELDS = (
    choose(
        "ending",
        "The campaign is won by",
        {
            Ending.TURN_LIMIT: "The most GP after a number of turns",
            Ending.GP_TARGET: "The first to a GP target",
            Ending.LAST_CAPITAL: "The last to hold their capital",
        },
    ),
    FormField("turns", "That number of turns", Kind.NUMBER, default=_USUAL.turns),
    FormField("gp_target", "That GP target", Kind.NUMBER, default=_USUAL.gp_target),
    choose(
        "defenders",
        "Units in an attacked territory",
        {Defenders.PINNED: "Are pinned there", Defenders.FREE: "May still march out to attack"},
    ),
    choose(
        "capital_lost",
        "A player whose capital is captured",
        {CapitalLost.FIGHT_ON: "Fights on, with no reinforcements", CapitalLost.ELIMINATED: "Is out"},
    ),
    choose("abilities", "Veteran abilities are", {Abilities.CHOSEN: "Chosen", Abilities.ROLLED: "Rolled"}),
    FormField("rare_cards", "Copies of a rare card in an army", Kind.NUMBER, default=_USUAL.rare_cards),
    FormField("uncommon_cards", "Copies of an uncommon card", Kind.NUMBER, default=_USUAL.uncommon_cards),
)
