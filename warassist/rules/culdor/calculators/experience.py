"""The XP that a commander or hero earns in a battle."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from warassist.engine.words import counted
from warassist.mechanics.arguments import whole
from warassist.rules.culdor.house_rules import ClubRules, HouseRules

MAX_BATTLE_ROUNDS = 10


class Deed(StrEnum):
    """The best thing that a character did in one battle round."""

    NONE = "none"
    ASSIST = "assist"
    KILL = "kill"


@dataclass(frozen=True)
class Earnings:
    xp: int
    working: str


def hero_xp(
    kills: int = 0,
    assists: int = 0,
    *,
    survived: bool = False,
    won: bool = False,
    house_rules: ClubRules = None,
    **numbers: object,
) -> int:
    """Return the XP that a commander or hero earns in one battle (`culdor/xp`).

    `kills` and `assists` count battle rounds, since each round pays once (`culdor/xp-per-round`).

    >>> culdor.hero_xp(kills=2, assists=1, survived=True, won=True)
    17
    >>> culdor.hero_xp(kills=2, kill_xp=4)
    8
    """
    rules = HouseRules.of(house_rules, numbers)
    deeds = whole("kills", kills) * rules.kill_xp + whole("assists", assists) * rules.assist_xp
    return deeds + bool(survived) * rules.survival_xp + bool(won) * rules.victory_xp


def battle_xp(rounds: Sequence[Deed], rules: HouseRules, *, survived: bool = False, won: bool = False) -> Earnings:
    """Return `hero_xp` for a character's deeds in each round, with its working."""
    kills, assists = rounds.count(Deed.KILL), rounds.count(Deed.ASSIST)
    parts = [
        (kills, f"{counted(kills, 'kill round')} × {rules.kill_xp}"),
        (assists, f"{counted(assists, 'assist round')} × {rules.assist_xp}"),
        (survived, f"{rules.survival_xp} for surviving"),
        (won, f"{rules.victory_xp} for winning"),
    ]
    xp = hero_xp(kills, assists, survived=survived, won=won, house_rules=rules)
    return Earnings(xp, " + ".join(text for applies, text in parts if applies) or "nothing earned")


def best_first(rules: HouseRules) -> tuple[Deed, Deed]:
    """Return a kill and an assist, starting with the one that is worth more."""
    return (Deed.KILL, Deed.ASSIST) if rules.kill_xp >= rules.assist_xp else (Deed.ASSIST, Deed.KILL)
