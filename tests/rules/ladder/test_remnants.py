import pytest

from tests.campaigns import awaited
from tests.marks import clause
from tests.rules.ladder.builders import (
    a_ladder,
    at_battle,
    briefed,
    fight,
    holders,
    owner,
    refusal,
    result,
    three_way,
    two_games,
    with_a_remnant,
)
from warassist.engine.briefings import Effect


def invited(campaign):
    return [prompt.seats[0] for prompt in awaited(campaign) if prompt.text.startswith("join the battle")]


@clause("ladder/remnant", "ladder/remnant-list")
def test_the_former_owner_may_join_with_600_points_of_troops_in_reserve_in_any_month():
    campaign = with_a_remnant()
    assert invited(campaign) == ["Blue"]
    campaign.do("Blue", "remnant B1")
    campaign.do("gm", "date 2027-09-01")
    assert [(side.name, side.points) for side in campaign.view().briefings[0].sides] == [
        ("Green", 1500),
        ("Red", 1500),
        ("Blue", 600),
    ]
    assert "Transports are allowed. No HQ, no unique characters" in briefed(campaign, "third")["Troops only"].text
    assert "You move last" in briefed(campaign, "third")["Starts in reserve"].text


@clause("ladder/third-army")
def test_a_former_owner_who_attacks_brings_no_remnant_and_does_not_lose_it():
    campaign = at_battle()
    result(campaign, "B1", "attacker")
    campaign.do("Blue", "challenge B1")
    assert invited(campaign) == []
    assert refusal(campaign, "Blue", "remnant B1").clause == "ladder/third-army"
    result(campaign, "B1", "defender")
    assert campaign.state.remnants == {"B1": "Blue"}


@clause("ladder/third-army")
def test_staying_out_keeps_the_right():
    campaign = with_a_remnant()
    campaign.do("Blue", "stay-out B1")
    assert (invited(campaign), briefed(campaign)["No remnant"].text) == ([], "Blue stays out of this battle.")
    assert refusal(campaign, "gm", "result B1 remnant 2027-07-08").clause == "ladder/remnant-side"
    result(campaign, "B1", "defender")
    assert campaign.state.remnants == {"B1": "Blue"}


@clause("ladder/third-army", "ladder/nominated")
def test_joining_takes_no_token_but_the_player_declares_no_attack_until_it_is_played():
    campaign = a_ladder("1234", "1234")
    fight(campaign, "Red", "B1", "attacker")
    campaign.do("Green", "challenge B1")
    campaign.do("Blue", "remnant B1")
    assert "Blue" in holders(campaign)
    assert refusal(campaign, "Blue", "challenge C2").clause == "ladder/nominated"


@clause("ladder/third-army")
@pytest.mark.parametrize("former", ["Green", "Gold"])
def test_a_game_of_their_own_does_not_keep_a_remnant_out(former):
    campaign = two_games()
    campaign.do("gm", f"set-remnant B1 {former} Earlier")
    assert invited(campaign) == [former]
    campaign.do(former, "remnant B1")
    result(campaign, "B1", "remnant")
    assert (owner(campaign, "B1"), list(campaign.state.games)) == (former, ["D1"])


@clause("ladder/third-army")
def test_a_stand_in_who_joins_keeps_the_token_too():
    campaign = a_ladder("12345", "12345")
    campaign.do("gm", "set-remnant B1 Green Earlier")
    campaign.do("Red", "challenge B1")
    campaign.do("Green", "remnant B1")
    assert holders(campaign) == {"Green"}


@clause("ladder/three-way", "ladder/remnant", "ladder/remnant-side", "ladder/former-owner")
@pytest.mark.parametrize(
    ("winner", "holder", "remnant"),
    [
        ("attacker", "Green", "Red"),
        ("defender", "Red", None),
        ("remnant", "Blue", "Red"),
        ("draw", "Red", "Blue"),
        ("attacker-defender", "Red", None),
        ("attacker-remnant", "Red", "Blue"),
        ("defender-remnant", "Red", "Blue"),
    ],
)
def test_only_a_sole_winner_takes_the_hex_and_the_remnant_must_be_first_to_survive(winner, holder, remnant):
    campaign = three_way()
    result(campaign, "B1", winner)
    assert (owner(campaign, "B1"), campaign.state.remnants.get("B1"), holders(campaign)) == (holder, remnant, {"Red"})
    assert list(campaign.state.players["Green"].locks) == ["B1"]


@clause("ladder/remnant-side")
@pytest.mark.parametrize(("winner", "remnant"), [("attacker", "Red"), ("defender", "Blue"), ("draw", "Blue")])
def test_an_allied_remnant_wins_only_its_survival(winner, remnant):
    campaign = three_way(remnants="ally")
    assert refusal(campaign, "gm", "result B1 remnant 2027-07-08").clause == "ladder/remnant-side"
    wiped_out = "Blue's remnant at B1 is wiped out." in result(campaign, "B1", winner)
    assert (campaign.state.remnants["B1"], wiped_out) == (remnant, winner == "attacker")


@clause("ladder/remnant", "ladder/remnant-list", "ladder/former-owner")
def test_a_wiped_out_remnant_is_gone_from_that_hex_only_until_it_is_owned_and_lost_again():
    campaign = three_way()
    campaign.do("gm", "set-remnant A1 Blue Earlier")
    result(campaign, "B1", "defender")
    assert campaign.state.remnants == {"A1": "Blue"}
    campaign.do("gm", "give-token 1 Test player=Blue")
    fight(campaign, "Blue", "B1", "attacker")
    campaign.do("gm", "set-lock B1 false Test player=Red")
    fight(campaign, "Red", "B1", "attacker")
    assert campaign.state.remnants["B1"] == "Blue"


@clause("ladder/last-hex", "ladder/locks")
def test_a_remnant_brings_back_a_player_with_no_hex_and_clears_their_locks():
    campaign = a_ladder("123", "103", seeding=["Blue"])
    fight(campaign, "Blue", "A1", "draw")
    fight(campaign, "Red", "B1", "attacker")
    campaign.do("Green", "challenge B1")
    campaign.do("Blue", "remnant B1")
    assert list(campaign.state.players["Blue"].locks) == ["A1"]
    result(campaign, "B1", "remnant")
    assert (owner(campaign, "B1"), campaign.state.players["Blue"].locks) == ("Blue", {})


@clause("ladder/third-army")
@pytest.mark.parametrize(("battle", "change"), [(three_way, "stay-out B1"), (with_a_remnant, "remnant B1")])
def test_a_remnant_cannot_leave_or_join_once_the_result_has_been_reported(battle, change):
    campaign = battle()
    campaign.do("Red", "result B1 defender 2027-07-08")
    assert refusal(campaign, "Blue", change).clause == "ladder/third-army"
    campaign.do("Green", 'dispute "the battle for B1"')
    campaign.do("Blue", change)


@clause("ladder/concealed-deployment", "ladder/traps-and-tower", "ladder/remnant-list")
@pytest.mark.parametrize(
    ("side", "face", "title", "effect"),
    [
        ("independent", 3, "Hidden units", Effect.BAN),
        ("independent", 4, "Booby Traps", Effect.NEAR_MISS),
        ("ally", 2, "Medicae Facility", Effect.NEAR_MISS),
    ],
)
def test_a_remnant_is_told_what_the_defences_mean_for_it(side, face, title, effect):
    campaign = three_way(remnants=side)
    campaign.do("Red", "defend B1 static true", dice=[face])
    assert briefed(campaign, "third")[title].effect is effect
