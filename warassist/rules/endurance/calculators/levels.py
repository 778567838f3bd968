"""What a battle costs a unit in Endurance Levels (EL)."""

from enum import StrEnum
from typing import Any

from warassist.mechanics.arguments import member, whole
from warassist.rules.endurance.house_rules import ClubRules, HouseRules


class Fate(StrEnum):
    """How a battle went for one of its units."""

    WIN = "win"
    DRAW = "draw"
    MINOR = "minor"
    MAJOR = "major"
    VOID = "void"


def battle_costs(fate: Fate, rules: HouseRules) -> dict[str, int]:
    """Return the EL that a result costs, item by item."""
    further = {
        Fate.DRAW: {"Draw": rules.draw_el},
        Fate.MINOR: {"Minor loss": rules.minor_loss_el},
        Fate.MAJOR: {"Major loss": rules.major_loss_el},
    }
    return {} if fate is Fate.VOID else {"Combat": rules.combat_el, **further.get(fate, {})}


def trapped_costs(fate: Fate, rules: HouseRules) -> dict[str, int]:
    """Return the further EL that it costs to have nowhere to fall back to."""
    return {} if fate is Fate.VOID else {"No fallback": rules.no_fallback_el}


def el_lost(result: str, trapped: bool = False, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return the EL that a unit loses in a battle (`endurance/losses`, `endurance/no-fallback`).

    `result` is `win`, `draw`, `minor` or `major` for a loss, or `void`. A `trapped` unit has nowhere to fall back to.

    >>> endurance.el_lost("major", trapped=True)
    5
    >>> endurance.el_lost("draw", combat_el=2)
    2
    """
    fate, rules = member("result", result, Fate), HouseRules.of(house_rules, numbers)
    return sum(battle_costs(fate, rules).values()) + (sum(trapped_costs(fate, rules).values()) if trapped else 0)


def el_left(el: int, result: str, trapped: bool = False, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return the EL that a unit has after a battle. At 0 it is removed (`endurance/removal`).

    >>> endurance.el_left(10, "minor"), endurance.el_left(4, "major", trapped=True)
    (8, 0)
    """
    return max(0, whole("el", el) - el_lost(result, trapped, house_rules=house_rules, **numbers))
