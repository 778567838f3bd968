import pytest

from tests.marks import clause
from tests.rules.endurance.builders import RULES, a_battle, a_war
from warassist.campaign import OpenCampaign
from warassist.campaign.history.amending import Amendment
from warassist.rules.endurance.state import Posting
from warassist.simulation import bots


def played_out(war):
    while not war.move().state.verdict:
        war.begin_week()
    return war.state.verdict


@clause("endurance/winning", "endurance/ties")
def test_what_a_side_holds_after_week_eight_wins_whatever_it_held_before():
    war = a_war().move(Red="Cedar Birch")
    for _ in range(7):
        war.next_week()
    assert (war.state.round, war.state.verdict, war.points()) == (8, None, {"Imperium": 5, "Chaos": 2})
    verdict = war.move(Blue="Cedar").state.verdict
    assert (verdict.winners, verdict.by_rule) == (("Blue", "Green"), True)
    assert verdict.text == "Victory for Chaos after 8 weeks, by 5 points to 2."


@clause("endurance/winning")
def test_the_standings_are_itemised_by_player_and_side():
    rows = a_war().move(Red="Cedar Heath", Gold="Ash").campaign.view().standings
    assert [(row.side, row.player, row.total, row.items[0].working) for row in rows] == [
        ("Imperium", "Red", 6, "3 + 2 + 1"),
        ("Imperium", "Gold", 2, "2 × 1"),
        ("Chaos", "Blue", 1, "1"),
        ("Chaos", "Green", 1, "1"),
    ]


@clause("endurance/ties")
def test_a_tie_goes_to_the_side_with_more_el_and_is_otherwise_shared():
    assert played_out(a_war(weeks=1, el={"Red": 9})).winners == ("Blue", "Green")
    assert len(played_out(a_war(weeks=1)).winners) == 4


@clause("endurance/wiped-out")
def test_a_side_with_no_units_keeps_its_ground_and_can_still_win():
    war = a_war({"Red": "Cedar", "Blue": "Keep"}).gm("adjust-el Red -10 Plague")
    assert (played_out(war).winners, war.state.round) == (("Red",), 8)


@clause("endurance/wiped-out", "endurance/gm")
def test_the_gm_can_give_a_new_unit():
    war = a_war().gm("adjust-el Red -99 Plague").gm("add-unit Red Ash Pity 4")
    assert (*war.el("Red II"), war.owner("Ash"), war.awaited()) == (4, "Red", ["Gold", "Red"])


@clause("endurance/gm")
def test_corrections_change_the_score_and_give_their_reasons():
    war = a_war().gm("set-owner Cedar Blue Misheard").gm("award Gold 2 Painting").gm("place-unit Red Heath Typo")
    assert war.points() == {"Imperium": 6, "Chaos": 5}
    assert all(f"Reason: {reason}" in war.log() for reason in ("Misheard", "Painting", "Typo"))
    assert war.refused("gm", "set-owner Heath Blue Why") == "endurance/control"


def test_an_order_that_a_new_unit_stands_in_the_way_of_is_asked_for_again():
    war = a_war().do("Red", "move Cedar Heath").gm("add-unit Blue Cedar Ambush")
    assert war.awaited() == ["Red", "Gold"]


@clause("endurance/season", "endurance/called-off")
def test_a_leavers_battle_is_off_and_their_ground_still_scores():
    war = a_battle().do("Red", "report 900 0").gm("leave Red")
    assert (war.places("Red", "Blue"), *war.el("Blue")) == ((None, "Dale"), 10)
    assert war.points() == {"Imperium": 5, "Chaos": 2}
    assert played_out(war).winners == ("Gold",)


@clause("endurance/season")
def test_a_result_stands_if_its_winner_leaves_before_it_is_resolved():
    war = a_battle().fight("Dale", "crush", defender={"fallback": "Elm"}).gm("leave Red")
    assert war.refused("gm", "reports Dale defender.vp=900 defender.opponent_vp=0") == "endurance/called-off"
    war.gm("resolve")
    assert (*war.el("Blue"), *war.places("Blue"), war.owner("Dale")) == (7, "Elm", "Blue")


@clause("endurance/season")
def test_a_newcomer_joins_the_smaller_side_on_its_ground_and_moves_with_it():
    war = a_war({"Red": "Cedar Birch", "Blue": "Elm", "Green": "Keep"}).gm("join Pink")
    assert (war.state.side_of("Pink"), *war.places("Pink"), war.awaited()) == ("Imperium", "Birch", ["Red", "Pink"])
    assert war.gm("join Teal Juniper side=chaos").state.team("Chaos") == ("Blue", "Green", "Teal")


@clause("endurance/season")
def test_a_new_house_rule_leaves_a_result_as_it_was():
    war = a_battle().do("Red", "report 800 900").do("Blue", "report 600 400").gm("house-rule comparison=own-vp")
    assert war.gm("resolve").el("Red", "Blue") == (8, 9)
    war.next_week().move(Red="Dale").do("Red", "report 800 900").do("Blue", "report 600 400")
    assert war.result("Dale") == ("minor", "defender")
    assert war.refused("gm", "house-rule weeks=1") == "endurance/season"


@clause("endurance/season")
def test_a_side_whose_last_player_leaves_has_lost():
    assert a_battle().gm("leave Red").gm("leave Gold").state.verdict.winners == ("Blue", "Green")


def test_amending_an_old_result_keeps_the_later_initiative_and_cards():
    war = a_battle().gm("set-list events").fight("Dale", "minor")
    amendment = Amendment(war.campaign, war.campaign.journal.head().play)
    war.gm("resolve").gm("initiative")
    before = war.state
    amended = "reports Dale attacker.vp=0 attacker.opponent_vp=900 defender.vp=0 defender.opponent_vp=0"
    amendment.confirm(amended, revision=amendment.outcome(amended).revision)
    assert (war.state.initiative, war.state.drawn) == (before.initiative, before.drawn)
    assert (len(before.drawn), *war.el("Red")) == (2, before.units["Red"].el - 1)


def test_the_gm_can_end_it_early():
    verdict = a_battle().gm("end-campaign").state.verdict
    assert (verdict.winners, verdict.by_rule) == (("Red", "Gold"), False)


@pytest.mark.parametrize(("run", "players"), [(0, 4), (1, 3), (2, 8)])
def test_bots_play_all_eight_weeks(run, players):
    result = bots.play("endurance", first_seed=100, players=players, save=None, number=run)
    assert (result.finished, result.rounds) == (True, 8), result.ending


def test_the_demo_opens_on_a_week_of_battles_with_reports_owed():
    view = OpenCampaign(bots.demo_journal(RULES)).view("gm")
    assert view.scene.headline == "Week 5 of 8 · Battles"
    assert sorted(duty.done for duty in view.scene.details.duties) == [False, False, False, True]


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda war: war.units["Gold"].ledger.append(Posting(week=1, label="Test", change=-10)), "has EL"),
        (lambda war: setattr(war.units["Gold"], "place", "Juniper"), "shares Juniper"),
        (lambda war: setattr(war.units["Red"], "place", "Cedar"), "missing a unit"),
    ],
)
def test_a_broken_state_is_noticed(damage, fault):
    war = a_battle().state.draft()
    damage(war)
    assert fault in " ".join(RULES.all_faults(war))
