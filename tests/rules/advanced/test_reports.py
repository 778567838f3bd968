"""What the player who must accept a report is shown of it."""

import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_war, card, harm, hero, squad, tank
from warassist.engine.seats import GM, PUBLIC, may_see
from warassist.rules.advanced.state import Phase

FLASK = card("Flask", kind="one-use")
HARMS = [
    harm("Blue", "Squad", count=2, by="Hero", carrying="Charm"),
    harm("Blue", "Squad", "incapacitated", by="Hero"),
    harm("Red", "Hero", "wounded", wounds=2, by="Squad"),
    harm("Red", "Tank", "damaged", location="Hull"),
    harm("Red", "Tank", "off-table"),
]
SHEET = [
    "Blue's Squad: 2 × Trooper dead, by Hero, starting with any bearer of Charm.",
    "Blue's Squad: 1 × Trooper incapacitated, by Hero. To roll: 1 die, surviving on a 4+.",
    "Red's Hero: 1 × Hero wounded, losing 2 wounds, by Squad.",
    "Red's Tank: 1 × Tank damaged: Hull.",
    "Red's Tank: 1 × Tank off the table. To roll: 1 die, surviving on a 5+.",
    "Red used Flask.",
]


def reported(war, harms=HARMS):
    war.do("Red", "result Birch 3 1", harms=harms, cards=[{"player": "Red", "name": "Flask"}])
    return war


def summary(war, seat):
    (report,) = war.state.reports.values()
    return [line.text for line in report.summary if may_see(seat, line.audience)]


def first_battle():
    return a_battle([tank(gear=[FLASK])], [squad(gear=[card()])])


def second_battle():
    """Its result is held, because Green's attack on Moor was declared first."""
    red = {"Ash": [hero(), tank(gear=[FLASK])]}
    war = a_war(red, {"Birch": [squad(gear=[card()])], "Moor": [hero()]}, {"Gorse": [hero()]}, land={"Moor": "Blue"})
    war.until(Phase.ORDER).gm("order", dice=[5, 4, 6])
    war.attack("Green", "Moor", "Hero")
    war.attack("Red", "Birch", "Hero", "Tank")
    return war.until(Phase.COMBAT)


@clause("advanced/casualties", "advanced/survival", "advanced/secrets")
@pytest.mark.parametrize("battle", [first_battle, second_battle])
def test_a_report_shows_every_line_and_which_wait_for_dice_to_the_table_alone(battle):
    war = reported(battle())
    for seat in "Blue", GM:
        assert [line for line in summary(war, seat) if line in SHEET] == SHEET
        assert "Who is left, the XP and any retreat wait for those rolls." in summary(war, seat)
    for seat in "Green", PUBLIC:
        assert not [line for line in summary(war, seat) if "Trooper" in line or "Tank" in line or "Flask" in line]


@clause("advanced/casualties", "advanced/one-use")
def test_a_card_that_was_used_is_shown_although_the_xp_for_a_kill_is_kept_back():
    shown = summary(reported(first_battle(), HARMS[:1]), "Blue")
    assert "Red used Flask." in shown
    assert not [line for line in shown if "XP" in line or "roll" in line]


@clause("advanced/secrets")
@pytest.mark.parametrize("harms", [HARMS, HARMS[:1]])
def test_a_report_reads_the_same_wherever_the_named_card_really_is(harms):
    elsewhere = a_battle([tank(gear=[FLASK])], [squad()], blue={"Beech": [hero(gear=[card()])]})
    one, other = reported(first_battle(), harms), reported(elsewhere, harms)
    for seat in "Red", GM:
        assert summary(one, seat) == summary(other, seat)
