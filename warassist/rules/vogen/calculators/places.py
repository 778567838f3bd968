"""The dice of the named places, and the stratagems that fortification dots give."""

from typing import Any

from warassist.dice import Dice
from warassist.mechanics.arguments import whole
from warassist.rules.vogen.house_rules import ClubRules, HouseRules


def palace_pins_lost(*, house_rules: ClubRules = None, **numbers: Any) -> Dice:
    """Return the further pins that a player loses with the Palace of Peace (`vogen/palace-loss`).

    >>> vogen.palace_pins_lost().mean
    2.0
    """
    return HouseRules.of(house_rules, numbers).palace_pins


def booby_traps(*, house_rules: ClubRules = None, **numbers: Any) -> Dice:
    """Return the traps that each player sets at the Dealer's Accommodation (`vogen/booby-traps`).

    >>> vogen.booby_traps().at_least(4)
    0.5
    """
    return HouseRules.of(house_rules, numbers).booby_traps


def geysers(*, house_rules: ClubRules = None, **numbers: Any) -> Dice:
    """Return the steam geysers in a game at the Genatorium (`vogen/geysers`).

    >>> vogen.geysers().mean, vogen.geysers(geysers="2D6").mean
    (4.5, 7.0)
    """
    return HouseRules.of(house_rules, numbers).geysers


def dots_in_use(
    dots: int, *, railhead: bool = False, law_courts: bool = False, house_rules: ClubRules = None, **numbers: Any
) -> int:
    """Return how many of a territory's dots count against an attack (`vogen/railhead`, `vogen/law-courts`).

    `railhead` says that its holder is attacking the 122nd Cadian HQ, and `law_courts` that theirs is attacking the
    Palace of Peace.

    >>> vogen.dots_in_use(3, law_courts=True), vogen.dots_in_use(3, railhead=True)
    (1, 0)
    """
    left = whole("dots", dots) - HouseRules.of(house_rules, numbers).law_courts_dots * law_courts
    return 0 if railhead else max(0, left)


def fortification_stratagems(dots: int, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return a defender's free stratagems from the dots that are in use (`vogen/dots`).

    >>> vogen.fortification_stratagems(dots=3)
    3
    """
    return whole("dots", dots) * HouseRules.of(house_rules, numbers).stratagems_per_dot
