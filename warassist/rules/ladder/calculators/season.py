"""The figures of a season: the sizes of its armies, its last day, its tokens and its unique characters."""

from datetime import date
from typing import Any

from warassist.errors import BadInput
from warassist.mechanics.arguments import whole
from warassist.rules.ladder.calculators.dates import Calendar, checked_day, first_of_month, full_date
from warassist.rules.ladder.house_rules import ClubRules, HouseRules


def new_calendar(opened: date | str, house_rules: ClubRules = None, **numbers: Any) -> Calendar:
    """Return the calendar of a season on its opening day."""
    day = checked_day("opened", opened)
    return Calendar(opened=day, today=day, sizes=HouseRules.of(house_rules, numbers).monthly_points)


def game_points(opened: date | str, played: date | str, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return the size of a game, from the day that the season opened and the day played (`ladder/points`).

    >>> ladder.game_points(opened="2027-07-01", played="2027-08-15")
    1250
    >>> ladder.game_points("2027-07-01", "2027-08-15", monthly_points="500,750,1000")
    750
    """
    season, day = new_calendar(opened, house_rules, **numbers), checked_day("played", played)
    if day not in season:
        span = f"{full_date(season.opened)} to {full_date(season.last_day)}"
        raise BadInput(f"{full_date(day)} is outside the season, which runs from {span}.")
    return season.points(day)


def last_day(opened: date | str, *, house_rules: ClubRules = None, **numbers: Any) -> date:
    """Return the last day on which a game counts, from the day that the season opened (`ladder/last-day`).

    >>> ladder.last_day(opened="2027-07-10")
    datetime.date(2027, 9, 30)
    """
    return new_calendar(opened, house_rules, **numbers).last_day


def remnant_points(*, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return the size of a former owner's remnant, which is the same in every month (`ladder/remnant`).

    >>> ladder.remnant_points()
    600
    """
    return HouseRules.of(house_rules, numbers).remnant_points


def tokens_in_play(players: int, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return how many attack tokens there are while this many players hold hexes (`ladder/tokens`).

    >>> ladder.tokens_in_play(players=3), ladder.tokens_in_play(players=4)
    (1, 2)
    """
    return 2 if whole("players", players) >= HouseRules.of(house_rules, numbers).two_tokens_from else 1


def is_overdue(days: int, *, house_rules: ClubRules = None, **numbers: Any) -> bool:
    """Return whether a player, a token or a battle that has waited this long brings a warning (`ladder/idle`).

    >>> ladder.is_overdue(days=20), ladder.is_overdue(days=21)
    (False, True)
    """
    return whole("days", days) >= HouseRules.of(house_rules, numbers).idle_days


def unique_defences_left(used: int, *, house_rules: ClubRules = None, **numbers: Any) -> int:
    """Return in how many more defences a player may field unique characters (`ladder/uniques`).

    >>> ladder.unique_defences_left(used=1)
    2
    """
    return max(0, HouseRules.of(house_rules, numbers).unique_defences - whole("used", used))


def unique_returns(died: date | str, *, house_rules: ClubRules = None, **numbers: Any) -> date:
    """Return the day from which a unique character who has died may play again (`ladder/dead-unique`).

    >>> ladder.unique_returns(died="30 July 2027")
    datetime.date(2027, 8, 1)
    """
    return first_of_month(checked_day("died", died), HouseRules.of(house_rules, numbers).months_dead)
