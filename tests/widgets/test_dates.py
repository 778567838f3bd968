from datetime import date

import ipywidgets as w
import pytest

from tests.campaigns import a_campaign, at_battle, in_round_one
from tests.clocks import FRIDAY, SATURDAY
from tests.rules.endurance import builders as endurance
from tests.widgets.screen import fill, labels, shown, tap, text
from warassist.widgets.dashboard.battles import Battles
from warassist.widgets.dashboard.date_forms import deadlines_panel
from warassist.widgets.dashboard.dates import LateList
from warassist.widgets.dashboard.page import PageOptions, dashboard
from warassist.widgets.session import SeatSession


def enter(panel, day, time):
    next(each for each in shown(panel) if isinstance(each, w.DatePicker)).value = day
    fill(panel, "Time, such", time)
    fill(panel, "Time zone", "Europe/London")


@pytest.mark.parametrize("phone", [True, False])
def test_a_deadline_that_the_gm_sets_shows_on_a_players_page_until_it_is_lifted(at, phone):
    campaign = in_round_one(a_campaign())
    panel, red = deadlines_panel(SeatSession(campaign, "gm")), SeatSession(campaign, "Red")
    page = dashboard(red, PageOptions(phone=phone))
    tap(panel, "Set when orders are due")
    enter(panel, date(2027, 7, 9), "8pm")
    tap(panel, "Set when orders are due", nth=-1)
    red.catch_up()
    assert "Orders are due in 4 days Fri 9 Jul 2027, 20:00 BST" in text(page)
    tap(panel, "Lift the deadline")
    red.catch_up()
    assert "Add to my calendar" not in labels(page)


def test_a_player_notes_when_their_game_is_played(at):
    campaign = at_battle(a_campaign())
    panel = Battles(SeatSession(campaign, "Blue"))
    tap(panel, "Note when it is played")
    enter(panel, date(2027, 7, 7), "19:30")
    tap(panel, "Save the date")
    page = dashboard(SeatSession(campaign, "Red"), PageOptions(phone=True))
    assert "I13: Red v Blue Wed 7 Jul 2027, 19:30 BST" in text(page)


def test_the_late_list_appears_with_no_step_and_one_tap_settles_a_whole_side(at):
    campaign = endurance.a_war().campaign
    campaign.do("gm", f"deadline orders {FRIDAY}")
    late = LateList(SeatSession(campaign, "gm"))
    assert text(late) == ""
    at(SATURDAY)
    late.refresh()
    assert labels(late) == ["Forfeit the missing moves"]
    assert "Red" in text(late)
    assert "Gold" in text(late)
    tap(late, "Forfeit the missing moves")
    assert campaign.state.mover != "Imperium"
    assert text(late) == ""
