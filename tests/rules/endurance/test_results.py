import pytest

from tests.marks import clause
from tests.rules.endurance.builders import a_battle, a_war

TO_ELM = {"fallback": "Elm"}


def cornered(**how):
    """Red has come from Dale through Elm to attack Blue in the Keep, which borders nothing else."""
    return a_war({"Red": "Dale", "Blue": "Keep"}, **how).move(Red="Elm Keep")


@clause("endurance/losses", "endurance/both-pay")
@pytest.mark.parametrize(
    ("outcome", "el"), [("draw", (9, 9)), ("win", (9, 8)), ("crush", (9, 7)), ("minor", (8, 9)), ("major", (7, 9))]
)
def test_both_pay_for_the_combat_and_the_loser_for_the_defeat(outcome, el):
    assert a_battle().settle("Dale", outcome, defender=TO_ELM).el("Red", "Blue") == el


@clause("endurance/losses")
def test_losses_are_itemised():
    war = a_battle().settle("Dale", "major")
    assert "Red: 10 EL, −1 combat, −2 major loss, leaves 7." in war.said()
    account = war.campaign.view().scene.printables.accounts[0]
    assert [(each.label, each.points) for each in account.postings] == [("Combat", -1), ("Major loss", -2)]


@clause("endurance/fallback", "endurance/last-location")
@pytest.mark.parametrize("outcome", ["draw", "minor", "major"])
def test_an_attacker_that_does_not_win_goes_back_one_step_and_the_defender_stays(outcome):
    war = a_battle().settle("Dale", outcome)
    assert (*war.places("Red", "Blue"), war.owner("Dale")) == ("Cedar", "Dale", "Blue")


@clause("endurance/retreat", "endurance/last-location")
def test_a_beaten_defender_is_asked_where_to_go_but_not_the_way_the_attacker_came():
    war = a_battle().settle("Dale", "win")
    assert war.awaited() == ["Blue"]
    assert war.refused("Blue", "fall-back Cedar") == war.refused("Blue", "fall-back Heath") == "endurance/retreat"
    war.do("Blue", "fall-back Ivy")
    assert (*war.places("Red", "Blue"), war.owner("Dale")) == ("Dale", "Ivy", "Red")


@clause("endurance/last-location")
def test_a_report_cannot_name_the_attackers_last_location():
    assert a_battle().refused("Blue", "report 0 0 fallback=Cedar") == "endurance/retreat"


@clause("endurance/retreat", "endurance/way-out")
def test_a_friend_blocks_a_retreat_and_enemy_ground_is_taken_by_one():
    war = a_war({"Red": "Cedar Ivy", "Blue": "Dale", "Green": "Elm"}).move(Red="Dale").settle("Dale", "win")
    assert (*war.places("Blue"), war.owner("Ivy")) == ("Ivy", "Blue")


@clause("endurance/no-fallback", "endurance/trapped")
@pytest.mark.parametrize(("outcome", "el"), [("win", 6), ("crush", 5)])
def test_a_trapped_defender_pays_two_more_and_throws_the_attacker_back(outcome, el):
    war = cornered().settle("Keep", outcome)
    assert war.el("Red", "Blue") == (9, el)
    assert (*war.places("Red", "Blue"), war.owner("Keep")) == ("Elm", "Keep", "Blue")


@clause("endurance/trapped", "endurance/last-stand")
def test_a_trapped_defender_that_is_removed_loses_the_place():
    war = cornered(el={"Blue": 4}).settle("Keep", "win")
    assert (*war.places("Red", "Blue"), war.owner("Keep")) == ("Keep", None, "Red")


@clause("endurance/removal", "endurance/spent")
@pytest.mark.parametrize(
    ("el", "outcome", "places", "owner"),
    [
        ({"Blue": 2}, "win", ("Dale", None), "Red"),
        ({"Red": 1}, "win", (None, "Elm"), "Blue"),
        ({"Red": 1, "Blue": 1}, "crush", (None, None), "Blue"),
        ({"Blue": 1}, "draw", ("Cedar", None), "Blue"),
        ({"Blue": 1}, "minor", ("Cedar", None), "Blue"),
        ({"Red": 3}, "major", (None, "Dale"), "Blue"),
    ],
)
def test_who_has_the_place_when_a_unit_is_spent(el, outcome, places, owner):
    war = a_battle(el=el).settle("Dale", outcome, defender=TO_ELM)
    assert (war.places("Red", "Blue"), war.owner("Dale")) == (places, owner)


@clause("endurance/fallback-taken")
def test_an_attacker_whose_last_step_is_taken_goes_to_its_start():
    war = a_war({"Red": "Birch", "Blue": "Dale", "Green": "Heath"}).move(Red="Cedar Dale", Green="Cedar")
    assert "A unit is in Cedar." in war.briefing("Dale")
    assert war.settle("Dale", "draw").places("Red") == ("Birch",)
    assert "Cedar is occupied, so Red falls back to Birch." in war.said()


@clause("endurance/fallback-taken")
def test_failing_its_start_it_goes_to_any_empty_neighbour():
    war = a_war({"Red": "Cedar", "Blue": "Dale", "Green": "Heath"}).move(Red="Dale", Green="Cedar")
    assert war.settle("Dale", "draw").awaited() == ["Red"]
    assert war.refused("Red", "fall-back Birch") == "endurance/fallback-taken"
    assert (*war.do("Red", "fall-back Ivy").el("Red"), war.owner("Ivy")) == (9, "Red")


def cut_off(**how):
    return a_war({"Red": "Elm", "Blue": "Keep", "Green": "Dale"}, **how).move(Red="Keep", Green="Elm")


@clause("endurance/fallback-taken")
def test_with_no_empty_neighbour_it_pays_two_and_goes_to_the_nearest_friendly_ground():
    war = cut_off().gm("set-owner Ash Red Test").gm("set-owner Heath Red Test").settle("Keep", "minor")
    assert (*war.el("Red"), *war.places("Red")) == (6, "Heath")


@clause("endurance/fallback-taken")
def test_with_no_friendly_ground_it_is_removed():
    assert cut_off().settle("Keep", "draw").places("Red", "Blue") == (None, "Keep")


@clause("endurance/resolution")
def test_attackers_fall_back_before_defenders_whichever_attack_came_first():
    """Green could only have gone to Elm, but Gold falls back to it first."""
    war = a_war({"Red": "Heath", "Gold": "Elm", "Green": "Juniper", "Blue": "Keep"})
    war.move(Red="Ivy Juniper", Gold="Keep").fight("Juniper", "win").settle("Keep", "draw")
    assert war.places("Gold", "Green", "Red") == ("Elm", "Juniper", "Ivy")
    assert war.el("Green") == (6,)


@clause("endurance/resolution")
def test_a_later_battles_removals_make_room_for_an_earlier_ones_retreat():
    war = a_war({"Red": "Ivy", "Gold": "Dale", "Green": "Juniper", "Blue": "Elm"}, el={"Gold": 1, "Blue": 1})
    war.move(Red="Juniper", Gold="Elm").fight("Juniper", "win").settle("Elm", "draw")
    assert (*war.places("Green"), *war.el("Green")) == ("Elm", 8)


def test_the_outlook_is_what_then_happens():
    war = cornered().fight("Keep", "crush")
    prospects = war.campaign.view().scene.details.outlook.prospects
    assert [(each.el_before, [p.change for p in each.postings]) for each in prospects] == [
        (10, [-1]),
        (10, [-1, -2, -2]),
    ]
    assert [each.unit for each in prospects] == list(war.gm("resolve").state.units.values())


def test_the_outlook_leaves_open_only_what_a_choice_can_change():
    """Blue chooses first, so Red is sure of Cedar. Where Blue goes could yet trap Green, and so throw Gold back."""
    war = a_war({"Red": "Birch", "Gold": "Heath", "Blue": "Cedar", "Green": "Ivy"})
    war.move(Red="Cedar", Gold="Ivy").fight("Cedar", "win").fight("Ivy", "win")
    prospects = war.campaign.view().scene.details.outlook.prospects
    assert [each.unit.name for each in prospects if not each.waits] == ["Red"]


def test_the_briefing_gives_the_stakes_and_the_ways_out():
    page = a_battle(el={"Red": 3}).briefing("Dale")
    assert "A win or a draw leaves it 2, a minor loss leaves it 1, and a major loss removes it." in page
    assert "Unless it wins, it falls back to Cedar." in page
    assert "it must leave for Elm or Ivy" in page
    assert "A gap under 100 is a draw, under 500 a minor loss" in page
    assert "nowhere to go" in cornered().briefing("Keep")
