"""XP and levels for commanders and heroes."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from warassist.engine.content import labelled
from warassist.engine.fields import Model
from warassist.engine.words import counted
from warassist.uploads.names import name_key

KILL_XP = 3
ASSIST_XP = 1
SURVIVAL_XP = 5
VICTORY_XP = 5
THRESHOLDS = 0, 20, 50, 90, 150
"""The XP for each level, from 1."""
STAT_CHOICE_LEVEL = 4
MAX_BATTLE_ROUNDS = 10


class Rank(StrEnum):
    COMMANDER = "commander"
    NAMED_COMMANDER = "named-commander"
    HERO = "hero"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()

    @property
    def ability_levels(self) -> tuple[int, ...]:
        return _ABILITY_LEVELS[self]

    @property
    def top_level(self) -> int:
        return self.ability_levels[-1]


_ABILITY_LEVELS = {Rank.COMMANDER: (1, 2, 3, 4, 5), Rank.NAMED_COMMANDER: (2, 4, 5), Rank.HERO: (2, 3, 4)}


class Stat(StrEnum):
    ATTACKS = "attacks"
    WS = "ws"
    BS = "bs"

    @property
    def label(self) -> str:
        return {Stat.ATTACKS: "+1 Attack", Stat.WS: "+1 WS", Stat.BS: "+1 BS"}[self]


class Deed(StrEnum):
    """The best thing that a character did in one battle round."""

    NONE = "none"
    ASSIST = "assist"
    KILL = "kill"


@dataclass(frozen=True)
class Earnings:
    xp: int
    working: str


def battle_xp(rounds: Sequence[Deed], *, survived: bool, won: bool) -> Earnings:
    kills, assists = rounds.count(Deed.KILL), rounds.count(Deed.ASSIST)
    parts = [
        (kills * KILL_XP, f"{counted(kills, 'kill round')} × {KILL_XP}"),
        (assists * ASSIST_XP, f"{counted(assists, 'assist round')} × {ASSIST_XP}"),
        (survived * SURVIVAL_XP, f"{SURVIVAL_XP} for surviving"),
        (won * VICTORY_XP, f"{VICTORY_XP} for winning"),
    ]
    return Earnings(sum(xp for xp, _ in parts), " + ".join(text for xp, text in parts if xp) or "nothing earned")


def level_at(xp: int, rank: Rank) -> int:
    return min(rank.top_level, bisect_right(THRESHOLDS, xp))


def next_threshold(xp: int, rank: Rank) -> int | None:
    level = level_at(xp, rank)
    return THRESHOLDS[level] if level < rank.top_level else None


def share_of_level(xp: int, rank: Rank) -> float:
    """Return how far `xp` is from its level to the next, from 0 to 1."""
    start, needed = THRESHOLDS[level_at(xp, rank) - 1], next_threshold(xp, rank)
    return (xp - start) / (needed - start) if needed else 1


def gains_at(level: int, rank: Rank) -> list[str]:
    stats = {
        3: ["+1 Wound"],
        STAT_CHOICE_LEVEL: ["a choice of +1 Attack, WS or BS"],
        5: ["+1 Wound", "Leadership 10", "an aura that re-rolls all hits"],
    }
    return [*(["an ability"] if level in rank.ability_levels else []), *stats.get(level, [])]


def level_ups(before: int, after: int, rank: Rank) -> dict[int, list[str]]:
    """Return each level passed between two XP totals, with what it brings."""
    levels = range(level_at(before, rank) + 1, level_at(after, rank) + 1)
    return {level: gains_at(level, rank) for level in levels}


class Character(Model):
    name: str
    rank: Rank
    army: str = ""
    xp: int = 0
    abilities: list[str] = []
    sample_abilities: list[str] = []
    """Those of them that were picked from our invented samples."""
    stat: Stat | None = None
    unavailable: bool = False

    @property
    def level(self) -> int:
        return level_at(self.xp, self.rank)

    @property
    def abilities_due(self) -> int:
        return max(0, bisect_right(self.rank.ability_levels, self.level) - len(self.abilities))

    def has_ability(self, ability: str) -> bool:
        return name_key(ability) in map(name_key, self.abilities)

    @property
    def stat_due(self) -> bool:
        return self.level >= STAT_CHOICE_LEVEL and self.stat is None

    @property
    def choices_due(self) -> list[str]:
        abilities = [counted(self.abilities_due, "ability")] if self.abilities_due else []
        return [*abilities, *(["+1 Attack, WS or BS"] if self.stat_due else [])]

    @property
    def upgrades(self) -> list[str]:
        """The abilities and improved stats that the character has gained so far."""
        wounds = {3: ["+1 Wound"], 4: ["+1 Wound"], 5: ["+2 Wounds", "Leadership 10", "aura: re-roll all hits"]}
        abilities = [labelled(each, each in self.sample_abilities) for each in self.abilities]
        return [*abilities, *wounds.get(self.level, []), *([self.stat.label] if self.stat else [])]

    @property
    def summary(self) -> str:
        text = ", ".join(filter(None, [f"Level {self.level} {self.rank.label}", self.army, f"{self.xp} XP"]))
        if self.upgrades:
            text += f". Has {', '.join(self.upgrades)}"
        if self.choices_due:
            text += f". Still to choose: {' and '.join(self.choices_due)}"
        return f"{text}."
