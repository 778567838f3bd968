import pytest

from tests.campaigns import a_campaign, awaited, in_round_one, log_of, with_bases
from tests.marks import clause
from warassist import BadInput, Refused
from warassist.campaign.dice_corrections import corrections_after_cancel
from warassist.engine.rolls import Kept, Roll, Thrown
from warassist.store import Row, Table


def order_of(campaign):
    return [placing.name for placing in campaign.state.order]


def faces_of(campaign):
    return {placing.name: (placing.face, *placing.roll_offs) for placing in campaign.state.order}


@clause("culdor/gm")
def test_the_log_says_which_dice_were_real():
    campaign = with_bases(a_campaign())
    campaign.do("Red", "real-dice Red")
    campaign.do("gm", "initiative")
    assert [(prompt.seats, prompt.text) for prompt in awaited(campaign)] == [(("Red",), "1D6 for Red's initiative")]
    campaign.do("Red", "roll 4")
    assert "1D6 for Red's initiative: 4 (real dice)" in log_of(campaign)
    assert any(
        line.startswith("1D6 for Blue's initiative") and line.endswith("(tool dice)") for line in log_of(campaign)
    )


def test_a_tie_between_typed_dice_waits_for_the_roll_off():
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[3, 3])
    assert [prompt.text for prompt in awaited(campaign)] == ["1D6 for Red's roll-off", "1D6 for Blue's roll-off"]
    assert campaign.state.round == 0
    campaign.do("Blue", "roll 5")
    campaign.do("Red", "roll", dice=[2])
    assert order_of(campaign) == ["Blue", "Red"]


def test_nobody_rolls_another_players_dice():
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[3])
    with pytest.raises(Refused, match="for Blue to roll"):
        campaign.do("Red", "roll 1")
    with pytest.raises(Refused, match="their own dice"):
        campaign.do("Red", "real-dice Blue")


def test_a_waiting_roll_can_be_handed_to_the_tool():
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[3])
    campaign.do("Blue", "roll")
    assert "1D6 for Blue's initiative" not in [prompt.text for prompt in awaited(campaign)]


def a_campaign_where_red_waits_for_a_die():
    campaign = in_round_one(a_campaign())
    campaign.do("Red", "real-dice Red")
    campaign.do("Red", "expand F12")
    return campaign


def test_a_step_that_waits_holds_up_its_own_player_and_nobody_else():
    campaign = a_campaign_where_red_waits_for_a_die()
    with pytest.raises(Refused, match="waiting for dice"):
        campaign.do("Red", "name hero Champion")
    assert {prompt.seats for prompt in campaign.view("Blue").prompts if prompt.actions} == {("Blue",)}
    campaign.do("Blue", "name hero Champion")
    campaign.do("Red", "roll 2")
    assert campaign.state.owners["F12"] == "Red"
    assert campaign.state.players["Blue"].character("Champion")


def test_a_question_that_the_gm_has_answered_is_not_asked_while_its_dice_are_awaited():
    campaign = in_round_one(a_campaign())
    campaign.do("Red", "real-dice Red")
    campaign.do("Red", "raid F12")
    assert [prompt.seats for prompt in awaited(campaign)] == [("Blue",)]
    campaign.do("gm", "nobody-counters")
    assert [prompt.text for prompt in awaited(campaign)] == ["1D6 for the Base Expansion at F12"]


def test_a_roll_is_previewed_without_being_made():
    campaign = a_campaign_where_red_waits_for_a_die()
    assert [line.text for line in campaign.preview("Red", "roll").lines] == ["Then the dice decide."]
    assert "for Red to roll" in str(campaign.preview("Blue", "roll").refusal)


def test_a_step_that_would_spoil_one_that_waits_is_refused():
    campaign = a_campaign_where_red_waits_for_a_die()
    with pytest.raises(Refused, match="waiting for dice"):
        campaign.do("gm", "set-owner F12 Blue gift")
    assert "F12" not in campaign.state.owners


def test_two_steps_can_wait_at_once_and_each_is_cancelled_or_rolled_by_itself():
    campaign = a_campaign_where_red_waits_for_a_die()
    campaign.do("Blue", "real-dice Blue")
    other = next(hex for hex, site in campaign.state.sites.items() if hex != "F12" and not site.kind)
    campaign.do("gm", f"set-owner {other} Blue gift")
    assert [prompt.seats for prompt in awaited(campaign)] == [("Red",), ("Blue",)]
    campaign.do("Red", "cancel")
    campaign.do("Blue", "roll 4")
    assert (campaign.state.owners.get("F12"), campaign.state.owners[other]) == (None, "Blue")


def test_dice_stay_rolled_after_an_undo():
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[1, 6])
    campaign.undo()
    campaign.do("gm", "initiative")
    assert faces_of(campaign) == {"Blue": (6,), "Red": (1,)}


def test_dice_stay_rolled_after_a_cancel():
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[1])
    campaign.do("gm", "cancel")
    campaign.do("gm", "initiative", dice=[6])
    assert faces_of(campaign) == {"Blue": (6,), "Red": (1,)}


def test_typing_better_dice_after_an_undo_is_refused():
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[1, 6])
    campaign.undo()
    with pytest.raises(BadInput, match="Dice stay rolled"):
        campaign.do("gm", "initiative", dice=[6, 1])


def test_only_the_gm_orders_a_reroll_and_it_is_logged():
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[1, 5])
    reroll = {"do": "reroll", "key": "1/initiative 0/Red", "reason": "mistyped"}
    with pytest.raises(Refused, match="Undo the step"):
        campaign.do("gm", reroll)
    campaign.undo()
    with pytest.raises(Refused, match="Only the GM"):
        campaign.do("Red", reroll)
    campaign.do("gm", reroll)
    campaign.do("gm", "initiative", dice=[6])
    assert faces_of(campaign) == {"Red": (6,), "Blue": (5,)}
    assert "The GM orders a re-roll of 1D6 for Red's initiative, which showed 1. Reason: mistyped" in log_of(campaign)


@pytest.mark.parametrize(
    ("faces", "cause"), [([7, 1], "cannot show 7"), ([0, 1], "cannot show 0"), ([6, 1, 2], "2 dice")]
)
def test_faces_that_do_not_fit_save_nothing(faces, cause):
    campaign = with_bases(a_campaign())
    revision = campaign.revision()
    with pytest.raises(BadInput, match=cause):
        campaign.do("gm", "initiative", dice=faces)
    assert campaign.revision() == revision


def test_the_same_seed_rolls_the_same_dice_and_other_seeds_do_not():
    def first_roll(seed):
        campaign = a_campaign(["Red", "Blue", "Green", "Gold"], seed=seed)
        campaign.do("gm", "pick-order")
        return faces_of(campaign)

    assert first_roll(1) == first_roll(1)
    assert len({str(first_roll(seed)) for seed in (1, 2, 3, None)}) > 2


def test_a_preview_stops_at_the_first_unrolled_die_and_saves_nothing():
    campaign = in_round_one(a_campaign())
    revision = campaign.revision()
    lines = [line.text for line in campaign.preview("Red", "expand F12").lines]
    assert lines[-1] == "Then the dice decide: 1D6 for the Base Expansion at F12."
    assert campaign.revision() == revision


def a_campaign_where_red_typed_a_1():
    """Blue's initiative die is still awaited."""
    campaign = with_bases(a_campaign())
    for player in campaign.players:
        campaign.do(player, f"real-dice {player}")
    campaign.do("gm", "initiative")
    campaign.do("Red", "roll 1")
    return campaign


def corrections(campaign, seat):
    return [
        prompt.text for prompt in campaign.view(seat).prompts for each in prompt.actions if each.verb == "correct-roll"
    ]


def test_the_owner_corrects_a_real_die_while_its_step_waits_and_the_log_shows_both_faces():
    campaign = a_campaign_where_red_typed_a_1()
    offer = ["1D6 for Red's initiative, typed as 1"]
    assert [corrections(campaign, seat) for seat in ("Red", "gm", "Blue", "public")] == [offer, offer, [], []]
    campaign.do("Red", "correct-roll 6")
    assert corrections(campaign, "Red") == ["1D6 for Red's initiative, typed as 6"]
    campaign.do("Blue", "roll 3")
    assert faces_of(campaign) == {"Red": (6,), "Blue": (3,)}
    assert "Red corrects 1D6 for Red's initiative from 1 to 6 (real dice)." in log_of(campaign)
    assert "1D6 for Red's initiative: 6 (real dice)" in log_of(campaign)


def test_the_owner_corrects_a_real_die_after_a_cancel():
    campaign = a_campaign_where_red_typed_a_1()
    campaign.do("gm", "cancel")
    with pytest.raises(BadInput, match="corrects them with correct-roll"):
        campaign.do("gm", "initiative", dice=[6, 3])
    campaign.do("Red", "correct-roll", dice=[6])
    campaign.do("gm", "initiative", dice=[3])
    assert faces_of(campaign) == {"Red": (6,), "Blue": (3,)}
    assert "Red corrects 1D6 for Red's initiative from 1 to 6 (real dice)." in log_of(campaign)


def test_a_correction_that_ends_a_tie_completes_the_step_without_the_roll_off():
    campaign = a_campaign_where_red_typed_a_1()
    campaign.do("Blue", "roll 1")
    with pytest.raises(BadInput, match="Say which dice"):
        campaign.do("gm", "correct-roll 4")
    campaign.do("Blue", "correct-roll 4")
    assert faces_of(campaign) == {"Blue": (4,), "Red": (1,)}
    assert "Blue corrects 1D6 for Blue's initiative from 1 to 4 (real dice)." in log_of(campaign)


def test_a_real_die_is_final_once_its_step_has_completed_even_if_that_is_undone():
    campaign = a_campaign_where_red_typed_a_1()
    campaign.do("Blue", "roll 3")
    for _ in "completed", "undone":
        for seat in "Red", "gm":
            with pytest.raises(Refused, match="until their step completes"):
                campaign.do(seat, {"do": "correct-roll", "faces": "6", "key": "1/initiative 0/Red"})
        campaign.undo()


@pytest.mark.parametrize("cancelled", [False, True])
def test_the_tools_dice_are_never_corrected_even_by_a_player_who_has_since_gone_over_to_real_dice(cancelled):
    campaign = with_bases(a_campaign())
    campaign.do("Blue", "real-dice Blue")
    campaign.do("gm", "initiative")
    if cancelled:
        campaign.do("gm", "cancel")
    campaign.do("Red", "real-dice Red")
    assert corrections(campaign, "gm") == []
    for seat in "Red", "gm":
        with pytest.raises(Refused, match="Only your own real dice"):
            campaign.do(seat, {"do": "correct-roll", "faces": "6", "key": "1/initiative 0/Red"})


def test_of_a_handful_that_the_tool_began_only_the_typed_faces_can_be_corrected():
    campaign, roll = a_campaign(), Roll("1/volley/Red", "a volley", "Red", dice=3)
    kept = Kept((2, 2)).after(Thrown(roll, (2, 2, 1), real=True), completed=False)
    with campaign.journal.transaction(writing=True):
        campaign.journal.add(Row("Red", Table(), rolls=[(roll, kept)]))
    with pytest.raises(BadInput, match="needs 1 face"):
        campaign.do("Red", "correct-roll 666")
    campaign.do("Red", "correct-roll 6")
    assert campaign.journal.kept(roll.key).faces == (2, 2, 6)


def test_a_secret_roll_is_corrected_in_secret():
    campaign, roll = a_campaign(), Roll("1/healing/Red", "healing", "Red", audience=("Red",))
    with campaign.journal.transaction(writing=True):
        campaign.journal.add(Row("Red", Table(), rolls=[(roll, Kept((1,), real=True, correctable=1))]))
    assert [len(corrections_after_cancel(campaign.journal, seat)) for seat in ("Red", "Blue", "gm")] == [1, 0, 0]
    for seat, command in ("gm", "correct-roll 6"), ("Blue", f"correct-roll 6 {roll.key}"):
        with pytest.raises(Refused, match="Only your own real dice"):
            campaign.do(seat, command)
    campaign.do("Red", "correct-roll 6")
    assert ["healing" in str(campaign.log(seat)) for seat in ("Red", "Blue", "gm")] == [True, False, False]


@pytest.mark.parametrize(
    ("seat", "command", "cause"),
    [
        ("Blue", 'correct-roll 6 "1/initiative 0/Red"', "for Red to correct"),
        ("public", "correct-roll 6", "not act"),
        ("Red", "correct-roll 7", "cannot show 7"),
        ("Red", "correct-roll", "needs 1 face"),
        ("Red", "correct-roll 1", "has already"),
    ],
)
def test_a_correction_that_does_not_fit_saves_nothing(seat, command, cause):
    campaign = a_campaign_where_red_typed_a_1()
    revision = campaign.revision()
    with pytest.raises((Refused, BadInput), match=cause):
        campaign.do(seat, command)
    assert campaign.revision() == revision
