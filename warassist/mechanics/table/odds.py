"""The exact odds of an attack, against the units as they now stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from warassist.mechanics.table.abilities import AIM, Attack
from warassist.mechanics.table.state import Unit
from warassist.mechanics.table.tabletop import Tabletop


@dataclass(frozen=True)
class Prospect:
    """What one unit faces."""

    unit: Unit
    faces: str
    expected: float
    """The wounds that it can expect to lose, which are never more than it has left."""
    destroyed: float | None
    """Its chance of being destroyed, if its wounds are known."""


def prospects(
    top: Tabletop, side: str, attack: Attack, marks: Mapping[int, str], options: Mapping[str, Any]
) -> list[Prospect]:
    """Return what each unit that would be hit faces."""
    units, volley = top.aimed(side, attack, marks, options)
    all_odds = {chance: chance.odds() for chance in {chance for _, chance in volley.shots}}
    found = []
    for unit, (target, chance) in zip(units, volley.shots, strict=True):
        odds, left = all_odds[chance], target.wounds
        most = min(odds.max, left or odds.max)
        expected = sum(odds.at_least(wounds) for wounds in range(1, most + 1))
        found.append(Prospect(unit, str(chance), expected, odds.at_least(left) if left else None))
    return found


def cost_by_side(faced: Sequence[Prospect]) -> dict[str, tuple[float, float]]:
    """Return the wounds, and the number of units, that each army can expect to lose."""
    costs: dict[str, tuple[float, float]] = {}
    for each in faced:
        wounds, units = costs.get(each.unit.side, (0.0, 0.0))
        costs[each.unit.side] = wounds + each.expected, units + (each.destroyed or 0)
    return costs


def best_targets(top: Tabletop, side: str, attack: Attack, options: Mapping[str, Any]) -> list[Prospect]:
    """Return what each enemy unit would face if it were aimed at, starting with the one that would lose most wounds."""
    enemies = (unit for unit in top.exposed(side, attack) if unit.side != side)
    aimed = (each for u in enemies for each in prospects(top, side, attack, {u.id: AIM}, options) if each.unit is u)
    return sorted(aimed, key=lambda each: (each.expected, each.destroyed or 0), reverse=True)
