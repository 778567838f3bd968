"""The figures of a week: how far a unit moves, the cards that are drawn, and what ground scores."""

from typing import Any

from warassist.mechanics.arguments import amount, whole
from warassist.rules.endurance.house_rules import ClubRules, HouseRules


def move_steps(from_cards: int = 0, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return the steps in a unit's move, given what cards add or take (`endurance/movement`, `endurance/effects`).

    >>> endurance.move_steps(), endurance.move_steps(from_cards=-1), endurance.move_steps(from_cards=3)
    (2, 1, 4)
    """
    rules = HouseRules.of(house_rules, numbers)
    return min(max(rules.steps + whole("from_cards", from_cards, least=-100_000), 0), rules.most_steps)


def cards_drawn(week: int, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return how many event cards each side is drawn for a week (`endurance/events`, `endurance/closing`).

    >>> endurance.cards_drawn(week=1), endurance.cards_drawn(week=2)
    (0, 1)
    """
    rules = HouseRules.of(house_rules, numbers)
    return rules.cards_drawn if 1 < whole("week", week, least=1) <= rules.weeks else 0


def weeks_left(week: int, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return how many weeks are still to be played once this one is over (`endurance/winning`).

    >>> endurance.weeks_left(week=3)
    5
    """
    return max(0, HouseRules.of(house_rules, numbers).weeks - whole("week", week))


def place_points(value: float | None = None, *, house_rules: ClubRules = None, **numbers: Any) -> float:
    """Return what a place scores, given the value that the map shows, if any (`endurance/map`).

    >>> endurance.place_points(3), endurance.place_points()
    (3, 1)
    """
    rules = HouseRules.of(house_rules, numbers)
    return rules.blank_value if value is None else amount("value", value)
