"""Correcting a mistyped real die from the dashboard."""

from tests.campaign.test_dice import a_campaign_where_red_typed_a_1, faces_of
from tests.widgets.screen import fill, labels, tap, text
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.session import SeatSession


def correct(page, faces):
    tap(page, "Correct the dice")
    fill(page, "The dice really show", faces)
    assert f"from 1 to {faces}" in text(page)
    tap(page, "Correct the dice", nth=1)


def test_the_owner_corrects_a_die_on_the_turn_tab_while_its_step_waits():
    campaign = a_campaign_where_red_typed_a_1()
    assert "Correct the dice" not in labels(Dashboard(SeatSession(campaign, "Blue")))
    page = Dashboard(SeatSession(campaign, "Red"))
    assert "1D6 for Red's initiative, typed as 1" in text(page)
    correct(page, 6)
    campaign.do("Blue", "roll 3")
    assert faces_of(campaign) == {"Red": (6,), "Blue": (3,)}


def test_the_owner_corrects_a_die_after_a_cancel():
    campaign = a_campaign_where_red_typed_a_1()
    campaign.do("gm", "cancel")
    page = Dashboard(SeatSession(campaign, "Red"))
    correct(page, 6)
    assert "Red corrects 1D6 for Red's initiative from 1 to 6" in text(page)
    campaign.do("gm", "initiative", dice=[3])
    assert faces_of(campaign) == {"Red": (6,), "Blue": (3,)}
