import pytest

from tests.campaigns import awaited
from tests.marks import clause
from tests.rules.ladder.builders import a_ladder, at_battle, briefed, concealed, refusal, result
from warassist.errors import BadInput, Refused


def fortified(face, bombard=False):
    campaign = at_battle()
    campaign.do("Blue", f"defend B1 static true {bombard}", dice=[face])
    return campaign


@clause("ladder/order-of-choices")
def test_the_attacker_may_change_their_mind_until_the_defender_chooses_and_the_dice_come_last():
    campaign = a_ladder("12")
    campaign.do("Red", "challenge B1 5+")
    asked = awaited(campaign, "Blue")[0].id
    campaign.do("Red", "attack B1 3+ true")
    assert campaign.state.games["B1"].night_roll is None
    assert "moved on" in str(refusal(campaign, "Blue", "defend B1 mobile", prompt=asked))
    campaign.do("gm", "defend B1 static true", dice=[3, 6])
    assert "Fortifications" in briefed(campaign, "defender")
    assert refusal(campaign, "Red", "attack B1").clause == "ladder/order-of-choices"
    assert refusal(campaign, "Blue", "defend B1 mobile").clause == "ladder/order-of-choices"


def test_each_side_makes_only_its_own_choices():
    assert "for Blue or the GM" in str(refusal(at_battle(), "Red", "defend B1 mobile"))
    assert "for Red or the GM" in str(refusal(at_battle(), "Blue", "attack B1 3+"))


@clause("ladder/night", "ladder/night-roll")
@pytest.mark.parametrize(
    ("night", "face", "dark"), [("5+", 4, False), ("5+", 5, True), ("3+", 2, False), ("3+", 3, True)]
)
def test_night_falls_on_the_roll_that_the_attacker_chose(night, face, dark):
    campaign = a_ladder("12")
    campaign.do("Red", f"challenge B1 {night}")
    campaign.do("gm", "defend B1 mobile", dice=[face])
    assert ("Night fighting" in briefed(campaign), "No night fighting" in briefed(campaign)) == (dark, not dark)


@clause("ladder/night-roll")
def test_with_no_choice_of_night_no_die_is_rolled():
    campaign = at_battle()
    with pytest.raises(BadInput, match="takes 0 dice"):
        campaign.do("gm", "defend B1 mobile", dice=[6])
    assert "Daylight" in briefed(campaign)


@clause("ladder/mobile", "ladder/posture")
def test_a_mobile_defender_reserves_heavy_support_and_gains_nothing():
    campaign = at_battle()
    assert refusal(campaign, "Blue", "defend B1 mobile true").clause == "ladder/posture"
    with pytest.raises(BadInput, match="Posture must be filled in"):
        campaign.do("Blue", "defend B1")
    campaign.do("Blue", "defend B1 mobile")
    assert list(briefed(campaign, "defender")) == ["Starts in reserve", "Unique characters"]
    assert briefed(campaign, "defender")["Starts in reserve"].text.startswith("All your Heavy Support.")


@clause("ladder/static")
def test_a_static_defender_sets_the_table_and_reserves_nothing():
    campaign = at_battle()
    campaign.do("Blue", "defend B1 static")
    text = briefed(campaign)["Static defence"].text
    for rule in "Blue places all the terrain and the first objective", "Blue deploys first", "Red has the first turn":
        assert rule in text
    assert "unless Blue seizes" in text
    assert "Starts in reserve" not in briefed(campaign, "defender")


@clause("ladder/reserves", "ladder/defences")
def test_the_costs_add_up_in_one_list_and_bind_only_the_chooser():
    campaign = fortified(1, bombard=True)
    reserves = briefed(campaign, "defender")["Starts in reserve"].text
    assert reserves.startswith("All your Elites and Fast Attack.")
    assert "limit on reserves" in reserves
    assert "Starts in reserve" not in briefed(campaign, "attacker")


@clause(
    "ladder/ammunition-store",
    "ladder/medicae-facility",
    "ladder/concealed-deployment",
    "ladder/booby-traps",
    "ladder/communications-tower",
    "ladder/fortifications",
    "ladder/defence-roll",
)
@pytest.mark.parametrize(
    ("face", "title", "effect"),
    [
        (1, "Ammunition Store", 'Your units within 12" of it can re-roll missed shots'),
        (2, "Medicae Facility", 'Your units within 12" of it have Feel No Pain'),
        (3, "Concealed Deployment", "4 numbered markers. Up to 3 units"),
        (4, "Booby Traps", "The attacker treats every piece of area terrain as dangerous"),
        (5, "Communications Tower", "ignore the penalties of night fighting"),
        (6, "Fortifications", "Aegis Defence Wall"),
    ],
)
def test_one_d6_gives_one_defence_for_this_battle_only(face, title, effect):
    campaign = fortified(face)
    assert effect in briefed(campaign, "defender")[title].text
    assert campaign.view().briefings[0].defender.points == 1000
    result(campaign, "B1", "defender")
    campaign.do("Blue", "pass")
    campaign.do("Green", "challenge B1")
    assert title not in briefed(campaign, "defender")


@clause("ladder/traps-and-tower")
def test_the_traps_are_on_the_attackers_side_of_the_page():
    assert "on a 1 or a 2" in briefed(fortified(4), "attacker")["Booby Traps"].text


@clause("ladder/traps-and-tower", "ladder/aerial-timing")
@pytest.mark.parametrize(("face", "dice", "lands"), [(5, [2, 3, 4, 4, 9], True), (6, [2], False)])
def test_a_tower_rerolls_the_reserve_roll_for_the_defenders_bombardment(face, dice, lands):
    campaign = fortified(face, bombard=True)
    campaign.do("Blue", "bombard B1", dice=dice)
    assert bool(campaign.state.tables["B1"].entries_of("Blue", "scatter")) is lands


@clause("ladder/aerial", "ladder/aerial-profile", "ladder/aerial-timing")
def test_both_sides_may_take_one_shot_each():
    campaign = a_ladder("12")
    campaign.do("Red", "challenge B1 bombard=true")
    assert refusal(campaign, "Red", "bombard B1").clause == "ladder/order-of-choices"
    campaign.do("Blue", "defend B1 mobile bombard=true")
    assert "before anything moves" in briefed(campaign, "attacker")["Aerial bombardment"].text
    assert briefed(campaign, "attacker")["Starts in reserve"].text.startswith("All your Fast Attack.")
    assert "scatters 2 + 5" in campaign.do("Red", "bombard B1", dice=[2, 5, 3])[1].text
    assert "does not arrive" in campaign.do("Blue", "bombard B1", dice=[2])[1].text
    assert "scatters 1 + 1" in campaign.do("Blue", "bombard B1", dice=[3, 1, 1, 12])[1].text
    assert [refusal(campaign, side, "bombard B1").clause for side in ("Red", "Blue")] == ["ladder/aerial-timing"] * 2


def test_a_shot_is_rolled_for_once_and_only_after_it_lands():
    campaign = fortified(6, bombard=True)
    blast = {"do": "blast", "hex": "B1", "targets": [{"name": "Levy", "models": 3}], "wounds_on": 2}
    assert "took no bombardment" in str(refusal(campaign, "Red", blast))
    assert "has not landed" in str(refusal(campaign, "Blue", blast))
    campaign.do("Blue", "bombard B1", dice=[6, 1, 1, 1])
    assert campaign.do("Blue", blast, dice=[1, 2, 6])[1].text.startswith("Levy takes 2 wounds")
    assert "has been rolled for" in str(refusal(campaign, "Blue", blast))


@clause("ladder/concealed-deployment")
def test_up_to_three_units_hide_at_four_markers_or_outflank():
    campaign = concealed()
    assert 'Initiative plus D6"' in briefed(campaign, "attacker")["Hidden units"].text
    for note, problem in ("A: 1; B: 1; C: 1; D: 1", "Up to 3 units"), ("A: 5", "no marker 5"), ("A", "as in: Snipers"):
        with pytest.raises((BadInput, Refused), match=problem):
            campaign.do("Blue", f'hide B1 "{note}"')
    campaign.do("Blue", 'hide B1 "Snipers: Marker 4; Scouts: OUTFLANK; Scouts: 4;"')
    expected = "It says: Snipers at marker 4, Scouts outflanking and Scouts at marker 4."
    assert briefed(campaign, "defender", "Blue")["Your note"].text == expected
    assert refusal(campaign, "Red", 'hide B1 "A: 1"').clause == "ladder/concealed-deployment"
    assert refusal(fortified(1), "Blue", 'hide B1 "A: 1"').clause == "ladder/concealed-deployment"


@clause("ladder/missions")
def test_a_mission_is_picked_or_rolled_from_the_gms_list_and_samples_are_labelled():
    campaign = at_battle()
    campaign.do("Red", "mission B1", dice=[2])
    assert briefed(campaign)["Mission"].text.startswith("The Toll Bridge (invented sample): ")
    campaign.do("gm", {"do": "set-list", "name": "missions", "rows": [{"name": "Ours"}]})
    assert refusal(campaign, "Blue", "mission B1 Theirs").clause == "ladder/missions"
    for command in "mission B1 ours", "mission B1":
        campaign.do("Blue", command)
        assert briefed(campaign)["Mission"].text == "Ours."


@clause("ladder/aerial")
def test_the_attacker_is_told_what_a_bombardment_costs_before_taking_it():
    preview = a_ladder().preview("Red", "challenge B1 bombard=true")
    assert "all Fast Attack in reserve" in preview.lines[-1].text
