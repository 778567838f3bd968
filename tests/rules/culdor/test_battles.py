import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks


def blues_hq_falls(war=None):
    war = red_attacks("I3", war)
    war.gm("result I3 attacker")
    return war


@clause("culdor/battle", "culdor/draws")
@pytest.mark.parametrize(("winner", "owner"), [("attacker", "Red"), ("defender", "Blue"), ("draw", "Blue")])
def test_a_hex_changes_hands_only_if_the_attacker_wins(winner, owner):
    war = red_attacks("G7")
    war.gm(f"result G7 {winner}")
    assert war.owner("G7") == owner


@clause("culdor/battle")
def test_a_players_report_counts_once_the_opponent_accepts_it():
    war = red_attacks("G7")
    assert not war.allows("Green", "result G7 attacker")
    war.do("Red", "result G7 attacker")
    assert war.owner("G7") == "Blue"
    assert not war.allows("Red", "accept", report="the battle at G7")
    war.do("Blue", "accept", report="the battle at G7")
    assert war.owner("G7") == "Red"


@clause("culdor/battle")
def test_there_is_no_result_without_a_battle():
    assert a_war().impossible("gm", "result G7 attacker") == "culdor/battle"


@clause("culdor/battle-size")
def test_an_ordinary_battle_starts_at_2000_points_and_either_side_may_enter_other_terms():
    war = red_attacks("G7")
    assert war.briefing().size == 2000
    war.do("Red", "terms G7 size=1250")
    war.do("Blue", "terms G7 mission=Ambush")
    assert (war.briefing().attacker.points, war.briefing().defender.points) == (1250, 1250)
    assert "Mission: Ambush." in war.conditions()


@clause("culdor/hex-terms")
def test_the_gm_may_give_a_hex_its_own_size_and_mission():
    war = a_war()
    war.gm("ground G7 size=750 mission=Ambush")
    red_attacks("G7", war)
    assert war.briefing().size == 750
    assert "Mission: Ambush." in war.conditions()


@clause("culdor/base-battles")
def test_a_battle_for_a_facility_is_2000_points_whatever_the_hexs_terms():
    war = a_war()
    war.gm("ground I2 size=750")
    red_attacks("I2", war)
    assert war.briefing().size == 2000
    assert war.forbidden("Blue", "terms I2 size=1500") == "culdor/base-battles"
    assert war.allows("Blue", "terms I2 size=2000 mission=Ambush")


@clause("culdor/base-battles", "culdor/gm")
def test_a_base_battle_whose_size_was_overridden_can_go_back_to_2000():
    war = red_attacks("I2")
    war.overrule("terms I2 size=1500")
    assert "The size is fixed" not in war.conditions()
    war.do("Blue", "terms I2 size=2000")
    assert war.briefing().size == 2000


@clause("culdor/hq-size")
def test_only_the_defender_of_an_hq_chooses_its_size():
    war = red_attacks("I3")
    assert not war.allows("Red", "terms I3 size=1000")
    war.do("Blue", "terms I3 size=1000")
    assert (war.briefing().attacker.points, war.briefing().defender.points) == (1000, 1600)


@clause("culdor/unplayed", "culdor/initiative-modifiers")
@pytest.mark.parametrize(
    ("ruling", "owner", "reds_bonus"),
    [("defender-forfeits", "Red", 1), ("attacker-forfeits", "Blue", -1), ("draw", "Blue", 0), ("void", "Blue", 0)],
)
def test_the_gm_rules_on_an_unplayed_battle_and_nobody_gains_xp(ruling, owner, reds_bonus):
    war = red_attacks("G7")
    war.do("Red", "name hero Scout")
    war.do("Red", "tally G7 Scout", rounds=["kill"])
    assert not war.allows("Red", f"unplayed G7 {ruling}")
    war.gm(f"unplayed G7 {ruling}")
    assert (war.owner("G7"), war.state.players["Red"].named("Scout").xp) == (owner, 0)
    assert war.initiative_bonuses() == {"Red": reds_bonus, "Blue": -reds_bonus, "Green": 0}


@clause("culdor/hq-falls")
def test_a_player_whose_hq_falls_is_out_and_play_waits_for_the_others_to_agree():
    war = blues_hq_falls()
    assert war.state.in_play == ["Red", "Green"]
    assert war.impossible("Green", "expand K9") == "culdor/hq-falls"
    war.gm("play-on")
    assert war.whose_turn == "Green"
    assert war.impossible("Blue", "expand I5") == "culdor/hq-falls"


@clause("culdor/hq-falls")
def test_a_player_who_is_out_neither_counters_nor_rolls_initiative():
    war = blues_hq_falls()
    war.gm("play-on")
    war.end_round()
    war.gm("initiative", dice=[6, 1])
    war.do("Red", "raid G7")
    assert war.awaited().seats == ("Green",)
    assert war.impossible("Blue", "counter") == "culdor/hq-falls"


@clause("culdor/fallen-land")
def test_the_captor_gets_the_hq_hex_and_the_rest_goes_neutral():
    war = a_war()
    war.give("Blue", "G7 C2")
    blues_hq_falls(war)
    assert [war.owner(hex) for hex in ("I3", "I2", "G7", "C2")] == ["Red", None, None, None]


@clause("culdor/fallen-land")
def test_neutral_land_keeps_its_bx_types_and_its_stories_stay_won():
    war = a_war(stories="K9")
    war.give("Blue", "K9")
    war.give_bx("Blue", "station", "I5")
    war.do("Blue", "build I5 tower")
    blues_hq_falls(war).gm("play-on")
    war.do("Green", "expand K9")
    war.do("Green", "raid I5")
    assert (war.state.sites["I5"].kind, war.state.sites["I5"].build) == ("station", None)
    assert war.vp("Green") == 7 + 3 + 3


@clause("culdor/fallen-land")
def test_if_the_others_stop_the_vp_leader_among_them_wins():
    war = a_war()
    war.award("Blue", 40)
    war.award("Green", 2)
    blues_hq_falls(war).gm("end-campaign")
    assert (war.state.verdict.winners, war.state.verdict.clause) == (("Green",), "culdor/fallen-land")


@clause("culdor/fallen-land")
def test_the_last_hq_standing_wins_outright():
    war = a_war(players=2)
    war.award("Blue", 40)
    assert blues_hq_falls(war).state.verdict.winners == ("Red",)


@clause("culdor/captured-facilities")
@pytest.mark.parametrize("reading", ["denial", "replacement"])
def test_a_captured_hq_is_no_spare_life(reading):
    war = blues_hq_falls(a_war(players=4, captured_facilities=reading))
    war.gm("play-on")
    war.do("Green", "raid C3")
    war.gm("result C3 attacker")
    assert war.state.in_play == ["Green", "Gold"]


@clause("culdor/captured-facilities")
def test_a_captured_hq_gives_no_defence_and_losing_it_puts_nobody_out():
    war = blues_hq_falls()
    war.gm("play-on")
    war.do("Green", "raid I3")
    assert war.briefing().defender.points == 2000
    assert "Home ground" not in war.items("Red")
    war.gm("result I3 attacker")
    assert war.state.in_play == ["Red", "Green"]
