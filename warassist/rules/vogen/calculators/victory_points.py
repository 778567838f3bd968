"""What territories are worth in victory points (VP), and what those VP allow."""

from typing import Any

from warassist.mechanics.arguments import amount, whole
from warassist.rules.vogen.house_rules import ClubRules, HouseRules
from warassist.rules.vogen.setup.locations import HAB_SET


def territory_vp(shown: float | None = None, *, house_rules: ClubRules = None, **numbers: Any) -> float:
    """Return what a territory is worth, given the value that the map shows, if any (`vogen/vp`).

    >>> vogen.territory_vp(3), vogen.territory_vp(), vogen.territory_vp(blank_vp=1)
    (3.0, 0.5, 1.0)
    """
    rules = HouseRules.of(house_rules, numbers)
    return rules.blank_vp if shown is None else float(amount("shown", shown))


def hab_set_vp(blocks: int = len(HAB_SET), *, house_rules: ClubRules = None, **numbers: Any) -> float:
    """Return a player's VP from a complete Hab set, in place of the blocks' own values (`vogen/hab-set`).

    `blocks` is fewer than all four only where a side shares the set (`vogen/hab-values`).

    >>> vogen.hab_set_vp(), vogen.hab_set_vp(blocks=3)
    (8.0, 6.0)
    """
    return HouseRules.of(house_rules, numbers).hab_set_vp * whole("blocks", blocks, most=len(HAB_SET)) / len(HAB_SET)


def may_enter_palace(vp: float, *, house_rules: ClubRules = None, **numbers: Any) -> bool:
    """Return whether a player with these VP may pin the Palace of Peace (`vogen/palace-gate`).

    >>> vogen.may_enter_palace(vp=15.5), vogen.may_enter_palace(vp=16)
    (False, True)
    """
    return _vp(vp) >= HouseRules.of(house_rules, numbers).palace_vp


def vp_to_win(vp: float, *, house_rules: ClubRules = None, **numbers: Any) -> float:
    """Return how far a side with these VP is from the target, or 0 if it has reached it (`vogen/victory`).

    >>> vogen.vp_to_win(vp=59.5), vogen.vp_to_win(vp=59.5, target=40)
    (0.5, 0.0)
    """
    return max(0.0, HouseRules.of(house_rules, numbers).target - _vp(vp))


def _vp(vp: float) -> float:
    """Return a checked total. The GM's penalties can take one below 0."""
    return float(amount("vp", vp, -1_000_000_000, 1_000_000_000))
