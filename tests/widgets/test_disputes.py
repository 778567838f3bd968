"""Disputing a report, and the GM's card for settling it."""

import pytest

from tests.campaigns import a_campaign, at_battle
from tests.disputes import BATTLES, in_dispute
from tests.widgets.screen import fill, labels, tap, text
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.dashboard.todo import ToDo, Waiting, cards_to_answer
from warassist.widgets.parts.basics import Column
from warassist.widgets.session import SeatSession


def a_bar(campaign, seat):
    session = SeatSession(campaign, seat)
    return session, Column(ToDo(session), Waiting(session, lambda: cards_to_answer(session)))


def test_a_laptop_that_shows_the_battle_turns_to_the_opponents_report():
    campaign = at_battle(a_campaign())
    page = Dashboard(session := SeatSession(campaign, "Blue"))
    assert "Record the result" in labels(page)
    campaign.do("Red", "result I13 attacker")
    session.catch_up()
    assert {"Accept", "Dispute"} <= set(labels(page))


def test_a_reason_reaches_the_gm_as_text_and_the_report_can_still_be_accepted():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "result I13 attacker")
    _, blue = a_bar(campaign, "Blue")
    tap(blue, "Dispute")
    fill(blue, "What is wrong", "<b>I held it</b>")
    tap(blue, "Dispute", nth=1)
    _, gm = a_bar(campaign, "gm")
    assert "Disputed by Blue. Reason: <b>I held it</b>" in text(gm)
    tap(gm, "Accept Red's report")
    assert campaign.state.owners["I13"] == "Red"
    assert "disputed" not in text(gm)


@pytest.mark.parametrize("rules", BATTLES)
@pytest.mark.parametrize("nth", [0, 1])
def test_the_result_form_starts_from_either_report(rules, nth):
    campaign = in_dispute(rules)
    report = list(campaign.state.reports.values())[nth]
    _, gm = a_bar(campaign, "gm")
    tap(gm, "Start from this", nth=nth)
    tap(gm, "Record the result")
    assert campaign.steps("gm")[-1].command == report.command
    assert campaign.state.reports == {}


def test_the_gms_form_stays_open_while_a_player_corrects_a_report():
    campaign = in_dispute("culdor")
    session, gm = a_bar(campaign, "gm")
    tap(gm, "Start from this")
    campaign.do("Blue", "result I13 draw")
    session.catch_up()
    assert "Record the result" in labels(gm)
    tap(gm, "Accept Blue's report")
    assert [each["result"] for each in campaign.journal.records("battle")] == ["draw"]


def test_a_player_reads_both_reports_and_has_none_of_the_gms_buttons():
    _, red = a_bar(in_dispute("culdor"), "Red")
    assert "Red's report: Red beats Blue" in text(red)
    assert "Blue's report: Red loses to Blue" in text(red)
    assert "Start from this" not in labels(red)


@pytest.mark.parametrize(("seat", "shown"), [("gm", True), ("Red", True), ("Blue", True), ("public", False)])
def test_disputed_casualties_are_shown_to_the_gm_and_the_two_sides_only(seat, shown):
    assert ("Pikeman loses 3 models" in text(a_bar(in_dispute("advanced"), seat)[1])) == shown


def test_a_screen_lent_to_a_player_cannot_start_from_a_report():
    session = SeatSession(in_dispute("advanced"), "Red", with_gm=True)
    offered = labels(ToDo(session))
    assert ("Accept Blue's report" in offered, "Start from this" in offered) == (True, False)
