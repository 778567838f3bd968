from datetime import date

from tests.campaigns import log_of
from tests.marks import clause
from tests.rules.ladder.builders import (
    LADDER,
    a_ladder,
    at_battle,
    briefed,
    concealed,
    hexes,
    holders,
    lit,
    owner,
    refusal,
    result,
    three_way,
    two_games,
    unopened,
)
from warassist.campaign import OpenCampaign, create_journal
from warassist.campaign.carry_over import CarryOver
from warassist.campaign.history.amending import Amendment


@clause("ladder/gm")
def test_the_gm_moves_a_hex_with_a_reason_but_not_one_that_is_being_fought_over():
    campaign = at_battle()
    assert "Void the battle first" in str(refusal(campaign, "gm", "set-owner B1 Green Typo"))
    campaign.do("gm", "set-owner B2 Green Typo")
    assert (owner(campaign, "B2"), log_of(campaign)[-1]) == ("Green", "The GM gives B2 to Green. Reason: Typo")
    assert campaign.state.remnants == {}


@clause("ladder/gm")
def test_the_gm_locks_and_unlocks():
    campaign = a_ladder()
    campaign.do("gm", "set-lock B1 true Typo player=Red")
    assert lit(campaign, "Red") == ["B2", "B3"]
    campaign.do("gm", "set-lock B1 false Typo player=Red")
    assert lit(campaign, "Red") == ["B1", "B2", "B3"]


@clause("ladder/gm")
def test_the_gm_gives_a_token_to_a_player_who_has_been_left_out():
    campaign = two_games()
    assert refusal(campaign, "gm", "give-token 1 Idle player=Pink").clause == "ladder/tokens"
    result(campaign, "B1", "draw")
    result(campaign, "D1", "draw")
    campaign.do("gm", "give-token 2 Idle player=Pink")
    assert holders(campaign) == {"Blue", "Pink"}
    assert "holds a token already" in str(refusal(campaign, "gm", "give-token 2 Idle player=Blue"))


@clause("ladder/gm")
def test_the_gm_corrects_unique_characters():
    campaign = at_battle()
    campaign.do("gm", "set-unique Vex Forgot 2027-07-01 player=Red")
    campaign.do("gm", "set-unique-defences 3 Forgot player=Blue")
    assert "Vex" in briefed(campaign, "attacker")
    assert "No unique characters" in briefed(campaign, "defender")
    campaign.do("gm", "set-unique vex Typo player=Red")
    assert "Vex" not in briefed(campaign, "attacker")
    assert "No death" in str(refusal(campaign, "gm", "set-unique Vex Typo player=Red"))


@clause("ladder/gm")
def test_reopened_options_get_the_same_dice():
    campaign = concealed()
    campaign.do("Blue", 'hide B1 "Snipers: 1"')
    campaign.do("gm", "reopen B1 Misheard")
    assert list(LADDER.all_faults(campaign.state)) == []
    campaign.do("Blue", "defend B1 static true true")
    assert {"Concealed Deployment", "Aerial bombardment"} <= set(briefed(campaign, "defender"))


@clause("ladder/gm")
def test_the_opening_day_can_move_so_long_as_no_game_is_left_outside():
    campaign = at_battle()
    campaign.do("gm", "set-opening 2027-05-01 Typo")
    assert (campaign.state.season.last_day, campaign.view().scene.headline) == (
        date(2027, 7, 31),
        "1 May · 1000 points",
    )
    result(campaign, "B1", "draw", "05-20")
    assert "20 May 2027 would fall outside" in str(refusal(campaign, "gm", "set-opening 2027-06-01 Typo"))


@clause("ladder/season")
def test_a_leavers_battle_is_void_and_their_hexes_are_nobodys():
    campaign = two_games()
    campaign.do("gm", "leave Gold")
    assert (owner(campaign, "D1"), holders(campaign), list(campaign.state.games)) == (None, {"Green"}, ["B1"])
    assert [(row.player, row.total) for row in campaign.view().standings if row.out] == [("Gold", 0)]
    assert list(LADDER.all_faults(campaign.state)) == []


@clause("ladder/season")
def test_a_battle_goes_on_without_a_remnant_that_leaves():
    campaign = three_way()
    campaign.do("gm", "leave Blue")
    assert (campaign.view().briefings[0].label, campaign.state.remnants) == ("B1: Green v Red", {})


@clause("ladder/season")
def test_a_newcomer_gets_an_unowned_hex_or_else_one_of_the_leaders():
    campaign = a_ladder("11120")
    campaign.do("gm", "date 2027-08-01")
    campaign.do("gm", "join Teal")
    campaign.do("gm", "join Pink")
    assert (owner(campaign, "E1"), hexes(campaign)) == ("Teal", {"Red": 2, "Blue": 1, "Teal": 1, "Pink": 1})
    assert campaign.view().standings[-1].note == "0 games"
    assert "all that Blue has left" in str(refusal(campaign, "gm", "join Gold D1"))


def test_equal_shares_are_cut_again_when_the_players_change_before_the_opening():
    campaign = unopened("000000", "000000", players=2)
    campaign.do("gm", "join Teal")
    assert set(hexes(campaign).values()) == {4}
    campaign.do("gm", "leave Red")
    assert hexes(campaign) == {"Blue": 6, "Teal": 6, "Red": 0}


@clause("ladder/season")
def test_a_changed_house_rule_leaves_a_remnant_on_the_side_that_it_joined():
    campaign = three_way()
    campaign.do("gm", "house-rule remnants=ally")
    result(campaign, "B1", "remnant")
    assert owner(campaign, "B1") == "Blue"


@clause("ladder/season")
def test_the_gm_can_end_early_and_the_next_campaign_inherits_the_map_and_the_places():
    campaign = two_games()
    result(campaign, "D1", "attacker")
    campaign.do("gm", "end-campaign")
    assert (campaign.state.verdict.winners, campaign.state.verdict.by_rule, campaign.view().briefings) == (
        ("Green",),
        False,
        [],
    )
    spoils = LADDER.season.spoils(campaign.state)
    assert spoils.owners["D1"] == "Green"
    assert [spoils.entrants[name]["seed"] for name in ("Green", "Red", "Blue", "Gold")] == [1, 2, 2, 6]


@clause("ladder/season", "ladder/opening")
def test_a_new_ladder_starts_from_the_last_ones_map_and_its_winner_attacks_first():
    last = two_games()
    result(last, "D1", "attacker")
    last.do("gm", "end-campaign")
    carry_over, names = CarryOver.of(last), ["Pink", "Gold", "Green", "Red", "Blue", "Teal"]
    campaign = OpenCampaign(
        create_journal(
            LADDER, [carry_over.entry(name) for name in names], title="Next", board=carry_over.map_for(names)
        )
    )
    campaign.do("gm", "open 2028-07-01")
    assert (campaign.state.owners, holders(campaign), campaign.state.seeding[-1]) == (
        last.state.owners,
        {"Green"},
        "Gold",
    )


def test_amending_an_old_result_replays_the_later_battle_with_its_dice_and_its_note():
    campaign = at_battle()
    result(campaign, "B1", "attacker")
    amendment = Amendment(campaign, campaign.journal.head().play)
    campaign.do("Blue", "challenge C2 5+")
    campaign.do("gm", "defend C2 static true", dice=[5, 3])
    campaign.do("Green", 'hide C2 "Snipers: 2"')
    outcome = amendment.outcome("result B1 draw 2027-08-02")
    assert (outcome.replayed, outcome.dropped, "Snipers" in repr(outcome)) == (3, [], False)
    amendment.confirm("result B1 draw 2027-08-02", revision=outcome.revision)
    assert (owner(campaign, "B1"), campaign.state.remnants, campaign.state.games["C2"].night_roll) == ("Blue", {}, 5)
    assert briefed(campaign, "defender", "Green")["Your note"].text == "It says: Snipers at marker 2."
