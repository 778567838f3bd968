"""The points on which groups differ. Each default is the reading closest to the source."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from warassist.mechanics import house_rules
from warassist.mechanics.house_rules import HouseRule

STAGE_TARGETS = 50, 100, 150
STANDARD_SIZE = 2000
MAX_SIZE = 100_000

_Arsenals = Annotated[int, Field(ge=1, le=18)]
_HexCount = Annotated[int | None, Field(ge=0, le=1_000)]


class StoryVP(StrEnum):
    HELD_AND_BANKED = "held-and-banked"
    FIVE_HELD = "five-held"
    THREE_HELD = "three-held"


class BetweenStages(StrEnum):
    CONTINUE = "continue"
    RESET = "reset"


class Battles(StrEnum):
    STRICT = "strict"
    BATCHED = "batched"


class HQRaids(StrEnum):
    ALLOWED = "allowed"
    BANNED = "banned"


class CapturedFacilities(StrEnum):
    DENIAL = "denial"
    REPLACEMENT = "replacement"


class NukeNeeds(StrEnum):
    ALL_FOUND = "all-found"
    ALL_REVEALED = "all-revealed"
    SET_NUMBER = "set-number"


class HouseRules(house_rules.HouseRules):
    stages: Annotated[
        int,
        HouseRule("Stages", {3: "Three: 50, 100, 150 VP", 2: "Two: 50, 100 VP", 1: "One: 50 VP"}),
        Field(ge=1, le=len(STAGE_TARGETS)),
    ] = 3
    battles: Annotated[
        Battles,
        HouseRule(
            "Battles are fought",
            {Battles.STRICT: "At the end of each turn", Battles.BATCHED: "Together, once everyone has moved"},
        ),
    ] = Battles.STRICT
    story_vp: Annotated[
        StoryVP,
        HouseRule(
            "A story hex is worth",
            {
                StoryVP.HELD_AND_BANKED: "3 VP held, and 5 banked by its first taker",
                StoryVP.FIVE_HELD: "5 VP held",
                StoryVP.THREE_HELD: "3 VP held",
            },
        ),
    ] = StoryVP.HELD_AND_BANKED
    between_stages: Annotated[
        BetweenStages,
        HouseRule(
            "Between stages",
            {BetweenStages.CONTINUE: "The map and VP carry on", BetweenStages.RESET: "The map and VP are reset"},
        ),
    ] = BetweenStages.CONTINUE
    hq_raids: Annotated[
        HQRaids, HouseRule("Raiding an HQ", {HQRaids.ALLOWED: "Allowed", HQRaids.BANNED: "Banned: expansion only"})
    ] = HQRaids.ALLOWED
    captured_facilities: Annotated[
        CapturedFacilities,
        HouseRule(
            "A captured facility",
            {
                CapturedFacilities.DENIAL: "Is only denied to its founder",
                CapturedFacilities.REPLACEMENT: "Replaces one that its captor has lost",
            },
        ),
    ] = CapturedFacilities.DENIAL
    nuke_needs: Annotated[
        NukeNeeds,
        HouseRule(
            "The nuke needs",
            {
                NukeNeeds.ALL_FOUND: "Every Arsenal found so far, at least two",
                NukeNeeds.ALL_REVEALED: "Every Arsenal, once all BX are revealed",
                NukeNeeds.SET_NUMBER: "A set number of Arsenals",
            },
        ),
    ] = NukeNeeds.ALL_FOUND
    nuke_arsenals: Annotated[_Arsenals, HouseRule("That set number", only_if=("nuke_needs", NukeNeeds.SET_NUMBER))] = 3
    story_hexes: Annotated[_HexCount, HouseRule("Story hexes", hint="As on the map", set_up_only=True)] = None
    bx_hexes: Annotated[_HexCount, HouseRule("Base Expansion hexes", hint="As on the map", set_up_only=True)] = None
