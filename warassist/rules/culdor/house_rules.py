"""The points on which groups differ. Each default is the reading closest to the source."""

from enum import StrEnum

from pydantic import Field

from warassist.engine.fields import Model
from warassist.engine.prompts import FormField, Kind, choose

STAGE_TARGETS = 50, 100, 150
STANDARD_SIZE = 2000
MAX_SIZE = 100_000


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


class HouseRules(Model):
    stages: int = Field(3, ge=1, le=len(STAGE_TARGETS))
    battles: Battles = Battles.STRICT
    story_vp: StoryVP = StoryVP.HELD_AND_BANKED
    between_stages: BetweenStages = BetweenStages.CONTINUE
    hq_raids: HQRaids = HQRaids.ALLOWED
    captured_facilities: CapturedFacilities = CapturedFacilities.DENIAL
    nuke_needs: NukeNeeds = NukeNeeds.ALL_FOUND
    nuke_arsenals: int = Field(3, ge=1, le=18)
    story_hexes: int | None = Field(None, ge=0, le=1_000)
    bx_hexes: int | None = Field(None, ge=0, le=1_000)

    @property
    def unused(self) -> set[str]:
        return set() if self.nuke_needs is NukeNeeds.SET_NUMBER else {"nuke_arsenals"}


FIELDS = (
    choose("stages", "Stages", {3: "Three: 50, 100, 150 VP", 2: "Two: 50, 100 VP", 1: "One: 50 VP"}),
    choose(
        "battles",
        "Battles are fought",
        {Battles.STRICT: "At the end of each turn", Battles.BATCHED: "Together, once everyone has moved"},
    ),
    choose(
        "story_vp",
        "A story hex is worth",
        {
            StoryVP.HELD_AND_BANKED: "3 VP held, and 5 banked by its first taker",
            StoryVP.FIVE_HELD: "5 VP held",
            StoryVP.THREE_HELD: "3 VP held",
        },
    ),
    choose(
        "between_stages",
        "Between stages",
        {BetweenStages.CONTINUE: "The map and VP carry on", BetweenStages.RESET: "The map and VP are reset"},
    ),
    choose("hq_raids", "Raiding an HQ", {HQRaids.ALLOWED: "Allowed", HQRaids.BANNED: "Banned: expansion only"}),
    choose(
        "captured_facilities",
        "A captured facility",
        {
            CapturedFacilities.DENIAL: "Is only denied to its founder",
            CapturedFacilities.REPLACEMENT: "Replaces one that its captor has lost",
        },
    ),
    choose(
        "nuke_needs",
        "The nuke needs",
        {
            NukeNeeds.ALL_FOUND: "Every Arsenal found so far, at least two",
            NukeNeeds.ALL_REVEALED: "Every Arsenal, once all BX are revealed",
            NukeNeeds.SET_NUMBER: "A set number of Arsenals",
        },
    ),
    FormField("nuke_arsenals", "That set number", Kind.NUMBER, default=HouseRules().nuke_arsenals),
    FormField("story_hexes", "Story hexes", Kind.NUMBER, hint="As on the map", required=False),
    FormField("bx_hexes", "Base Expansion hexes", Kind.NUMBER, hint="As on the map", required=False),
)
