import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks
from warassist.rules.culdor.state import Nuke, Phase


def red_wins_a_story(**house_rules):
    war = a_war(stories="G7", **house_rules)
    war.raid_uncountered("Red", "G7", dice=[7])
    war.gm("result G7 attacker")
    return war


def red_wins_stage_one(war):
    war.award("Red", 50)
    war.end_round()
    return war


@clause("culdor/held-vp")
def test_everyone_starts_on_seven_and_a_tally_adds_nothing():
    war = a_war()
    war.next_round()
    war.next_round()
    assert [war.vp(player) for player in ("Red", "Blue", "Green")] == [7, 7, 7]


@clause("culdor/vp")
def test_a_plain_hex_scores_one_and_a_bx_three():
    war = a_war(bx="C6")
    war.do("Red", "expand C5")
    assert war.vp("Red") == 8
    war.do("Red", "expand C6", dice=[1])
    assert war.vp("Red") == 11


@clause("culdor/held-vp")
def test_a_captured_base_hex_moves_one_point_from_founder_to_captor():
    war = red_attacks("J3")
    war.gm("result J3 attacker")
    assert (war.vp("Red"), war.vp("Blue")) == (8, 6)


@clause("culdor/held-vp")
def test_hexes_cut_off_from_the_hq_still_score():
    war = a_war()
    war.give("Red", "G9")
    war.give_bx("Red", "tower", "A13")
    assert war.vp("Red") == 7 + 1 + 3


@clause("culdor/story-vp", "culdor/vp")
@pytest.mark.parametrize(
    ("story_vp", "on_taking", "after_losing", "for_the_second_taker"),
    [("held-and-banked", 8, 5, 3), ("five-held", 5, 0, 5), ("three-held", 3, 0, 3)],
)
def test_each_reading_of_what_a_story_hex_is_worth(story_vp, on_taking, after_losing, for_the_second_taker):
    war = red_wins_a_story(story_vp=story_vp)
    assert war.vp("Red") == 7 + on_taking
    war.do("Blue", "raid G7")
    war.gm("result G7 attacker")
    assert (war.vp("Red"), war.vp("Blue")) == (7 + after_losing, 7 + for_the_second_taker)


@clause("culdor/story-vp")
def test_by_default_a_story_banks_once_however_often_it_is_retaken():
    war = red_wins_a_story()
    war.give("Blue", "G7")
    war.next_round()
    war.do("Red", "raid G7")
    war.gm("result G7 attacker")
    assert war.vp("Red") == 7 + 3 + 5


@clause("culdor/stages", "culdor/campaign-winner", "culdor/between-stages")
def test_the_stages_are_won_at_50_100_and_150_and_not_a_point_sooner():
    war = a_war()
    for won, target in enumerate([50, 100, 150]):
        war.award("Red", target - 1 - war.vp("Red"))
        war.next_round()
        assert war.state.stage_winners == ["Red"] * won
        war.award("Red", 1)
        war.end_round()
        assert war.state.stage_winners == ["Red"] * (won + 1)
        if target < 150:
            war.gm("next-stage")
            war.begin_round()
    assert war.state.verdict.winners == ("Red",)


@clause("culdor/stages")
def test_crossing_the_target_in_mid_round_means_nothing():
    war = a_war()
    war.award("Red", 43)
    war.pass_turn()
    war.do("Blue", "raid C2")
    war.gm("result C2 attacker")
    war.end_round()
    assert (war.vp("Red"), war.state.stage_winners) == (49, [])


@clause("culdor/stage-ties")
def test_the_highest_total_wins_the_stage_and_not_the_first_across():
    war = a_war()
    war.award("Red", 43)
    war.award("Blue", 44)
    war.end_round()
    assert war.state.stage_winners == ["Blue"]


@clause("culdor/stage-ties")
def test_level_leaders_play_another_round():
    war = a_war()
    war.award("Red", 50)
    war.award("Blue", 50)
    war.next_round()
    assert (war.state.round, war.state.stage_winners) == (2, [])


@clause("culdor/stage-ties")
def test_one_round_decides_only_one_stage():
    war = a_war()
    war.award("Red", 200)
    war.end_round()
    war.gm("next-stage")
    assert (war.state.stage, war.state.stage_winners, war.state.phase) == (2, ["Red"], Phase.INITIATIVE)


@clause("culdor/between-stages")
def test_by_default_the_map_and_vp_carry_on_into_the_next_stage():
    war = red_wins_stage_one(red_wins_a_story())
    war.gm("next-stage")
    assert (war.owner("G7"), war.vp("Red")) == ("Red", 7 + 8 + 50)


@clause("culdor/between-stages")
def test_a_reset_clears_the_map_and_every_kind_of_vp():
    war = a_war(stories="G7", bx="C5", between_stages="reset")
    war.do("Red", "expand C5", dice=[6])
    war.do("Red", "build C5 tower")
    war.raid_uncountered("Red", "G7", dice=[1])
    war.gm("result G7 attacker")
    red_wins_stage_one(war).gm("next-stage")
    assert (war.state.owners, war.vp("Red")) == ({}, 0)
    assert [(hex, story.card, story.won) for hex, story in war.state.stories.items()] == [("G7", None, False)]
    assert (war.state.sites["C5"].rolled, war.state.sites["C5"].build) == (None, None)


@clause("culdor/between-stages")
def test_after_a_reset_the_survivors_pick_bases_and_roll_the_map_afresh():
    war = a_war(bx="C5", between_stages="reset")
    war.do("Red", "expand C5", dice=[1])
    war.give("Red", "K11")
    war.gm("play-on")
    red_wins_stage_one(war).gm("next-stage")
    war.found_bases()
    war.begin_round()
    war.do("Red", "expand C5", dice=[2])
    assert (list(war.state.bases), war.state.sites["C5"].kind, war.state.target) == (["Red", "Blue"], "airstrip", 100)


@clause("culdor/between-stages")
def test_characters_mercenaries_and_the_nuke_survive_a_reset():
    war = a_war(stories="G7", between_stages="reset")
    war.do("Red", "name hero Scout")
    war.gm("add-xp Scout 25", player="Red", reason="Set-up.")
    war.give_bx("Red", "arsenal", "C5 C6")
    war.raid_uncountered("Red", "G7", dice=[16])
    war.gm("event true")
    red_wins_stage_one(war).gm("next-stage")
    red = war.state.players["Red"]
    assert (red.named("Scout").xp, len(red.mercenaries), red.nuke) == (25, 1, Nuke.READY)


@clause("culdor/campaign-winner")
def test_a_campaign_of_one_stage_ends_with_that_stage():
    war = red_wins_stage_one(a_war(stages=1))
    assert war.state.verdict.winners == ("Red",)
    assert war.impossible("gm", "next-stage") == "culdor/campaign-winner"


@clause("culdor/campaign-winner")
def test_the_last_stage_played_decides_whoever_won_the_first():
    war = red_wins_stage_one(a_war())
    war.gm("next-stage")
    war.begin_round()
    war.award("Blue", 100)
    war.end_round()
    war.gm("end-campaign")
    assert (war.state.verdict.winners, war.state.verdict.clause) == (("Blue",), "culdor/campaign-winner")


@clause("culdor/campaign-winner")
def test_stopping_after_a_reset_but_before_its_first_round_leaves_the_last_stage_to_decide():
    war = red_wins_stage_one(a_war(between_stages="reset"))
    war.gm("next-stage")
    war.gm("end-campaign")
    assert war.state.verdict.winners == ("Red",)


@clause("culdor/campaign-winner", "culdor/hq-falls")
def test_a_stage_winner_who_has_since_dropped_out_cannot_win_the_campaign():
    war = red_wins_stage_one(a_war())
    war.give("Blue", "C3")
    war.gm("play-on")
    assert "Red winning" not in war.offers("end-campaign")[0].label
    war.gm("end-campaign")
    assert war.state.verdict.winners == ("Blue",)


@clause("culdor/early-end")
@pytest.mark.parametrize(("leaders", "winners"), [("Blue", ("Blue",)), ("Red Green", ("Red", "Green"))])
def test_the_gm_may_end_on_the_standings_and_level_leaders_share(leaders, winners):
    war = a_war()
    for player in leaders.split():
        war.award(player, 1)
    assert not war.allows("Red", "end-campaign")
    war.gm("end-campaign")
    assert (war.state.verdict.winners, war.prompts()) == (winners, [])
