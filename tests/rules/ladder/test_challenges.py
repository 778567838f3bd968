import pytest

from tests.campaigns import awaited, log_of
from tests.marks import clause
from tests.rules.ladder.builders import (
    LADDER,
    a_ladder,
    at_battle,
    fight,
    holders,
    lit,
    owner,
    refusal,
    result,
    two_games,
)
from warassist.campaign import OpenCampaign, create_journal


@clause("ladder/opening")
def test_the_first_seed_declares_and_only_then_the_second_who_cannot_name_anyone_nominated():
    campaign = a_ladder(seeding=["Red", "Green"])
    assert holders(campaign) == {"Red"}
    campaign.do("Red", "challenge B1")
    assert holders(campaign) == {"Green"}
    assert lit(campaign, "Green") == ["D1", "D2", "D3"]
    assert refusal(campaign, "Green", "challenge B2").clause == "ladder/nominated"


@clause("ladder/tokens")
def test_if_the_first_attack_names_the_second_seed_the_best_free_seed_has_the_other_token():
    campaign = a_ladder(seeding=["Red", "Blue", "Pink"])
    campaign.do("Red", "challenge B1")
    assert holders(campaign) == {"Pink"}


@clause("ladder/tokens")
def test_three_players_have_one_token_and_four_have_two():
    assert holders(at_battle("123", "123")) == set()
    assert holders(at_battle("1234", "1234")) == {"Green"}


@clause("ladder/next-attack", "ladder/tokens")
@pytest.mark.parametrize("winner", ["attacker", "defender", "draw"])
def test_each_token_passes_to_its_own_defender_whatever_the_result(winner):
    campaign = two_games()
    result(campaign, "D1", winner)
    assert holders(campaign) == {"Gold"}
    assert refusal(campaign, "Green", "challenge D2").clause == "ladder/tokens"
    result(campaign, "B1", winner)
    assert holders(campaign) == {"Gold", "Blue"}


@clause("ladder/nominated")
def test_neither_an_attacker_nor_a_holder_can_be_attacked():
    campaign = a_ladder("1234", "1234", seeding=["Red", "Gold"])
    campaign.do("Red", "challenge B1")
    campaign.do("Gold", "challenge C1")
    result(campaign, "B1", "draw")
    assert "Green has still to play" in str(refusal(campaign, "Blue", "challenge C2"))
    result(campaign, "C1", "draw")
    assert "Green holds the other token" in str(refusal(campaign, "Blue", "challenge C2"))
    campaign.do("Green", "challenge D1")
    assert "Green has still to play" in str(refusal(campaign, "Blue", "challenge C2"))


@clause("ladder/adjacent")
def test_every_attack_is_next_to_an_own_hex_even_one_that_is_cut_off():
    campaign = at_battle("1213332")
    result(campaign, "B1", "draw")
    assert lit(campaign, "Blue") == ["A1", "C1", "F1"]
    assert refusal(campaign, "Blue", "challenge E1").clause == "ladder/adjacent"
    assert "Blue's own" in str(refusal(campaign, "Blue", "challenge G1"))


@clause("ladder/stalled-token")
def test_a_holder_whose_targets_are_only_busy_waits_for_them():
    campaign = a_ladder(seeding=["Blue", "Red"])
    campaign.do("Blue", "challenge C1")
    assert (holders(campaign), lit(campaign, "Red")) == ({"Red"}, [])
    result(campaign, "C1", "draw")
    assert lit(campaign, "Red") == ["B1", "B2", "B3"]


@clause("ladder/stalled-token")
def test_a_token_that_is_passed_goes_to_whoever_has_been_longest_without_a_game():
    campaign = two_games()
    result(campaign, "B1", "draw", "07-09")
    result(campaign, "D1", "draw", "07-05")
    order = []
    for _ in range(4):
        (holder,) = holders(campaign) - {"Gold"}
        campaign.do(holder, "pass")
        order.append((holders(campaign) - {"Gold"}).pop())
    assert order == ["Teal", "Pink", "Green", "Red"]


@clause("ladder/stalled-token")
def test_two_players_who_both_pass_do_not_lose_the_token():
    campaign = a_ladder("12")
    campaign.do("Red", "pass")
    campaign.do("Blue", "pass")
    assert holders(campaign) == {"Red"}


@clause("ladder/stalled-token")
def test_two_holders_who_could_attack_only_each_other_do_not_wait_for_ever():
    campaign = a_ladder("120340", "000000", seeding=["Red", "Green"])
    fight(campaign, "Red", "B1", "draw")
    campaign.do("Green", "pass")
    campaign.do("Gold", "pass")
    assert holders(campaign) == {"Blue", "Green"}
    assert refusal(campaign, "gm", "give-token 2 Why player=Red").clause == "ladder/stalled-token"


@clause("ladder/last-hex", "ladder/stalled-token")
def test_a_defender_who_loses_their_last_hex_does_not_get_the_token():
    campaign = at_battle("123", "113")
    result(campaign, "B1", "attacker")
    assert holders(campaign) == {"Green"}
    assert refusal(campaign, "Blue", "challenge A1").clause == "ladder/last-hex"


@clause("ladder/retaliation")
@pytest.mark.parametrize(("rule", "targets"), [("allowed", {"Red", "Green"}), ("barred", {"Green"})])
def test_striking_straight_back_is_a_house_rule(rule, targets):
    campaign = at_battle(retaliation=rule)
    result(campaign, "B1", "defender")
    assert {owner(campaign, hex) for hex in lit(campaign, "Blue")} == targets


@clause("ladder/retaliation")
def test_the_bar_on_striking_back_lifts_when_no_other_target_is_open():
    campaign = two_games(retaliation="barred")
    result(campaign, "B1", "defender")
    assert lit(campaign, "Blue") == ["A1", "A2", "A3"]
    result(campaign, "D1", "defender")
    assert refusal(campaign, "Blue", "challenge A1").clause == "ladder/retaliation"


@clause("ladder/rechallenge", "ladder/locks")
@pytest.mark.parametrize("failure", ["defender", "draw"])
def test_a_failed_attack_locks_the_hex_until_another_is_taken_and_a_defence_does_not_count(failure):
    campaign = at_battle("12", "12", "12")
    result(campaign, "B1", failure)
    fight(campaign, "Blue", "A1", "defender")
    assert refusal(campaign, "Red", "challenge B1").clause == "ladder/locks"
    fight(campaign, "Red", "B2", failure)
    fight(campaign, "Blue", "A2", "defender")
    assert lit(campaign, "Red") == ["B3"]
    fight(campaign, "Red", "B3", "attacker")
    campaign.do("Blue", "pass")
    assert lit(campaign, "Red") == ["B1", "B2"]


@clause("ladder/locks")
def test_a_lock_binds_only_the_player_who_failed():
    campaign = at_battle()
    result(campaign, "B1", "defender")
    campaign.do("Blue", "pass")
    assert "B1" in lit(campaign, "Green")


@clause("ladder/lock-release")
def test_when_every_target_is_locked_the_oldest_lock_is_released():
    campaign = a_ladder("12", "12")
    for hex, day in ("B2", "07-03"), ("B1", "07-10"):
        fight(campaign, "Red", hex, "defender", day)
        campaign.do("Blue", "pass")
    assert lit(campaign, "Red") == ["B2"]
    campaign.do("Red", "challenge B2")
    assert "the oldest lock is released" in log_of(campaign)[-1]
    assert list(campaign.state.players["Red"].locks) == ["B1"]


@clause("ladder/idle")
def test_21_days_without_a_game_is_warned_of_and_nothing_is_done_about_it():
    campaign = at_battle()
    assert len(campaign.do("gm", "date 2027-07-21")) == 1
    assert [line.text for line in campaign.do("gm", "date 2027-07-22")[1:]] == [
        "The battle for B1 has been waiting for 21 days.",
        "Green has had no game for 21 days or more.",
    ]
    result(campaign, "B1", "draw", "07-02")
    assert "Blue's token has not been used for 21 days." in [line.text for line in campaign.do("gm", "date 2027-07-23")]
    assert holders(campaign) == {"Blue"}


@clause("ladder/idle")
def test_a_chain_that_has_died_is_warned_of():
    campaign = at_battle("120304")
    assert holders(campaign) == set()
    warnings = [line.text for line in campaign.do("gm", "date 2027-07-22")]
    assert "A token that nobody can take has not been used for 21 days." in warnings


def test_a_game_that_the_gm_allows_without_a_token_passes_none_on():
    campaign = two_games()
    campaign.do("gm", "challenge F1 player=Teal", override="A friendly that counts")
    result(campaign, "F1", "attacker")
    assert (owner(campaign, "F1"), holders(campaign)) == ("Teal", set())


def test_when_nobody_can_attack_the_gm_is_awaited():
    campaign = at_battle("1203")
    result(campaign, "B1", "attacker")
    assert [(prompt.seats, prompt.text) for prompt in awaited(campaign)] == [(("gm",), "nobody can attack")]
    campaign.do("gm", "set-owner C1 Blue Comeback")
    assert holders(campaign) == {"Blue"}


@clause("ladder/stalled-token", "ladder/tokens")
def test_once_only_one_token_is_left_a_pass_does_not_bring_the_other_one_back():
    campaign = a_ladder("1234", "1034", seeding=["Red", "Gold", "Green"])
    campaign.do("Red", "challenge B1")
    campaign.do("Gold", "challenge C1")
    result(campaign, "B1", "attacker", "07-10")
    result(campaign, "C1", "draw", "07-05")
    campaign.do("gm", "give-token 2 Swap player=Gold")
    campaign.do("Gold", "pass")
    assert holders(campaign) == {"Green"}


@clause("ladder/tokens")
def test_a_holder_is_told_when_the_ladder_drops_to_one_token():
    campaign = at_battle("1234", "1234")
    assert "Green no longer holds a token." in [line.text for line in campaign.do("gm", "leave Gold")]


@clause("ladder/stalled-token")
def test_a_stand_in_who_passes_one_token_is_not_handed_the_other():
    campaign = two_games()
    result(campaign, "B1", "draw", "07-09")
    result(campaign, "D1", "draw", "07-05")
    for absent in "Blue", "Gold", "Teal":
        campaign.do(absent, "pass")
    assert holders(campaign) == {"Pink", "Green"}


@clause("ladder/idle")
def test_in_a_large_club_the_idle_are_counted_not_listed():
    campaign = OpenCampaign(create_journal(LADDER, list("ABCDEFGHIJKL"), title="Club", seed=1))
    campaign.do("gm", "open 2027-07-01")
    assert campaign.do("gm", "date 2027-07-22")[-1].text == "11 players have had no game for 21 days or more."
