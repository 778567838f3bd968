import random

import pytest

from tests.campaigns import a_campaign, an_advanced_campaign, at_battle, awaited, deployed, in_round_one, log_of, vp
from tests.rules.ladder import builders as ladder
from tests.rules.vogen import builders as vogen
from tests.seasons import TEMPLATES
from warassist import BadInput, Refused
from warassist.campaign import OpenCampaign, create_journal
from warassist.campaign.history import amending, rewinding
from warassist.campaign.history.amending import Amendment
from warassist.engine.fields import PALETTE
from warassist.rules import NAMES, rule_set
from warassist.simulation import bots


def latest(campaign):
    return Amendment(campaign, campaign.journal.head().play)


def play_on(campaign, initiative):
    """Blue passes the rest of round 1, and round 2 begins."""
    for seat, command in ("Blue", "pass"), ("Blue", "pass"), ("gm", "end-round"):
        campaign.do(seat, command)
    campaign.do("gm", "initiative", dice=initiative)


@pytest.fixture
def campaign():
    campaign = at_battle(a_campaign())
    campaign.do("gm", "result I13 attacker")
    return campaign


def test_the_gm_sees_what_changes_and_nothing_is_saved_until_it_is_confirmed(campaign):
    amendment = latest(campaign)
    campaign.do("Blue", "expand J15")
    revision = campaign.revision()
    outcome = amendment.outcome("result I13 defender")
    assert (outcome.replayed, outcome.dropped, campaign.revision()) == (1, [], revision)
    assert {("Red", "VP", "8", "7"), ("Blue", "VP", "7", "8"), ("I13", "Owner", "Red", "Blue")} <= set(outcome.changes)
    assert "Red loses to Blue at I13 (Communications Array)." in [line.text for line in outcome.retold[0].new]
    amendment.confirm("result I13 defender", revision=outcome.revision)
    assert vp(campaign) == {"Red": 7, "Blue": 8}
    assert [battle["result"] for battle in campaign.journal.records("battle")] == ["defender"]


def test_later_rounds_keep_their_dice_and_the_order_as_it_was_played(campaign):
    amendment = latest(campaign)
    play_on(campaign, initiative=[3, 4])
    assert campaign.state.in_order == ["Red", "Blue"], "3 + 1 for the win beats 4 - 1 for the loss"
    campaign.do("Red", "expand D10")
    amendment.confirm("result I13 defender")
    assert [(each.name, each.face, each.total) for each in campaign.state.order] == [("Red", 3, 2), ("Blue", 4, 5)]
    assert campaign.state.owners["D10"] == "Red"
    assert "The order stands as it was played." in log_of(campaign)


def test_a_tie_that_the_amendment_makes_needs_no_roll_off(campaign):
    amendment = latest(campaign)
    play_on(campaign, initiative=[3, 3])
    assert not amendment.outcome("result I13 draw").rolls


def test_the_replay_stops_at_the_first_step_that_is_no_longer_legal(campaign):
    amendment = latest(campaign)
    play_on(campaign, initiative=[6, 1])
    campaign.do("Red", "expand I12")
    campaign.do("Red", "pass")
    outcome = amendment.outcome("result I13 defender")
    assert (outcome.replayed, len(outcome.dropped)) == (4, 2)
    assert str(outcome.refusal) == "I12 does not touch any hex of Red's."
    amendment.confirm("result I13 defender")
    assert awaited(campaign)[0].text == "expansion move 1 of 2"
    assert "no longer fits" in log_of(campaign)[-1]


def test_an_override_survives_the_replay(campaign):
    amendment = latest(campaign)
    campaign.do("gm", "expand P9", override="Agreed")
    amendment.confirm("result I13 draw")
    assert campaign.state.owners["P9"] == "Blue"


def test_the_old_line_is_kept_and_can_be_restored(campaign):
    amendment = latest(campaign)
    play_on(campaign, initiative=[3, 4])
    before = campaign.state.saved()
    amendment.confirm("result I13 defender")
    (line,) = rewinding.old_lines(campaign)
    rewinding.go_to(campaign, line.tip)
    assert campaign.state.saved() == before


def test_a_new_roll_is_asked_for_and_cannot_be_fished_for():
    campaign = in_round_one(a_campaign())
    campaign.do("Red", "expand D10")
    amendment = latest(campaign)
    (roll,) = amendment.outcome("expand F12").rolls
    assert str(roll) == "1D6 for the Base Expansion at F12"
    with pytest.raises(Refused, match="1 new roll"):
        amendment.confirm("expand F12")
    assert campaign.state.owners["D10"] == "Red"
    amendment.roll(roll, [2])
    with pytest.raises(BadInput, match="no use"):
        amendment.outcome_with("expand F12", None, [6], tool_rolls=False)
    amendment.confirm("expand F12")
    assert campaign.state.sites["F12"].kind.label == "Airstrip"


def test_of_a_report_and_its_acceptance_it_is_the_acceptance_that_is_offered():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "result I13 attacker")
    campaign.do("Blue", {"do": "accept", "report": "the battle at I13"})
    ((_, play),) = amending.results(campaign)
    amendment = Amendment(campaign, play.id)
    assert (play.seat, amendment.earlier()["winner"]) == ("Blue", "attacker")
    amendment.confirm("unplayed I13 void")
    assert (vp(campaign), campaign.state.reports) == ({"Red": 7, "Blue": 7}, {})


def test_an_amended_report_is_still_accepted_by_the_step_that_accepted_it():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "result I13 defender")
    amendment = latest(campaign)
    campaign.do("Blue", {"do": "accept", "report": "the battle at I13"})
    assert not amendment.outcome("result I13 attacker").dropped
    amendment.confirm("result I13 attacker")
    assert vp(campaign) == {"Red": 8, "Blue": 6}


def test_an_amendment_is_no_way_to_read_something_sealed():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "declare I13 Goffs")
    assert "Goffs" not in repr(latest(campaign).earlier())
    campaign.do("Blue", "name hero Champion")
    outcome = latest(campaign).outcome("declare I13 Ulthwe player=Blue")
    assert outcome.hidden
    assert "Goffs" not in repr(outcome)


def test_trying_this_rounds_sealed_steps_is_noted_in_the_log_once():
    campaign = in_round_one(a_campaign())
    campaign.do("Red", "raid I13")
    amendment = latest(campaign)
    campaign.do("Red", "declare I13 Goffs")
    for _ in range(2):
        assert str(amendment.outcome("raid J14").refusal) == "The reason is sealed."
    assert ["tries an amendment" in line for line in log_of(campaign)[-2:]] == [False, True]


def test_what_cannot_be_amended_is_refused_and_changes_nothing(campaign):
    amendment, revision = latest(campaign), campaign.revision()
    with pytest.raises(Refused, match="founded"):
        Amendment(campaign, campaign.steps()[0].id)
    with pytest.raises(Refused, match="F7"):
        amendment.confirm("result F7 attacker")
    with pytest.raises(BadInput, match="not a step of play"):
        amendment.outcome("cancel")
    with pytest.raises(Refused, match="moved on"):
        amendment.confirm("result I13 draw", revision=revision - 1)
    assert campaign.revision() == revision
    campaign.undo()
    with pytest.raises(Refused, match="no longer stands"):
        amendment.confirm("result I13 draw")


@pytest.mark.parametrize("name", [*NAMES, *TEMPLATES])
def test_a_result_amended_to_itself_replays_to_the_very_same_campaign(name):
    rules, rng = rule_set(name), random.Random(3)
    campaign = OpenCampaign(create_journal(rules, rules.demo.entrants, title="Test", seed=3))
    while len(amending.results(campaign)) < 4 and not campaign.state.verdict:
        for _ in range(5):
            if not campaign.state.verdict:
                bots.take_a_step(campaign, rng)
    before, (_, play) = campaign.state.saved(), amending.results(campaign)[-1]
    amendment = Amendment(campaign, play.id)
    outcome = amendment.outcome(play.command)
    assert (outcome.changes, outcome.dropped, outcome.rolls) == ([], [], ())
    assert outcome.replayed > 2
    amendment.confirm(play.command)
    assert campaign.state.saved() == before


def test_amending_a_partial_reveal_does_not_show_the_rest_of_the_note():
    campaign = ladder.concealed()
    campaign.do("Blue", 'hide B1 "Snipers: 2"')
    campaign.do("Blue", "reveal B1 marker=1")
    outcome = latest(campaign).outcome("reveal B1 marker=2 player=Blue")
    assert outcome.hidden
    assert "Snipers" not in repr(outcome)


def test_a_ruling_is_listed_as_the_ruling_and_not_as_whose_turn_is_next():
    campaign = ladder.at_battle()
    campaign.do("gm", "unplayed B1 void")
    assert "void" in rewinding.headline(campaign.journal, campaign.journal.head().play, news=True)


def test_the_gm_is_told_that_a_step_which_waits_for_dice_will_be_cancelled():
    campaign = in_round_one(a_campaign())
    campaign.do("Red", "expand D10")
    amendment = latest(campaign)
    campaign.do("Red", "real-dice Red")
    campaign.do("Red", "expand F12")
    assert "The step that is waiting for dice is cancelled." in amendment.outcome("pass").in_words()


def test_the_first_old_line_is_always_the_one_just_left(campaign):
    before = campaign.state.saved()
    for result in "defender", "draw":
        latest(campaign).confirm(f"result I13 {result}")
        rewinding.go_to(campaign, rewinding.old_lines(campaign)[0].tip)
        assert campaign.state.saved() == before


def stopping_early(campaign):
    """Red expands from the hex that they won, so amending that result stops the replay there."""
    amendment = latest(campaign)
    play_on(campaign, initiative=[6, 1])
    campaign.do("Red", "expand I12")
    return amendment


def test_a_replay_that_stops_early_keeps_the_gms_cards_lists_and_awards(campaign):
    amendment = stopping_early(campaign)
    campaign.do("gm", {"do": "card", "number": 3, "text": "The bridge is mined."})
    campaign.do("Red", "pass")
    campaign.do("gm", {"do": "set-list", "name": "missions", "rows": [{"name": "Hold the ford"}]})
    campaign.do("gm", {"do": "award-vp", "player": "Blue", "vp": 2, "reason": "Painted"})
    outcome = amendment.outcome("result I13 defender")
    assert (outcome.replayed, len(outcome.dropped), len(outcome.kept)) == (4, 2, 3)
    assert sum(line.startswith("Kept") for line in outcome.in_words()) == 3
    amendment.confirm("result I13 defender")
    assert campaign.state.cards[3].text == "The bridge is mined."
    assert campaign.state.content["missions"] == [{"name": "Hold the ford"}]
    assert vp(campaign) == {"Red": 7, "Blue": 7 + 2}
    assert awaited(campaign)[0].text == "expansion move 1 of 2"


def test_a_replay_that_stops_early_drops_the_gms_steps_that_rest_on_dropped_play(campaign):
    amendment = stopping_early(campaign)
    campaign.do("gm", "set-owner I12 Blue Misplaced")
    campaign.do("gm", "pass")
    campaign.do("gm", "end-campaign")
    outcome = amendment.outcome("result I13 defender")
    assert (len(outcome.dropped), outcome.kept) == (4, [])


@pytest.mark.parametrize("name", NAMES)
def test_lists_and_leavers_outlast_a_replay_that_stops_early(name):
    rules, rng = rule_set(name), random.Random(3)
    campaign = OpenCampaign(create_journal(rules, list(PALETTE)[:4], title="Test", seed=3))
    while not amending.results(campaign):
        bots.take_a_step(campaign, rng)
    amendment, missions = latest(campaign), next(each for each in rules.lists if each.name == "missions")
    bots.take_a_step(campaign, rng)
    rows = missions.values(missions.sample_rows)
    rows[0][missions.fields[0].name] = "Hold the ford"
    campaign.do("gm", {"do": "set-list", "name": "missions", "rows": rows})
    campaign.do("gm", "join Newcomer")
    campaign.do("gm", {"do": "leave", "who": campaign.players[0]})
    # Nobody can join twice, so the replay stops there at the latest.
    instead = "join Newcomer"
    assert amendment.outcome_with(instead, None, [], tool_rolls=True).dropped
    amendment.confirm(instead)
    assert missions.find(campaign.state, "Hold the ford")
    assert campaign.state.left == [campaign.players[0]]
    assert list(rules.all_faults(campaign.state)) == []


@pytest.mark.parametrize(("look", "warned"), [("peek Blue", True), ("hand-over Blue", True), ("late Green", False)])
def test_everyone_is_warned_when_a_playing_gm_amends_their_order_after_seeing_an_enemys(look, warned):
    campaign = vogen.a_war(gm_plays="Red").campaign
    campaign.do("Red", "pin Mint")
    amendment = latest(campaign)
    campaign.do("Blue", "pin Treasury")
    campaign.do("gm", look)
    amendment.confirm("pin Treasury player=Red")
    assert any("after other secrets were revealed" in line for line in log_of(campaign)) == warned


def test_trying_an_earlier_rounds_moves_of_a_hidden_army_is_noted_in_the_log():
    campaign = an_advanced_campaign()
    gift = campaign.steps()[2]
    deployed(campaign)
    assert campaign.state.round > campaign.journal.steps()[-2].round
    Amendment(campaign, gift.id).outcome(gift.command)
    assert "tries an amendment" in log_of(campaign)[-1]


def test_a_stored_command_finds_its_player_and_place_however_they_were_typed(campaign):
    stored = {"do": "set-owner", "hex": "d10", "owner": "red", "reason": "A  slip"}
    command = campaign.referee.read(stored, campaign.state)
    assert (command.place, command.owner) == ("D10", "Red")
    assert command.check(campaign.state) is None
