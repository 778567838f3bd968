"""Players' reports, and the disputes that the GM settles."""

from dataclasses import replace

import pytest

from tests.campaigns import a_campaign, at_battle, awaited, log_of, vp
from tests.disputes import BATTLES, an_advanced_battle, in_dispute
from tests.rules.ladder import builders as ladder
from tests.rules.vogen import builders as vogen
from warassist import Refused
from warassist.campaign import OpenCampaign
from warassist.campaign.history import amending
from warassist.campaign.history.amending import Amendment
from warassist.store import Journal

RED_WON, BLUE_WON = {"Red": 8, "Blue": 6}, {"Red": 7, "Blue": 7}
LONG_NAME = "The Hanging Gardens of the Third Lord Commissioner"

every_rule_set = pytest.mark.parametrize("rules", BATTLES)


def reported():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "result I13 attacker")
    return campaign


def settling(campaign):
    return [prompt for prompt in awaited(campaign) if prompt.disputed]


def notes(prompt):
    return [line.text for line in prompt.notes]


def fought(campaign):
    return [each["result"] for each in campaign.journal.records("battle")]


def a_vogen_game(place):
    city = vogen.a_street("West", place, "East", "Far", "Farther")
    return vogen.a_war(city, Red="West", Blue="East", Green="Far", Gold="Farther").turn(Red=place, Blue=place).campaign


def test_a_report_at_a_place_with_a_long_name_can_be_seen_and_accepted():
    campaign = an_advanced_battle(LONG_NAME)
    campaign.do("Red", {"do": "result", "place": LONG_NAME, "attacker_vp": 5, "defender_vp": 2})
    asked = awaited(campaign, "Blue")[0]
    assert asked.text == f"accept or dispute Red's report of the battle at {LONG_NAME}"
    campaign.do("Blue", asked.actions[0].filled())
    assert fought(campaign) == ["attacker"]


@pytest.mark.parametrize("name", ["result/I13/Red", "RESULT/i13/red", '"the battle at I13"'])
def test_a_report_is_named_by_its_id_or_its_subject(name):
    campaign = reported()
    campaign.do("Blue", f"accept {name}")
    assert vp(campaign) == RED_WON


def test_a_wrong_name_is_answered_with_the_ids_that_are_waiting():
    with pytest.raises(Refused, match=r"No such report is waiting\. Those that are: result/I13/Red"):
        reported().do("Blue", "accept I14")


def test_vogen_shows_a_long_name_whole_and_still_takes_the_first_sixty_letters():
    campaign = a_vogen_game(LONG_NAME)
    campaign.do("Red", {"do": "result", "game": LONG_NAME, "winner": "Red"})
    assert awaited(campaign, "Blue")[0].text.endswith(LONG_NAME)
    campaign.do("Blue", {"do": "accept", "report": "the game at The Hanging Gardens of the Third Lord Commission"})
    assert campaign.state.owners[LONG_NAME] == "Red"


@every_rule_set
@pytest.mark.parametrize("by_id", [True, False])
def test_a_report_that_was_waiting_in_a_version_1_state_can_be_accepted(rules, by_id, monkeypatch):
    campaign, first, _ = BATTLES[rules]()
    campaign.do("Red", first)
    ((id, report),) = campaign.state.reports.items()
    read = Journal.snapshot

    def as_released(journal, play):
        snapshot = read(journal, play)
        old = {report.subject: report.model_dump(mode="json", include={"by", "judges", "command", "summary"})}
        return replace(snapshot, version=1, state={**snapshot.state, "proposals": old})

    monkeypatch.setattr(Journal, "snapshot", as_released)
    # Only the reports were put back in their old shape, so the rule set's own migration must not run.
    monkeypatch.setattr(type(campaign.state), "migrations", {})
    reopened = OpenCampaign(campaign.journal)
    monkeypatch.undo()
    assert reopened.state.reports == {id: report}
    reopened.do("Blue", {"do": "accept", "report": id if by_id else report.subject})
    assert fought(reopened) == ["attacker"]


def test_a_dispute_keeps_the_report_and_the_reason_for_everyone_to_read():
    campaign = reported()
    campaign.do("Blue", 'dispute result/I13/Red "The relic was mine"')
    assert log_of(campaign)[-1].endswith("disputed by Blue. The GM is asked to settle it. Reason: The relic was mine")
    for seat in "gm", "Red", "public":
        asked = awaited(campaign, seat)[0]
        assert (asked.seats, bool(asked.actions)) == (("gm",), seat == "gm")
        assert "Red beats Blue at I13 (Communications Array)." in notes(asked)
        assert "Disputed by Blue. Reason: The relic was mine" in notes(asked)
    assert fought(campaign) == []


@every_rule_set
@pytest.mark.parametrize(("chosen", "result"), [(0, "attacker"), (1, "defender")])
def test_the_gm_accepts_either_of_two_reports_and_both_are_then_gone(rules, chosen, result):
    campaign = in_dispute(rules)
    (asked,) = settling(campaign)
    assert [each.by for each in asked.disputed] == ["Red", "Blue"]
    campaign.do("gm", asked.actions[chosen].filled(), prompt=asked.id)
    assert (fought(campaign), campaign.state.reports) == ([result], {})
    campaign.undo()
    assert settling(campaign) == [asked]


def test_the_subject_names_the_later_of_two_reports():
    campaign = in_dispute("culdor")
    campaign.do("Red", 'accept "the battle at I13"')
    assert fought(campaign) == ["defender"]


def test_a_reporter_corrects_their_own_report_and_an_answer_to_the_old_one_is_stale():
    campaign = reported()
    asked = awaited(campaign, "Blue")[0]
    campaign.do("Red", "result I13 defender")
    assert log_of(campaign)[-1] == "Red corrects their report of the battle at I13. It counts once it is accepted."
    with pytest.raises(Refused, match="moved on"):
        campaign.do("Blue", asked.actions[0].filled(), prompt=asked.id)
    campaign.do("Blue", "accept result/I13/Red")
    assert fought(campaign) == ["defender"]


@pytest.mark.parametrize(("winner", "still_disputed"), [("attacker", True), ("defender", False)])
def test_a_dispute_outlasts_the_same_report_made_again_but_not_a_correction(winner, still_disputed):
    campaign = reported()
    campaign.do("Blue", "dispute result/I13/Red")
    campaign.do("Red", f"result I13 {winner}")
    assert bool(settling(campaign)) == still_disputed


def test_a_disputer_who_then_reports_the_same_leaves_nothing_to_settle():
    campaign = reported()
    campaign.do("Blue", "dispute result/I13/Red")
    campaign.do("Blue", "result I13 attacker")
    asked = awaited(campaign, "Red")[0]
    assert (settling(campaign), notes(asked)[-1]) == ([], "Red reported the same.")
    campaign.do("Red", asked.actions[0].filled())
    assert (vp(campaign), campaign.state.reports) == (RED_WON, {})


def test_two_ways_to_type_a_vogen_draw_are_the_same_report():
    campaign = a_vogen_game("Square")
    campaign.do("Red", "result Square DRAW")
    campaign.do("Blue", {"do": "result", "game": "square", "winner": ""})
    assert "Red reported the same" in log_of(campaign)[-1]


def test_a_player_gives_way_but_cannot_accept_their_own_report():
    campaign = in_dispute("culdor")
    offers = [
        action for prompt in campaign.view("Blue").prompts for action in prompt.actions if action.verb == "accept"
    ]
    assert [each.label for each in offers] == ["Accept Red's report"]
    with pytest.raises(Refused, match="for Red or the GM"):
        campaign.do("Blue", "accept result/I13/Blue")
    campaign.do("Blue", offers[0].filled())
    assert vp(campaign) == RED_WON


@pytest.mark.parametrize("opposition", ["dispute result/B1/Green", "result B1 defender 2027-07-08"])
def test_a_third_side_cannot_accept_over_anothers_dispute(opposition):
    campaign = ladder.three_way()
    campaign.do("Green", "result B1 attacker 2027-07-08")
    campaign.do("Red", opposition)
    with pytest.raises(Refused, match="for the GM to settle"):
        campaign.do("Blue", "accept result/B1/Green")


def test_three_sides_can_each_have_a_report():
    campaign = ladder.three_way()
    for seat, winner in {"Green": "attacker", "Red": "defender", "Blue": "remnant"}.items():
        campaign.do(seat, f"result B1 {winner} 2027-07-08")
    assert [each.by for each in settling(campaign)[0].disputed] == ["Green", "Red", "Blue"]
    with pytest.raises(Refused, match="for the GM to settle"):
        campaign.do("Red", "accept result/B1/Blue")
    campaign.do("gm", "accept result/B1/Blue")
    assert ladder.owner(campaign, "B1") == "Blue"


@every_rule_set
@pytest.mark.parametrize("leaver", ["Red", "Blue"])
def test_a_dispute_ends_with_the_battle_when_one_side_leaves(rules, leaver):
    campaign = in_dispute(rules)
    campaign.do("gm", f"leave {leaver}")
    assert not settling(campaign)


def test_an_offer_of_a_size_is_replaced_or_turned_down_without_the_gm():
    campaign = ladder.at_battle()
    campaign.do("Red", "size B1 500")
    campaign.do("Blue", "size B1 750")
    assert list(campaign.state.reports) == ["size/B1/Blue"]
    campaign.do("Red", "dispute size/B1/Blue")
    assert campaign.state.reports == {}


def test_the_step_that_settled_a_dispute_is_amended_from_the_report_that_was_accepted():
    campaign = in_dispute("culdor")
    campaign.do("gm", "accept result/I13/Red")
    ((_, play),) = amending.results(campaign)
    amendment = Amendment(campaign, play.id)
    assert amendment.earlier()["winner"] == "attacker"
    amendment.confirm("result I13 defender")
    assert (vp(campaign), campaign.state.reports) == (BLUE_WON, {})


def test_an_amendment_replays_disputes_and_acceptances_that_were_stored_by_their_subject():
    campaign = reported()
    first = campaign.steps("gm")[-1]
    campaign.do("Blue", {"do": "dispute", "version": 1, "report": "the battle at I13"})
    campaign.do("Blue", "result I13 defender")
    campaign.do("Red", {"do": "accept", "version": 1, "report": "the battle at I13"})
    amendment = Amendment(campaign, first.id)
    assert not amendment.outcome("result I13 draw").dropped
    amendment.confirm("result I13 draw")
    assert fought(campaign) == ["defender"]
