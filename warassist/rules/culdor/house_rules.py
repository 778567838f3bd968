"""The points on which groups differ. Each default is the reading closest to the source."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from warassist.engine.words import counted
from warassist.mechanics.house_rules import HouseRule
from warassist.rules.culdor.numbers import MOST_STAGES, Numbers

_Arsenals = Annotated[int, Field(ge=1, le=18)]
_HexCount = Annotated[int | None, Field(ge=0, le=1_000)]


class StoryVP(StrEnum):
    HELD_AND_BANKED = "held-and-banked"
    FIVE_HELD = "five-held"
    THREE_HELD = "three-held"


_STORY_WORTH = {
    StoryVP.HELD_AND_BANKED: "{story_held_vp} VP held, and {story_bonus_vp} banked by its first taker",
    StoryVP.FIVE_HELD: "{story_bonus_vp} VP held",
    StoryVP.THREE_HELD: "{story_held_vp} VP held",
}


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


class HouseRules(Numbers):
    stages: Annotated[int, HouseRule("Stages", {3: "Three", 2: "Two", 1: "One"}), Field(ge=1, le=MOST_STAGES)] = 3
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
                StoryVP.HELD_AND_BANKED: "Its VP while held, and a bonus banked by its first taker",
                StoryVP.FIVE_HELD: "The bonus, but only while held",
                StoryVP.THREE_HELD: "Its VP while held, and no bonus",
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
                NukeNeeds.ALL_FOUND: "Every Arsenal found so far, if there are enough",
                NukeNeeds.ALL_REVEALED: "Every Arsenal, once all BX are revealed",
                NukeNeeds.SET_NUMBER: "A set number of Arsenals",
            },
        ),
    ] = NukeNeeds.ALL_FOUND
    nuke_arsenals: Annotated[_Arsenals, HouseRule("That set number", only_if=("nuke_needs", NukeNeeds.SET_NUMBER))] = 3
    story_hexes: Annotated[_HexCount, HouseRule("Story hexes", hint="As on the map", set_up_only=True)] = None
    bx_hexes: Annotated[_HexCount, HouseRule("Base Expansion hexes", hint="As on the map", set_up_only=True)] = None

    @model_validator(mode="after")
    def _each_stage_can_be_won(self) -> Self:
        if len(self.stage_targets) < self.stages:
            raise ValueError(
                f"There are {self.stages} stages, but only {counted(len(self.stage_targets), 'target')}. "
                "Give a target for each stage, or choose fewer stages"
            )
        played = self.stage_targets[: self.stages]
        if self.between_stages is BetweenStages.CONTINUE and list(played) != sorted(set(played)):
            raise ValueError("The stages' targets must rise, since the map and VP carry on from one to the next")
        story = (
            self.story_held_vp if self.story_vp is not StoryVP.FIVE_HELD else 0,
            self.story_bonus_vp if self.story_vp is not StoryVP.THREE_HELD else 0,
        )
        if not any((self.plain_vp, self.base_vp, self.bx_vp, *story)):
            raise ValueError("Nothing would be worth any VP, so no stage could be won")
        return self

    @property
    def last_target(self) -> int:
        return self.stage_targets[self.stages - 1]

    def described(self) -> list[tuple[str, str]]:
        """Return each rule that is set and matters. A choice that depends on the club's numbers spells them out."""
        label = {name: rule.label for name, rule in self.declared().items()}
        words = dict(super().described())
        words[label["stages"]] += f": {', '.join(map(str, self.stage_targets[: self.stages]))} VP"
        words[label["story_vp"]] = self.fill(_STORY_WORTH[self.story_vp])
        if self.nuke_needs is NukeNeeds.ALL_FOUND:
            words[label["nuke_needs"]] = f"Every Arsenal found so far, at least {self.fewest_arsenals}"
        return list(words.items())


ClubRules = HouseRules | Mapping[str, Any] | None
"""What a calculator takes as its `house_rules`: a campaign's, some typed values by name, or None for the source's."""
