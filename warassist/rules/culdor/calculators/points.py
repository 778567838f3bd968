"""What each kind of hex is worth, and the VP that win a stage."""

from warassist.engine.standings import Score
from warassist.mechanics import scores
from warassist.mechanics.arguments import whole
from warassist.rules.culdor.house_rules import ClubRules, HouseRules, StoryVP


def victory_points(
    *,
    base: int = 0,
    plain: int = 0,
    bx: int = 0,
    story: int = 0,
    stories_won: int = 0,
    house_rules: ClubRules = None,
    **numbers: object,
) -> int:
    """Return the VP of a player who holds so many hexes of each kind (`culdor/vp`, `culdor/held-vp`).

    `stories_won` counts the story hexes that they were the first to take, held or not (`culdor/story-vp`).

    >>> culdor.victory_points(base=7, plain=10, bx=2, story=1, stories_won=2)
    36
    """
    rules = HouseRules.of(house_rules, numbers)
    held = held_scores(whole("base", base), whole("plain", plain), whole("bx", bx), whole("story", story), rules)
    return int(sum(part.points for part in held)) + whole("stories_won", stories_won) * banked_vp(rules)


def stage_target(stage: int, *, house_rules: ClubRules = None, **numbers: object) -> int:
    """Return the VP that a player needs at the end of a round to win a stage (`culdor/stages`).

    >>> culdor.stage_target(stage=2)
    100
    >>> culdor.stage_target(stage=2, stage_targets="30,60,90")
    60
    """
    rules = HouseRules.of(house_rules, numbers)
    return rules.stage_targets[whole("stage", stage, 1, rules.stages) - 1]


def held_scores(base: int, plain: int, bx: int, story: int, rules: HouseRules) -> list[Score]:
    return [
        scores.each("Base", base, rules.base_vp),
        scores.each("Plain", plain, rules.plain_vp),
        scores.each("BX", bx, rules.bx_vp),
        scores.each("Story", story, story_vp(rules)),
    ]


def story_vp(rules: HouseRules) -> int:
    """Return what a story hex scores while it is held."""
    return rules.story_bonus_vp if rules.story_vp is StoryVP.FIVE_HELD else rules.story_held_vp


def banked_vp(rules: HouseRules) -> int:
    """Return what the first player to take a story hex keeps for good."""
    return rules.story_bonus_vp if rules.story_vp is StoryVP.HELD_AND_BANKED else 0
