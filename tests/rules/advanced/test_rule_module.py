"""`warassist.advanced`, as a notebook calls it. Each function's own example is run as a doctest."""

import pytest

from tests.rules.advanced.builders import a_new_war
from warassist import advanced
from warassist.errors import BadInput


def test_toughness_4_heals_two_wounds_in_the_capital_one_time_in_6():
    assert advanced.healing(toughness=4, in_capital=True).exactly(2) == pytest.approx(1 / 6)
    assert advanced.healing(toughness=4, in_capital=True, lost=1).exactly(1) == pytest.approx(4 / 6)


def test_a_clubs_numbers_come_by_name_as_a_mapping_or_from_a_campaign():
    club = a_new_war(wound_xp=2).state.house_rules
    assert advanced.kill_xp(cost=30, wounds=1) == 20
    assert advanced.kill_xp(30, wound_xp=2) == advanced.kill_xp(30, house_rules={"wound_xp": 2}) == 17
    assert advanced.kill_xp(30, house_rules=club, kill_xp_percent=100) == 32


def test_odds_are_titled_in_words():
    assert "a D6 whose faces give 1, 1, 1, 0, 0, 0" in repr(advanced.healing(toughness=4))
    assert "6D6, each surviving on 4+" in repr(advanced.survival(models=6))


def test_a_kind_is_a_plain_string_in_any_case():
    assert advanced.promotion_cost("Chaos-Marines", models=3) == 30


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: advanced.kill_xp(cost=-1), "cost must be a whole number"),
        (lambda: advanced.healing(toughness=0), "toughness must be a whole number from 1"),
        (lambda: advanced.survival(models=10**6), "models must be a whole number from 1 to 1,000"),
        (lambda: advanced.income("vast"), "wide, capital-only or capital-lost"),
        (lambda: advanced.income(incom=1), "Did you mean 'income'"),
        (lambda: advanced.promotion_cost("guard"), "the GM must enter one"),
        (lambda: advanced.first_to_go(["Red", "Red"]), "different names"),
    ],
)
def test_a_bad_argument_is_refused_with_the_cause(call, reason):
    with pytest.raises(BadInput, match=reason):
        call()
