import pytest

from tests.marks import clause
from tests.rules.vogen.builders import ARBITES, HQ, a_street, a_war

NO_ATTACKER, HAS_ATTACKER = 1, 4


@clause("vogen/battle", "vogen/assault")
@pytest.mark.parametrize("winner", ["Red", "Blue"])
def test_the_winner_of_an_assault_has_the_territory(winner):
    table = a_war(Blue="Bastion").turn(Red="Bastion")
    assert table.briefing("Bastion").label == "Bastion: Red v Blue"
    table.result("Bastion", winner)
    assert table.owner("Bastion") == winner


@clause("vogen/draw")
def test_a_draw_takes_off_both_pins_even_the_holders_and_the_briefing_warns_of_it():
    table = a_war(Blue="Bastion").turn(Red="Bastion", Gold="Mint", Green="Mint")
    assert "both pins off, Blue's too" in table.items("Bastion")["At stake"].text
    table.result("Bastion", "draw")
    table.result("Mint", "draw")
    assert (table.owner("Bastion"), table.owner("Mint")) == (None, None)


@clause("vogen/assault")
def test_the_reveal_is_sorted_and_flags_a_player_with_several_games():
    table = a_war(Blue=["Bastion", "Mint"]).seal(Red="Bastion", Gold="Mint", Blue=HQ, Green="Treasury")
    assert table.do("gm", "reveal") == (
        "The pins of turn 1 are revealed. Free claim: Green takes Treasury (15½ VP). "
        "Assault: Red attacks Blue at Bastion. Assault: Gold attacks Blue at Mint. "
        f"Garrison game: Blue faces the Imperial garrison of {HQ}. Blue has 3 games to play."
    )


@clause("vogen/crossed")
def test_crossed_attacks_are_two_games_and_both_can_win():
    table = a_war(a_street(*"ABCDEF"), Red="A", Blue="B", Gold="D", Green="F").turn(Red="B", Blue="A")
    table.result("A", "Blue")
    table.result("B", "Red")
    assert (table.owner("A"), table.owner("B"), len(table.war.in_play)) == ("Blue", "Red", 4)


@clause("vogen/meeting", "vogen/meeting-details")
def test_a_meeting_engagement_has_escalation_and_no_dots_or_holders_perk():
    table = a_war().turn([NO_ATTACKER], Red="Gun Towers", Blue="Gun Towers")
    assert "Escalation" in table.items("Gun Towers")
    assert table.items("Gun Towers", "Red") == table.items("Gun Towers", "Blue") == {}
    assert set(table.items("Gun Towers", near_misses=True)) == {"2 fortification dots", "Preliminary Bombardment"}
    table.result("Gun Towers", "blue")
    assert table.owner("Gun Towers") == "Blue"


@clause("vogen/meeting-details")
def test_a_meeting_rolls_off_if_its_mission_has_an_attacker():
    table = a_war().turn([HAS_ATTACKER, 3, 3, 2, 5], Red="Mint", Blue="Mint")
    assert table.briefing("Mint").attacker.name == "Blue"
    assert table.briefing("Mint").attacker.role.startswith("Attacker by the roll-off")


@clause("vogen/mission", "vogen/missions")
def test_the_mission_is_rolled_on_a_list_whose_samples_are_labelled():
    table = a_war(Blue="Bastion").turn([2], Red="Bastion")
    assert "Mission: The Tallest Tower (invented sample)" in table.items("Bastion")
    assert "Escalation" not in table.items("Bastion")


@clause("vogen/missions")
def test_the_gm_replaces_the_list_and_a_briefing_that_is_out_keeps_its_mission():
    table = a_war(Blue="Bastion").turn([6], Red="Bastion")
    before = table.briefing("Bastion")
    table.do("gm", {"do": "set-list", "name": "missions", "rows": [{"name": "Ours"}, {"name": "Theirs"}]})
    assert table.briefing("Bastion") == before
    table.result("Bastion", "Blue")
    assert "Mission: Theirs" in table.turn([2], Red="Bastion").items("Bastion")
    assert "1D2 for the mission at Bastion" in table.log()


@clause("vogen/mission", "vogen/missions")
def test_the_gms_size_stands_until_both_players_agree_on_another():
    table = a_war(Blue="Bastion", house_rules={"points": 1000, "level": "alpha"}).turn(Red="Bastion")
    table.do("Red", "agree Bastion 750 omega")
    assert table.items("Bastion")["Size"].text == "1000 points, alpha level."
    table.do("Blue", 'accept "the size at Bastion"')
    assert table.items("Bastion")["Size"].text == "750 points, omega level."


def test_a_players_result_counts_once_the_opponent_accepts_it():
    table = a_war(Blue="Bastion").turn(Red="Bastion")
    assert "That is for Red, Blue or the GM" in str(table.refusal("Gold", "result Bastion Red"))
    assert "must be Red, Blue or draw" in str(table.refusal("Red", "result Bastion Gold"))
    table.do("Red", "result bastion Red")
    assert table.owner("Bastion") == "Blue"
    table.do("Blue", 'accept "the game at Bastion"')
    assert table.owner("Bastion") == "Red"


@clause("vogen/unplayed")
@pytest.mark.parametrize(
    ("ruling", "owner"),
    [("attacker-forfeits", "Blue"), ("defender-forfeits", "Red"), ("draw", None), ("void", "Blue")],
)
def test_an_unplayed_game_holds_the_turn_open_until_the_gm_rules(ruling, owner):
    table = a_war(Blue=["Bastion", "Mint"]).turn(Red="Bastion", Gold="Mint")
    table.result("Mint", "Gold")
    assert table.war.turn == 1
    table.do("gm", f"unplayed Bastion {ruling}")
    assert (table.owner("Bastion"), table.war.turn) == (owner, 2)


@clause("vogen/garrisons", "vogen/garrison-game")
@pytest.mark.parametrize("place", [HQ, ARBITES])
@pytest.mark.parametrize(("winner", "owner"), [("Red", "Red"), ("garrison", None), ("draw", None)])
def test_only_a_win_takes_a_garrison(place, winner, owner):
    table = a_war().turn(Red=place)
    assert table.owner(place) is None
    table.do("Blue", {"do": "stand-in", "game": place, "who": "Green"})
    table.result(place, winner)
    assert table.owner(place) == owner
    assert table.vp()["Green"] == 0.5


@clause("vogen/garrison-game")
def test_the_other_side_names_the_stand_in_and_the_garrison_has_the_dots():
    table = a_war().turn(Red=ARBITES)
    assert table.prompt("Blue", "stand-in").seats == ("Blue", "Green")
    assert "That is for Blue, Green or the GM" in str(table.refusal("Red", f'stand-in "{ARBITES}" Blue'))
    assert table.refusal("Blue", f'stand-in "{ARBITES}" Gold').clause == "vogen/garrisons"
    table.do("Green", f'stand-in "{ARBITES}" Blue')
    assert table.briefing(ARBITES).defender.role == "Played by Blue"
    assert "2 stratagems from fortifications" in table.items(ARBITES, "Imperial garrison")


@clause("vogen/garrison-returns")
def test_a_held_hq_has_no_garrison_and_it_returns_when_nobody_holds_it():
    table = a_war(Blue=HQ).turn(Red=HQ)
    table.result(HQ, "Red")
    assert table.owner(HQ) == "Red"
    table.turn(Blue=HQ).result(HQ, "draw")
    assert table.turn(Red=HQ).briefing(HQ).defender.name == "Imperial garrison"


@clause("vogen/garrison-meeting")
def test_two_who_enter_a_garrison_fight_each_other_and_the_winner_fights_it():
    table = a_war().turn(Red=HQ, Blue=HQ)
    table.do("Blue", f'result "{HQ}" Blue')
    table.result(HQ, "Blue")
    assert (table.owner(HQ), table.war.reports) == (None, {})
    second = f"{HQ} (garrison)"
    assert "Escalation" not in table.items(second)
    table.result(second, "Blue")
    assert table.owner(HQ) == "Blue"


@clause("vogen/garrison-meeting")
def test_a_drawn_meeting_at_a_garrison_ends_there():
    table = a_war().turn(Red=HQ, Blue=HQ)
    table.result(HQ, "draw")
    assert (table.owner(HQ), table.war.turn) == (None, 2)
