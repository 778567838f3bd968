"""The points on which groups differ."""

from enum import StrEnum

from pydantic import Field

from warassist.engine.fields import Model
from warassist.engine.prompts import FormField, Kind, choose
from warassist.rules.vogen.setup.locations import VICTORY_VP

MOST_POINTS = 100_000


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


class HouseRules(Model):
    scoring: Scoring = Scoring.HELD
    perks: Perks = Perks.PERSONAL
    railhead: Railhead = Railhead.DOTS_ONLY
    target: int = Field(VICTORY_VP, ge=1, le=100_000)
    points: int = Field(1500, ge=1, le=MOST_POINTS)
    level: Level = Level.GAMMA


LEVELS = {level: level.title() for level in Level}
_USUAL = HouseRules()

FIELDS = (
    choose(
        "scoring",
        "Victory points are",
        {Scoring.HELD: "What you hold now", Scoring.ADDED_UP: "Added up, turn after turn"},
    ),
    choose(
        "perks",
        "The Palace's 16 VP, the Hab set and perks from afar count for",
        {Perks.PERSONAL: "One player", Perks.SHARED: "The whole side"},
    ),
    choose(
        "railhead",
        "The Railhead lets its holder",
        {
            Railhead.DOTS_ONLY: "Ignore the dots of the 122nd Cadian HQ",
            Railhead.FROM_ANYWHERE: "Ignore them, and attack it from anywhere",
        },
    ),
    FormField("target", "VP that a side needs to win", Kind.NUMBER, default=_USUAL.target),
    FormField("points", "Size of a game, unless agreed otherwise", Kind.NUMBER, default=_USUAL.points),
    choose("level", "Level of a game, unless agreed otherwise", LEVELS, _USUAL.level),
)
