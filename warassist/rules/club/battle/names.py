"""What the names in a battle's formulas stand for, from one player's point of view."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from warassist.rules.club.battle.state import Battle, Fighter
from warassist.rules.club.file.play import Detail
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.formulas.values import Names, Type


@dataclass(frozen=True)
class Result:
    winner: int | None
    """The camp that won, or None for a draw."""
    played: bool = False
    grade: str = ""
    scores: tuple[int | None, ...] = ()
    """The game scores of the first few camps."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """By `detail_key`."""


def detail_key(name: str, detail: Detail, player: str | None) -> str:
    return f"{name}.{player}" if detail.each else name


def usual_answer(detail: Detail) -> Any:
    return detail.choices[0] if detail.choices else detail.min if detail.type == "number" else False


def battle_names(at: Position, battle: Battle, me: str | None, result: Result | None = None) -> Names:
    """Return the names of `scopes.A_BATTLE`, or with a result those of `scopes.of_a_result`."""
    defenders, last = battle.defenders, len(battle.camps) - 1
    own = battle.camp_of(me) if me else last
    attackers = [each for each in battle.fighters if each.name not in defenders]
    winners = battle.names(result.winner) if result and result.winner is not None else []
    attacker = next((each for each in attackers if each.name in winners), attackers[0])
    mine = next((each for each in battle.fighters if each.name == me), Fighter(name=""))
    likeliest = [result.winner if result else None, last, 0]
    facing = next((camp for camp in likeliest if camp not in (None, own)), None)
    opponent = next(iter(battle.names(facing)), None) if facing is not None else None
    names = at.about(at.about(at.of_player(me), Type.PLACE, battle.at, "here"), Type.TOKEN, mine.token, "token")
    names |= {
        "opponent": opponent,
        "origin": mine.origin if mine in attackers else attacker.origin,
        "origins": list(dict.fromkeys(each.origin for each in attackers if each.origin)),
        "attacker": attacker.name,
        "defender": next(iter(defenders), None),
        "fighters": list(battle.players),
        "attacking": mine in attackers,
        "defending": me in defenders,
    }
    if not result:
        return names
    kind, scores = at.club.document.battle_kinds[battle.kind], dict[int | None, int | None](enumerate(result.scores))
    losers = [name for name in battle.players if name not in winners] if result.winner is not None else []
    for name, detail in kind.report.items():
        for called, player in (name, me), (f"their_{name}", opponent):
            names[called] = result.details.get(detail_key(name, detail, player), usual_answer(detail))
    return names | {
        "winner": next(iter(winners), None),
        "loser": next(iter(losers), None),
        "winners": winners,
        "losers": losers,
        "won": me in winners,
        "lost": me in losers,
        "drew": result.winner is None,
        "played": result.played,
        "grade": result.grade or next(iter(kind.grades), ""),
        "game_score": scores.get(own) or 0,
        "their_game_score": scores.get(facing) or 0,
    }
