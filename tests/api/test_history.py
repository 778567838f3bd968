import pytest

import warassist
from tests.campaigns import an_advanced_campaign, deployed
from tests.rules.vogen.builders import CITY, HOMES, Table, a_map


def play(campaign, *commands):
    for command in commands:
        campaign.do("gm", command)


def test_steps_are_those_that_stand_and_agree_with_the_step_count(campaign):
    campaign.do("Green", "pass")
    steps = campaign.steps()
    assert steps["step"].to_list() == list(range(1, campaign.status()["step"] + 1))
    assert steps.drop("at", "step").row(-1) == (2, "Green", "Green makes no more expansion moves.", "culdor/passing")
    campaign.undo()
    assert campaign.steps().equals(steps.head(-1))


def test_rolls_have_their_faces_their_owner_and_their_step(campaign):
    rolls = campaign.rolls()
    assert rolls.filter(round=2).select("owner", "sides", "faces", "total", "real").rows() == [
        ("Red", 6, [1], 1, True),
        ("Blue", 6, [1], 1, True),
        ("Green", 6, [6], 6, True),
    ]
    assert (rolls.height, rolls["step"][-1]) == (9, campaign.status()["step"])
    campaign.undo()
    assert campaign.rolls().height == 6
    campaign.do("gm", "initiative")
    assert campaign.rolls().drop("step").equals(rolls.drop("step"))


def test_holdings_are_as_each_round_ended(campaign):
    holdings = campaign.holdings_by_round()
    assert holdings.filter(place="I13").rows() == [(0, "I13", "Blue"), (1, "I13", "Red"), (2, "I13", "Red")]
    assert holdings.filter(round=1)["owner"].value_counts().sort("owner").rows() == [
        ("Blue", 6),
        ("Green", 7),
        ("Red", 8),
    ]


def test_head_to_head_and_the_most_fought_over_hex(campaign):
    play(campaign, "raid I13", "result I13 draw", "raid I15", "result I15 defender", "raid D11", "unplayed D11 void")
    assert campaign.head_to_head().rows() == [
        ("Blue", "Red", 2, 1, 0, 1),
        ("Green", "Red", 1, 0, 1, 0),
        ("Red", "Blue", 2, 1, 0, 1),
        ("Red", "Green", 1, 0, 1, 0),
    ]
    assert campaign.most_fought_over().rows() == [("I13", 2, 1, 2), ("I15", 1, 0, 2)]


def test_a_new_campaign_has_empty_frames_with_the_same_columns(campaign):
    new = warassist.create(None, "culdor", ["Red", "Blue"])
    for frame in "battles", "head_to_head", "most_fought_over", "rolls", "holdings_by_round":
        assert getattr(new, frame)().is_empty()
        assert getattr(new, frame)().schema == getattr(campaign, frame)().schema


@pytest.mark.parametrize("seat", ["public", "gm", "Blue"])
def test_a_secret_step_and_its_dice_are_in_no_other_seats_frames(seat):
    campaign = deployed(an_advanced_campaign())
    campaign = warassist.Campaign(campaign.journal)
    wound = {"player": "Red", "unit": "Reeve", "group": 0, "fate": "wounded", "count": 1, "by": "Margrave"}
    campaign.do("Red", {"do": "attack", "target": "Dry Reach", "units": ["Reeve"]})
    campaign.do("Blue", "hold")
    campaign.do("gm", {"do": "result", "place": "Dry Reach", "attacker_vp": 5, "defender_vp": 5, "harms": [wound]})
    play(campaign, *["done"] * 4)
    campaign.do("gm", "order", dice=[6, 1])
    play(campaign, "hold", "hold", "done", "done")
    steps, rolls = campaign.steps(seat), campaign.rolls(seat)
    own = campaign.rolls("Red").height
    campaign.do("Red", "recover")
    assert campaign.rolls("Red").height == own + 1
    assert campaign.steps(seat).equals(steps)
    assert campaign.rolls(seat).equals(rolls)


def test_sides_and_halves_are_in_the_frames():
    campaign = warassist.Campaign(Table(a_map(CITY, HOMES)).campaign.journal)
    assert campaign.holdings_by_round().filter(owner="Blue").row(-1)[1:] == ("Blue Home", "Blue", "Anvil")
    assert campaign.standings().select("side", "vp").row(0) == ("Hammer", 0.5)
    assert set(campaign.scores_by_round()["vp"]) == {0.5}
