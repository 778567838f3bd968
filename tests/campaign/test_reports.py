"""Players' reports, and the disputes that the GM settles."""

from dataclasses import replace

import pytest

from tests.campaigns import a_door, at_battle, awaited, log_of, vp
from tests.disputes import BATTLES, an_advanced_battle, in_dispute
from tests.rules.ladder import builders as ladder
from tests.rules.vogen import builders as vogen
from warassist import Refused
from warassist.campaign import Door, amending
from warassist.campaign.amending import Amendment
from warassist.store import Journal

RED_WON, BLUE_WON = {"Red": 8, "Blue": 6}, {"Red": 7, "Blue": 7}
LONG_NAME = "The Hanging Gardens of the Third Lord Commissioner"

every_rule_set = pytest.mark.parametrize("rules", BATTLES)


def reported():
    door = at_battle(a_door())
    door.do("Red", "result I13 attacker")
    return door


def settling(door):
    return [prompt for prompt in awaited(door) if prompt.disputed]


def notes(prompt):
    return [line.text for line in prompt.notes]


def fought(door):
    return [each["result"] for each in door.journal.records("battle")]


def a_vogen_game(place):
    city = vogen.a_street("West", place, "East", "Far", "Farther")
    return vogen.a_war(city, Red="West", Blue="East", Green="Far", Gold="Farther").turn(Red=place, Blue=place).door


def test_a_report_at_a_place_with_a_long_name_can_be_seen_and_accepted():
    door = an_advanced_battle(LONG_NAME)
    door.do("Red", {"do": "result", "place": LONG_NAME, "attacker_vp": 5, "defender_vp": 2})
    asked = awaited(door, "Blue")[0]
    assert asked.text == f"accept or dispute Red's report of the battle at {LONG_NAME}"
    door.do("Blue", asked.actions[0].filled())
    assert fought(door) == ["attacker"]


@pytest.mark.parametrize("name", ["result/I13/Red", "RESULT/i13/red", '"the battle at I13"'])
def test_a_report_is_named_by_its_id_or_its_matter(name):
    door = reported()
    door.do("Blue", f"accept {name}")
    assert vp(door) == RED_WON


def test_a_wrong_name_is_answered_with_the_ids_that_are_waiting():
    with pytest.raises(Refused, match=r"No such report is waiting\. Those that are: result/I13/Red"):
        reported().do("Blue", "accept I14")


def test_vogen_shows_a_long_name_whole_and_still_takes_the_first_sixty_letters():
    door = a_vogen_game(LONG_NAME)
    door.do("Red", {"do": "result", "game": LONG_NAME, "winner": "Red"})
    assert awaited(door, "Blue")[0].text.endswith(LONG_NAME)
    door.do("Blue", {"do": "accept", "report": "the game at The Hanging Gardens of the Third Lord Commission"})
    assert door.state.owners[LONG_NAME] == "Red"


@every_rule_set
@pytest.mark.parametrize("by_id", [True, False])
def test_a_report_that_was_waiting_in_a_version_1_state_can_be_accepted(rules, by_id, monkeypatch):
    door, first, _ = BATTLES[rules]()
    door.do("Red", first)
    ((id, report),) = door.state.proposals.items()
    read = Journal.snapshot

    def as_released(journal, play):
        snapshot = read(journal, play)
        old = {report.matter: report.model_dump(mode="json", include={"by", "judges", "command", "summary"})}
        return replace(snapshot, version=1, state={**snapshot.state, "proposals": old})

    monkeypatch.setattr(Journal, "snapshot", as_released)
    reopened = Door(door.journal)
    monkeypatch.undo()
    assert reopened.state.proposals == {id: report}
    reopened.do("Blue", {"do": "accept", "report": id if by_id else report.matter})
    assert fought(reopened) == ["attacker"]


def test_a_dispute_keeps_the_report_and_the_reason_for_everyone_to_read():
    door = reported()
    door.do("Blue", 'dispute result/I13/Red "The relic was mine"')
    assert log_of(door)[-1].endswith("disputed by Blue. The GM is asked to settle it. Reason: The relic was mine")
    for seat in "gm", "Red", "public":
        asked = awaited(door, seat)[0]
        assert (asked.seats, bool(asked.actions)) == (("gm",), seat == "gm")
        assert "Red beats Blue at I13 (Communications Array)." in notes(asked)
        assert "Disputed by Blue. Reason: The relic was mine" in notes(asked)
    assert fought(door) == []


@every_rule_set
@pytest.mark.parametrize(("chosen", "result"), [(0, "attacker"), (1, "defender")])
def test_the_gm_accepts_either_of_two_reports_and_both_are_then_gone(rules, chosen, result):
    door = in_dispute(rules)
    (asked,) = settling(door)
    assert [each.by for each in asked.disputed] == ["Red", "Blue"]
    door.do("gm", asked.actions[chosen].filled(), prompt=asked.id)
    assert (fought(door), door.state.proposals) == ([result], {})
    door.undo()
    assert settling(door) == [asked]


def test_the_matter_names_the_later_of_two_reports():
    door = in_dispute("culdor")
    door.do("Red", 'accept "the battle at I13"')
    assert fought(door) == ["defender"]


def test_a_reporter_corrects_their_own_report_and_an_answer_to_the_old_one_is_stale():
    door = reported()
    asked = awaited(door, "Blue")[0]
    door.do("Red", "result I13 defender")
    assert log_of(door)[-1] == "Red corrects their report of the battle at I13. It counts once it is accepted."
    with pytest.raises(Refused, match="moved on"):
        door.do("Blue", asked.actions[0].filled(), prompt=asked.id)
    door.do("Blue", "accept result/I13/Red")
    assert fought(door) == ["defender"]


@pytest.mark.parametrize(("winner", "still_disputed"), [("attacker", True), ("defender", False)])
def test_a_dispute_outlasts_the_same_report_made_again_but_not_a_correction(winner, still_disputed):
    door = reported()
    door.do("Blue", "dispute result/I13/Red")
    door.do("Red", f"result I13 {winner}")
    assert bool(settling(door)) == still_disputed


def test_a_disputer_who_then_reports_the_same_leaves_nothing_to_settle():
    door = reported()
    door.do("Blue", "dispute result/I13/Red")
    door.do("Blue", "result I13 attacker")
    asked = awaited(door, "Red")[0]
    assert (settling(door), notes(asked)[-1]) == ([], "Red reported the same.")
    door.do("Red", asked.actions[0].filled())
    assert (vp(door), door.state.proposals) == (RED_WON, {})


def test_two_ways_to_type_a_vogen_draw_are_the_same_report():
    door = a_vogen_game("Square")
    door.do("Red", "result Square DRAW")
    door.do("Blue", {"do": "result", "game": "square", "winner": ""})
    assert "Red reported the same" in log_of(door)[-1]


def test_a_player_gives_way_but_cannot_accept_their_own_report():
    door = in_dispute("culdor")
    offers = [action for prompt in door.view("Blue").prompts for action in prompt.actions if action.verb == "accept"]
    assert [each.label for each in offers] == ["Accept Red's report"]
    with pytest.raises(Refused, match="for Red or the GM"):
        door.do("Blue", "accept result/I13/Blue")
    door.do("Blue", offers[0].filled())
    assert vp(door) == RED_WON


@pytest.mark.parametrize("opposition", ["dispute result/B1/Green", "result B1 defender 2027-07-08"])
def test_a_third_side_cannot_accept_over_anothers_dispute(opposition):
    door = ladder.three_way()
    door.do("Green", "result B1 attacker 2027-07-08")
    door.do("Red", opposition)
    with pytest.raises(Refused, match="for the GM to settle"):
        door.do("Blue", "accept result/B1/Green")


def test_three_sides_can_each_have_a_report():
    door = ladder.three_way()
    for seat, winner in {"Green": "attacker", "Red": "defender", "Blue": "remnant"}.items():
        door.do(seat, f"result B1 {winner} 2027-07-08")
    assert [each.by for each in settling(door)[0].disputed] == ["Green", "Red", "Blue"]
    with pytest.raises(Refused, match="for the GM to settle"):
        door.do("Red", "accept result/B1/Blue")
    door.do("gm", "accept result/B1/Blue")
    assert ladder.owner(door, "B1") == "Blue"


@every_rule_set
@pytest.mark.parametrize("leaver", ["Red", "Blue"])
def test_a_dispute_ends_with_the_battle_when_one_side_leaves(rules, leaver):
    door = in_dispute(rules)
    door.do("gm", f"leave {leaver}")
    assert not settling(door)


def test_an_offer_of_a_size_is_replaced_or_turned_down_without_the_gm():
    door = ladder.at_battle()
    door.do("Red", "size B1 500")
    door.do("Blue", "size B1 750")
    assert list(door.state.proposals) == ["size/B1/Blue"]
    door.do("Red", "dispute size/B1/Blue")
    assert door.state.proposals == {}


def test_the_step_that_settled_a_dispute_is_amended_from_the_report_that_was_accepted():
    door = in_dispute("culdor")
    door.do("gm", "accept result/I13/Red")
    ((_, play),) = amending.results(door)
    amendment = Amendment(door, play.id)
    assert amendment.earlier()["winner"] == "attacker"
    amendment.confirm("result I13 defender")
    assert (vp(door), door.state.proposals) == (BLUE_WON, {})


def test_an_amendment_replays_disputes_and_acceptances_that_were_stored_by_their_matter():
    door = reported()
    first = door.plays("gm")[-1]
    door.do("Blue", {"do": "dispute", "version": 1, "report": "the battle at I13"})
    door.do("Blue", "result I13 defender")
    door.do("Red", {"do": "accept", "version": 1, "report": "the battle at I13"})
    amendment = Amendment(door, first.id)
    assert not amendment.outcome("result I13 draw").dropped
    amendment.confirm("result I13 draw")
    assert fought(door) == ["defender"]
