import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks


def red_names(rank, xp=0):
    war = a_war()
    war.do("Red", f"name {rank} Scout")
    war.gm(f"add-xp Scout {xp}", player="Red", reason="Set-up.")
    return war


def scout(war):
    return war.state.players["Red"].named("Scout").levelled(war.state.house_rules)


def deeds(rounds="", survived=True, player="Red", name="Scout"):
    return [{"player": player, "name": name, "rounds": rounds.split(), "survived": survived}]


@clause("culdor/characters")
@pytest.mark.parametrize("rank", ["commander", "named-commander"])
def test_a_player_only_ever_has_one_commander_of_either_kind(rank):
    war = red_names(rank)
    war.award("Red", 50)
    war.end_round()
    war.gm("next-stage")
    assert war.forbidden("Red", "name commander Marshal") == "culdor/characters"
    assert war.forbidden("Red", "name named-commander Marshal") == "culdor/characters"


@clause("culdor/characters")
def test_two_of_a_players_characters_cannot_share_a_name():
    assert red_names("hero").impossible("Red", "name commander SCOUT") == "culdor/characters"


@clause("culdor/new-heroes")
def test_each_stage_adds_one_hero_up_to_three():
    war = a_war()
    war.award("Red", 100)
    for stage in 1, 2, 3:
        war.do("Red", f"name hero Hero{stage}")
        assert war.forbidden("Red", "name hero Spare") == "culdor/new-heroes"
        if stage < 3:
            war.end_round()
            war.gm("next-stage")
            war.begin_round()
    assert [each.name for each in war.state.players["Red"].characters] == ["Hero1", "Hero2", "Hero3"]


@clause("culdor/armies")
def test_a_character_that_a_player_creates_comes_from_a_main_army():
    war = a_war(red={"main_armies": "Reavers, Raptors"})
    assert war.forbidden("Red", "name hero Scout Wardens") == "culdor/armies"
    assert war.forbidden("Red", "name commander Scout Wardens") == "culdor/armies"
    assert war.allows("Red", "name hero Scout raptors")
    assert war.allows("Red", "name named-commander Scout Wardens")


@clause("culdor/armies")
def test_a_created_character_with_no_army_given_joins_the_first_main_army():
    war = a_war(red={"main_armies": "Reavers, Raptors"})
    war.do("Red", "name hero Scout")
    assert scout(war).army == "Reavers"


@clause("culdor/xp", "culdor/xp-per-round")
@pytest.mark.parametrize(
    ("rounds", "survived", "winner", "xp"),
    [
        ("kill", False, "defender", 3),
        ("assist", False, "defender", 1),
        ("", True, "defender", 5),
        ("", True, "draw", 5),
        ("", False, "attacker", 5),
        ("kill none assist kill assist", True, "attacker", 3 + 1 + 3 + 1 + 5 + 5),
    ],
)
def test_a_kill_round_earns_3_an_assist_round_1_surviving_5_and_winning_5(rounds, survived, winner, xp):
    war = red_attacks("G7", red_names("hero"))
    war.gm(f"result G7 {winner}", deeds=deeds(rounds, survived))
    assert scout(war).xp == xp


@clause("culdor/xp-per-round")
def test_only_a_fielded_character_earns():
    war = red_attacks("G7", red_names("hero"))
    war.do("Blue", "name hero Warden")
    war.gm("result G7 defender", deeds=deeds(player="Blue", name="Warden"))
    assert (scout(war).xp, war.state.players["Blue"].named("Warden").xp) == (0, 10)


@clause("culdor/xp")
def test_nobody_earns_twice_or_from_another_players_battle():
    war = red_attacks("G7", red_names("hero"))
    war.do("Green", "name hero Seer")
    assert war.impossible("gm", "result G7 draw", deeds=deeds() + deeds(name="scout")) == "culdor/xp"
    assert war.impossible("gm", "result G7 draw", deeds=deeds(player="Green", name="Seer")) == "culdor/battle"
    assert war.impossible("gm", "result G7 draw", deeds=deeds(name="Stranger")) == "culdor/characters"


@clause("culdor/xp-per-round")
def test_the_result_form_starts_from_the_latest_tally():
    war = red_attacks("G7", red_names("hero"))
    war.do("Red", "tally G7 Scout", rounds=["assist"])
    war.do("Red", "tally G7 Scout", rounds=["kill", "assist"])
    war.gm("result G7 defender", deeds=war.offers("result")[0].given["deeds"])
    assert (scout(war).xp, war.warnings()) == (3 + 1 + 5, [])


@clause("culdor/xp-per-round")
def test_a_result_that_leaves_out_a_tallied_character_warns_that_they_earn_nothing():
    war = red_attacks("G7", red_names("hero"))
    war.do("Red", "tally G7 Scout", rounds=["kill"])
    war.gm("result G7 attacker")
    assert (scout(war).xp, war.warnings()) == (0, ["culdor/xp-per-round"])


@clause("culdor/levels")
@pytest.mark.parametrize(("xp", "level"), [(20, 2), (50, 3), (90, 4), (150, 5)])
def test_levels_come_at_20_50_90_and_150_xp(xp, level):
    assert [scout(red_names("commander", total)).level for total in (xp - 1, xp)] == [level - 1, level]


@clause("culdor/characters", "culdor/abilities")
def test_a_hero_stops_at_level_4_and_keeps_the_idle_xp():
    hero = scout(red_names("hero", 200))
    assert (hero.level, hero.xp, hero.upgrades) == (4, 200, ["+1 Wound"])


@clause("culdor/abilities")
@pytest.mark.parametrize(
    ("rank", "abilities"),
    [("commander", [1, 2, 3, 4, 5]), ("named-commander", [0, 1, 1, 2, 3]), ("hero", [0, 1, 2, 3, 3])],
)
def test_each_rank_gains_abilities_at_its_own_levels(rank, abilities):
    assert [scout(red_names(rank, xp)).abilities_due for xp in (0, 20, 50, 90, 150)] == abilities


@clause("culdor/abilities")
def test_an_ability_is_chosen_once_and_printed_in_the_briefing():
    war = red_names("hero", 20)
    war.do("Red", "ability Scout Swift")
    assert war.forbidden("Red", "ability Scout Hardy") == "culdor/abilities"
    assert red_attacks("G7", war).items("Red")["Scout"].text == "Level 2 Hero, 20 XP. Has Swift (invented sample)."


@clause("culdor/levels", "culdor/abilities")
@pytest.mark.parametrize("rank", ["commander", "named-commander"])
def test_level_3_adds_a_wound_and_level_5_another_with_leadership_and_an_aura(rank):
    assert [scout(red_names(rank, xp)).upgrades for xp in (49, 50, 150)] == [
        [],
        ["+1 Wound"],
        ["+2 Wounds", "Leadership 10", "aura: re-roll all hits"],
    ]


@clause("culdor/levels")
def test_level_4_brings_one_choice_of_attacks_ws_or_bs():
    assert red_names("hero", 89).forbidden("Red", "stat Scout ws") == "culdor/levels"
    war = red_names("hero", 90)
    war.do("Red", "stat Scout ws")
    assert scout(war).upgrades == ["+1 Wound", "+1 WS"]
    assert war.forbidden("Red", "stat Scout attacks") == "culdor/levels"


@clause("culdor/abilities")
def test_one_battle_can_bring_two_levels():
    war = red_attacks("G7", red_names("hero", 19))
    war.gm("result G7 attacker", deeds=deeds("kill " * 7))
    assert (scout(war).xp, scout(war).level) == (50, 3)
    assert "reaches level 2" in war.said()
    assert "reaches level 3" in war.said()


@clause("culdor/unavailable")
def test_a_slain_character_can_fight_the_next_battle():
    war = red_attacks("G7", red_names("hero"))
    war.gm("result G7 defender", deeds=deeds(survived=False))
    war.do("Blue", "raid C2")
    assert war.allows("gm", "result C2 draw", deeds=deeds())


@clause("culdor/unavailable")
def test_a_character_marked_unavailable_sits_out_until_the_gm_says_otherwise():
    war = red_attacks("G7", red_names("hero"))
    war.gm("availability Scout false", player="Red", reason="Captured.")
    assert "No Scout" in war.items("Red")
    assert war.offers("result")[0].given["deeds"] == []
    assert war.forbidden("gm", "result G7 draw", deeds=deeds()) == "culdor/unavailable"
    war.gm("availability Scout true", player="Red", reason="Rescued.")
    assert war.allows("gm", "result G7 draw", deeds=deeds())


@clause("culdor/unavailable", "culdor/hq-defence")
def test_at_an_hq_both_sides_field_their_unavailable_characters():
    war = red_attacks("I3", red_names("hero"))
    war.do("Blue", "name hero Scout")
    for player in "Red", "Blue":
        war.gm("availability Scout false", player=player, reason="Wounded.")
    assert war.allows("gm", "result I3 draw", deeds=deeds() + deeds(player="Blue"))


@clause("culdor/abilities")
def test_an_ability_that_a_character_has_is_not_suggested_again_and_brings_a_warning():
    war = red_names("hero", 50)
    first, *others = (choice.value for choice in war.offers("ability")[0].fields[0].choices)
    war.do("Red", "ability Scout", ability=first)
    assert war.warnings() == []
    assert [choice.value for choice in war.offers("ability")[0].fields[0].choices] == others
    war.do("Red", "ability Scout", ability=first.upper())
    assert war.warnings() == ["culdor/abilities"]


@pytest.mark.parametrize("battles", ["strict", "batched"])
def test_whoever_must_accept_a_report_sees_every_deed_though_the_prize_waits_for_a_die(battles):
    war = a_war(bx="G7", battles=battles)
    for player in "Red", "Blue":
        war.do(player, "name hero Scout")
    war.do("Red", "raid G7")
    war.do("Blue", "counter")
    deeds = [
        {"player": "Red", "name": "Scout", "rounds": ["kill", "assist"], "survived": False},
        {"player": "Blue", "name": "Scout", "rounds": [], "survived": True},
    ]
    war.do("Red", "result G7 attacker", deeds=deeds)
    shown = " ".join(note.text for note in war.awaited().notes)
    assert "Red beats Blue at G7" in shown
    assert "Red's Scout gains 9 XP: 1 kill round × 3 + 1 assist round × 1 + 5 for winning." in shown
    assert "Blue's Scout gains 5 XP: 5 for surviving." in shown
