from dataclasses import replace
from itertools import permutations

import pytest

from tests.marks import clause
from tests.rules.endurance.builders import a_battle, a_war, unpriced
from warassist.errors import BadInput

ARMY = {"points": 995, "units": ["Pikemen, 10 models"]}


def reported(red, blue, **house_rules):
    return a_battle(**house_rules).do("Red", f"report {red}").do("Blue", f"report {blue}")


def unassigned():
    war = a_war({"Red": "Birch", "Gold": "Heath", "Blue": "Cedar", "Green": "Ivy"}, game_size=750)
    return war.do("Red", "move Cedar").do("Gold", "move Ivy")


@clause("endurance/assignment")
def test_the_gm_assigns_every_battle_at_once_or_one_at_a_time():
    war = unassigned()
    assert war.refused("Red", "report 1 0") == "endurance/assignment"
    war.gm("assign Ambush 2000 cedar").gm("assign Siege")
    assert [(battle.mission, battle.size) for battle in war.state.battles] == [("Ambush", 2000), ("Siege", 750)]
    assert [(each.attacker.points, each.defender.points) for each in war.campaign.view().briefings] == [
        (2000,) * 2,
        (750,) * 2,
    ]


@clause("endurance/missions")
def test_sample_missions_are_labelled_and_the_gms_own_are_not():
    war = unassigned().gm('assign "dawn raid" place=Cedar')
    assert "Dawn Raid" in war.briefing("Cedar")
    assert "(invented sample)" in war.said()
    war.gm({"do": "set-list", "name": "missions", "rows": [{"name": "Relic", "text": "Page 12."}]}).gm("assign Relic")
    assert "Mission: Relic: Page 12" in war.briefing("Ivy")


@clause("endurance/comparison", "endurance/reports")
def test_two_crushing_wins_are_a_stalemate():
    war = reported("1000 100", "950 0")
    assert war.result("Dale") == ("draw", None)
    assert "Red scored 1000 to 100, a margin of +900." in war.said()
    assert "The gap is 50." in war.said()


@clause("endurance/comparison")
@pytest.mark.parametrize(("comparison", "loser"), [("margin", "attacker"), ("own-vp", "defender")])
def test_margins_and_own_vp_can_name_different_winners(comparison, loser):
    assert reported("800 900", "600 400", comparison=comparison).result("Dale") == ("minor", loser)


@clause("endurance/bands")
@pytest.mark.parametrize(("gap", "band"), [(99, "draw"), (100, "minor"), (499, "minor"), (500, "major")])
def test_the_sample_bands_are_a_tenth_and_a_half_of_the_game(gap, band):
    assert reported(f"{gap} 0", "0 0").result("Dale")[0] == band


@clause("endurance/bands")
def test_low_scores_bring_a_warning_until_the_bands_are_in_vp():
    assert "nearly always draw" in reported("85 40", "50 50").said()
    rows = [{"loss": "major", "gap": 40, "measure": "vp"}, {"loss": "minor", "gap": 10, "measure": "vp"}]
    war = a_battle().gm({"do": "set-list", "name": "bands", "rows": rows})
    assert war.do("Red", "report 85 40").do("Blue", "report 50 50").result("Dale") == ("major", "defender")
    assert "nearly always" not in war.said()
    assert "invented sample" not in war.said()


@pytest.mark.parametrize(("major", "fault"), [({"gap": 10}, "wider gap"), ({"gap": 50, "measure": "vp"}, "same way")])
def test_bands_that_make_no_sense_are_refused(major, fault):
    rows = [{"loss": "minor", "gap": 10}, {"loss": "major", **major}]
    with pytest.raises(BadInput, match=fault):
        a_war().gm({"do": "set-list", "name": "bands", "rows": rows})


@clause("endurance/head-to-head")
def test_one_game_between_the_two_counts_once():
    assert reported("700 400 true", "400 700 true").result("Dale") == ("minor", "defender")
    war = reported("700 400", "400 700")
    assert war.result("Dale") == ("major", "defender")
    assert "These look like one game." in war.said()


@clause("endurance/head-to-head")
def test_reports_of_one_game_that_disagree_go_to_the_gm():
    war = reported("700 400 true", "450 700 true")
    assert (war.result("Dale"), war.awaited()) == (None, ["gm"])
    war.gm("reports Dale defender.vp=400 defender.opponent_vp=700 defender.head_to_head=true")
    assert war.result("Dale") == ("minor", "defender")


@clause("endurance/sealed-reports")
def test_a_report_is_sealed_and_can_be_replaced_until_the_other_is_in():
    war = a_battle().do("Red", "report 123 0").do("Red", "report 876 0")
    assert "876" in war.log("Red")
    for seat in "gm", "public", "Gold", "Blue":
        assert "876" not in war.log(seat) + repr(war.campaign.view(seat))
    assert "876" not in war.previewed("Blue", "report 0 0") + war.previewed("gm", "report 0 0 player=Blue")
    assert war.do("Blue", "report 0 0").result("Dale") == ("major", "defender")
    assert war.refused("Blue", "report 900 0") == "endurance/sealed-reports"


@clause("endurance/sealed-reports")
def test_the_gm_enters_an_emailed_report_without_seeing_the_sealed_one():
    war, emailed = a_battle().do("Red", "report 876 0"), "reports Dale defender.vp=800 defender.opponent_vp=0"
    assert "876" not in war.previewed("gm", emailed)
    assert "draw" not in war.previewed("gm", emailed)
    assert war.gm(emailed).result("Dale") == ("draw", None)


def test_the_gm_corrects_a_result_before_the_week_is_resolved():
    assert reported("900 0", "0 0").fight("Dale", "minor").result("Dale") == ("minor", "attacker")


@clause("endurance/same-game")
def test_a_game_of_another_size_waits_for_the_gm():
    war = reported("900 0 size=500", "0 0 size=1000 mission=skirmish")
    assert (war.result("Dale"), war.awaited()) == (None, ["gm"])
    assert war.gm("judge-game Dale Red false").awaited() == ["Red"]
    war.do("Red", "report 200 0 mission=Siege").gm("judge-game Dale Red")
    assert war.result("Dale") == ("minor", "defender")


@clause("endurance/same-game")
def test_the_mission_stands_once_a_game_has_been_reported():
    assert a_battle().do("Red", "report 1 0").refused("gm", "assign Siege 500 Dale") == "endurance/same-game"


@clause("endurance/lists")
def test_lists_are_recorded_and_missing_ones_only_warn():
    war = a_battle().do("Blue", {"do": "attach-list", "battle": "Dale", "side": "Blue", "army": ARMY})
    war.do("Red", {"do": "report", "vp": 200, "opponent_vp": 0, "army": ARMY, "opponent_army": ARMY})
    war.do("Blue", "report 0 0")
    assert "on record for Red (995 points), Red's opponent (995 points) and Blue (995 points)." in war.said()
    assert "There is no army list for Blue's opponent." in war.said()
    assert war.result("Dale") == ("minor", "defender")


@clause("endurance/missed-report")
@pytest.mark.parametrize(
    ("ruling", "el", "red_ends"),
    [
        ("attacker-forfeits", (7, 9), "Cedar"),
        ("attacker-forfeits loss=minor", (8, 9), "Cedar"),
        ("defender-forfeits", (9, 7), "Dale"),
        ("draw", (9, 9), "Cedar"),
        ("void", (10, 10), "Cedar"),
    ],
)
def test_the_gms_ruling_on_a_battle_that_is_not_reported(ruling, el, red_ends):
    war = a_battle()
    assert war.refused("gm", "resolve") == "endurance/resolution"
    assert war.refused("Red", "unplayed Dale defender-forfeits") is None
    war.gm(f"unplayed Dale {ruling}").gm("resolve")
    assert (war.el("Red", "Blue"), *war.places("Red")) == (el, red_ends)


@clause("endurance/missed-report")
def test_a_forfeit_with_both_reports_missing_is_warned_against():
    war = a_battle()
    assert "usually ruled a draw" in war.previewed("gm", "unplayed Dale defender-forfeits")
    assert "usually" not in war.do("Red", "report 1 0").previewed("gm", "unplayed Dale defender-forfeits")


@clause("endurance/missed-report")
def test_more_time_is_noted_and_other_reports_still_come_in():
    war = unassigned().gm("assign Siege").gm("extend Cedar blue Tuesday").fight("Ivy", "draw")
    assert war.awaited() == ["Red", "Blue"]
    assert [duty.note for duty in war.campaign.view().scene.details.duties if duty.players == ("Blue",)] == [
        "due Tuesday"
    ]


def test_a_report_leaves_the_opponents_prompt_and_the_gms_forms_as_they_were():
    def forms(war):
        """The default for a missed deadline is left out, since it goes by who else is still awaited."""
        prompts = (prompt for seat in ("Blue", "gm") for prompt in war.campaign.view(seat).prompts)
        return [replace(prompt, default=None) for prompt in prompts if "Red" not in prompt.seats]

    assert unpriced(forms(a_battle().do("Red", "report 1 0"))) == forms(a_battle())


@clause("endurance/resolution")
def test_reports_in_any_order_give_one_outcome():
    """Both defenders lose, and both want Dale. It goes to Blue, who was attacked first."""
    reports = {
        "Red": "report 900 0",
        "Blue": "report 0 0 fallback=Dale second_fallback=Heath",
        "Gold": "report 200 0",
        "Green": "report 0 0 fallback=Dale second_fallback=Juniper",
    }
    endings = []
    for order in permutations(reports):
        war = unassigned().gm("assign Siege 1000")
        for player in order:
            war.do(player, reports[player])
        endings.append((war.gm("resolve").state.saved(), war.said()))
    assert all(ending == endings[0] for ending in endings)
    assert war.places("Red", "Gold", "Blue", "Green") == ("Cedar", "Ivy", "Dale", "Juniper")
    assert war.el("Red", "Gold", "Blue", "Green") == (9, 9, 7, 8)
    assert "Green's first choice, Dale, is taken." in war.said()


@pytest.mark.parametrize(("more", "shown"), [("head_to_head=true", "Blue"), ("opponent=Orks", "Orks")])
def test_a_players_receipt_says_whom_they_reported_playing(more, shown):
    assert f"7 VP to 3, against {shown}." in a_battle().do("Red", f"report 7 3 {more}").said("Red")
