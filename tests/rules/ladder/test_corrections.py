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
from warassist.campaign import Door, found
from warassist.campaign.amending import Amendment
from warassist.campaign.legacy import Legacy


@clause("ladder/gm")
def test_the_gm_moves_a_hex_with_a_reason_but_not_one_that_is_being_fought_over():
    door = at_battle()
    assert "Void the battle first" in str(refusal(door, "gm", "set-owner B1 Green Typo"))
    door.do("gm", "set-owner B2 Green Typo")
    assert (owner(door, "B2"), log_of(door)[-1]) == ("Green", "The GM gives B2 to Green. Reason: Typo")
    assert door.state.remnants == {}


@clause("ladder/gm")
def test_the_gm_locks_and_unlocks():
    door = a_ladder()
    door.do("gm", "set-lock B1 true Typo player=Red")
    assert lit(door, "Red") == ["B2", "B3"]
    door.do("gm", "set-lock B1 false Typo player=Red")
    assert lit(door, "Red") == ["B1", "B2", "B3"]


@clause("ladder/gm")
def test_the_gm_gives_a_token_to_a_player_who_has_been_left_out():
    door = two_games()
    assert refusal(door, "gm", "give-token 1 Idle player=Pink").clause == "ladder/tokens"
    result(door, "B1", "draw")
    result(door, "D1", "draw")
    door.do("gm", "give-token 2 Idle player=Pink")
    assert holders(door) == {"Blue", "Pink"}
    assert "holds a token already" in str(refusal(door, "gm", "give-token 2 Idle player=Blue"))


@clause("ladder/gm")
def test_the_gm_corrects_unique_characters():
    door = at_battle()
    door.do("gm", "set-unique Vex Forgot 2027-07-01 player=Red")
    door.do("gm", "set-unique-defences 3 Forgot player=Blue")
    assert "Vex" in briefed(door, "attacker")
    assert "No unique characters" in briefed(door, "defender")
    door.do("gm", "set-unique vex Typo player=Red")
    assert "Vex" not in briefed(door, "attacker")
    assert "No death" in str(refusal(door, "gm", "set-unique Vex Typo player=Red"))


@clause("ladder/gm")
def test_reopened_options_get_the_same_dice():
    door = concealed()
    door.do("Blue", 'hide B1 "Snipers: 1"')
    door.do("gm", "reopen B1 Misheard")
    assert list(LADDER.faults(door.state)) == []
    door.do("Blue", "defend B1 static true true")
    assert {"Concealed Deployment", "Aerial bombardment"} <= set(briefed(door, "defender"))


@clause("ladder/gm")
def test_the_opening_day_can_move_so_long_as_no_game_is_left_outside():
    door = at_battle()
    door.do("gm", "set-opening 2027-05-01 Typo")
    assert (door.state.season.last_day, door.view().scene.headline) == (date(2027, 7, 31), "1 May · 1000 points")
    result(door, "B1", "draw", "05-20")
    assert "20 May 2027 would fall outside" in str(refusal(door, "gm", "set-opening 2027-06-01 Typo"))


@clause("ladder/season")
def test_a_leavers_battle_is_void_and_their_hexes_are_nobodys():
    door = two_games()
    door.do("gm", "leave Gold")
    assert (owner(door, "D1"), holders(door), list(door.state.games)) == (None, {"Green"}, ["B1"])
    assert [(row.player, row.total) for row in door.view().standings if row.out] == [("Gold", 0)]
    assert list(LADDER.faults(door.state)) == []


@clause("ladder/season")
def test_a_battle_goes_on_without_a_remnant_that_leaves():
    door = three_way()
    door.do("gm", "leave Blue")
    assert (door.view().briefings[0].label, door.state.remnants) == ("B1: Green v Red", {})


@clause("ladder/season")
def test_a_newcomer_gets_an_unowned_hex_or_else_one_of_the_leaders():
    door = a_ladder("11120")
    door.do("gm", "date 2027-08-01")
    door.do("gm", "join Teal")
    door.do("gm", "join Pink")
    assert (owner(door, "E1"), hexes(door)) == ("Teal", {"Red": 2, "Blue": 1, "Teal": 1, "Pink": 1})
    assert door.view().standings[-1].note == "0 games"
    assert "all that Blue has left" in str(refusal(door, "gm", "join Gold D1"))


def test_equal_shares_are_cut_again_when_the_players_change_before_the_opening():
    door = unopened("000000", "000000", players=2)
    door.do("gm", "join Teal")
    assert set(hexes(door).values()) == {4}
    door.do("gm", "leave Red")
    assert hexes(door) == {"Blue": 6, "Teal": 6, "Red": 0}


@clause("ladder/season")
def test_a_changed_house_rule_leaves_a_remnant_on_the_side_that_it_joined():
    door = three_way()
    door.do("gm", "house-rule remnants=ally")
    result(door, "B1", "remnant")
    assert owner(door, "B1") == "Blue"


@clause("ladder/season")
def test_the_gm_can_end_early_and_the_next_campaign_inherits_the_map_and_the_places():
    door = two_games()
    result(door, "D1", "attacker")
    door.do("gm", "end-campaign")
    assert (door.state.verdict.winners, door.state.verdict.by_rule, door.view().briefings) == (("Green",), False, [])
    spoils = LADDER.season.spoils(door.state)
    assert spoils.owners["D1"] == "Green"
    assert [spoils.entrants[name]["seed"] for name in ("Green", "Red", "Blue", "Gold")] == [1, 2, 2, 6]


@clause("ladder/season", "ladder/opening")
def test_a_new_ladder_starts_from_the_last_ones_map_and_its_winner_attacks_first():
    last = two_games()
    result(last, "D1", "attacker")
    last.do("gm", "end-campaign")
    legacy, names = Legacy.of(last), ["Pink", "Gold", "Green", "Red", "Blue", "Teal"]
    door = Door(found(LADDER, [legacy.entry(name) for name in names], title="Next", board=legacy.map_for(names)))
    door.do("gm", "open 2028-07-01")
    assert (door.state.owners, holders(door), door.state.seeding[-1]) == (last.state.owners, {"Green"}, "Gold")


def test_amending_an_old_result_replays_the_later_battle_with_its_dice_and_its_note():
    door = at_battle()
    result(door, "B1", "attacker")
    amendment = Amendment(door, door.journal.head().play)
    door.do("Blue", "challenge C2 5+")
    door.do("gm", "defend C2 static true", dice=[5, 3])
    door.do("Green", 'hide C2 "Snipers: 2"')
    outcome = amendment.outcome("result B1 draw 2027-08-02")
    assert (outcome.replayed, outcome.dropped, "Snipers" in repr(outcome)) == (3, [], False)
    amendment.confirm("result B1 draw 2027-08-02", revision=outcome.revision)
    assert (owner(door, "B1"), door.state.remnants, door.state.games["C2"].night_roll) == ("Blue", {}, 5)
    assert briefed(door, "defender", "Green")["Your note"].text == "It says: Snipers at marker 2."
