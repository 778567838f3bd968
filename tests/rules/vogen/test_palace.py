"""Red attacks from the Treasury. Blue's other pins lie along the street: A is next to the Palace, and B1 and B2 tie."""

import pytest

from tests.marks import clause
from tests.rules.vogen.builders import PALACE, a_war
from warassist.rules.vogen.setup.locations import Mark

CITY = {
    PALACE: {"mark": Mark.PALACE, "value": 10, "borders": ["Treasury", "A", "Yard", "Green Home"]},
    "Treasury": {"value": 16},
    "A": {"borders": ["B1", "B2"]},
    "B1": {"borders": ["C"]},
    **{name: {} for name in ("B2", "C", "Yard", "Gold Home", "Green Home")},
}
OTHERS = {"Red": "Treasury", "Gold": "Gold Home", "Green": "Green Home"}


def siege(blue=("A", "B1", "B2", "C"), **pins):
    return a_war(CITY, Blue=[PALACE, *blue], **OTHERS).turn(Red=PALACE, **pins)


@clause("vogen/grand-assault")
def test_the_palace_is_always_a_grand_assault():
    table = siege()
    assert "Mission: Grand Assault" in table.items(PALACE)
    assert "for the mission" not in table.log()


@clause("vogen/empty-palace")
def test_an_empty_palace_is_free_if_uncontested_and_otherwise_a_grand_assault_with_escalation():
    assert a_war(Red="Treasury").turn(Red=PALACE).owner(PALACE) == "Red"
    table = a_war(Red="Treasury", Blue=["Mint", "Bastion"]).turn([2, 6], Red=PALACE, Blue=PALACE)
    assert {"Mission: Grand Assault", "Escalation"} <= set(table.items(PALACE))
    assert table.briefing(PALACE).attacker.name == "Blue"
    table.result(PALACE, "Blue")
    assert table.war.holdings("Red") == ["Treasury", "Red Home"]


@clause("vogen/palace-loss", "vogen/nearest-pins")
@pytest.mark.parametrize(("winner", "owner"), [("Red", "Red"), ("draw", None)])
@pytest.mark.parametrize(("d3", "left"), [(1, ["B1", "B2", "C"]), (3, ["C"])])
def test_a_lost_or_drawn_defence_costs_the_d3_nearest_of_the_holders_own_pins(winner, owner, d3, left):
    table = siege()
    table.result(PALACE, winner, dice=[d3])
    assert table.war.holdings("Blue") == left
    assert (table.owner(PALACE), table.owner("A"), table.owner("Green Home")) == (owner, None, "Green")


@clause("vogen/nearest-pins")
def test_a_failed_attack_costs_nobody_more_pins():
    table = siege()
    table.result(PALACE, "Blue")
    assert (len(table.war.holdings("Blue")), table.war.holdings("Red")) == (5, ["Treasury"])


@clause("vogen/nearest-pins")
def test_the_owner_settles_a_tie_and_the_turn_waits_for_it():
    table = siege()
    table.result(PALACE, "draw", dice=[2])
    (action,) = table.prompt("Blue", "palace").actions
    assert ([choice.value for choice in action.fields[0].choices], table.war.turn) == (["B1", "B2"], 1)
    assert table.refusal("Blue", "give-up C").clause == "vogen/nearest-pins"
    table.do("Blue", "give-up B2")
    assert (table.war.holdings("Blue"), table.war.turn) == (["B1", "C"], 2)


@clause("vogen/nearest-pins")
def test_the_pins_fall_after_the_last_game_and_one_just_won_can_be_among_them():
    table = siege(blue=["B1", "C"], Blue="Treasury")
    assert "Nearest, as things stand: B1." in table.result(PALACE, "Red", dice=[1])
    assert table.owner("B1") == "Blue"
    table.result("Treasury", "Blue")
    assert (table.war.holdings("Blue"), table.owner("Treasury")) == (["B1", "C"], None)


@clause("vogen/nearest-pins", "vogen/elimination")
def test_the_loss_can_put_a_player_out():
    table = siege(blue=["C"])
    assert "Blue has no pins left" in table.result(PALACE, "Red", dice=[3])


@clause("vogen/victory-timing")
def test_the_target_is_checked_after_the_pins_have_fallen():
    city = CITY | {"Yard": {"value": 60}}
    table = a_war(city, Blue=[PALACE, "C"], **OTHERS).turn(Red=PALACE, Blue="Yard")
    table.result(PALACE, "draw", dice=[1])
    assert (table.owner("Yard"), table.war.verdict) == (None, None)


def test_an_undone_result_keeps_its_d3():
    table = siege()
    table.result(PALACE, "Red", dice=[3])
    table.campaign.undo()
    table.result(PALACE, "draw")
    assert table.war.holdings("Blue") == ["C"]


def test_a_tie_is_put_to_its_owner_with_what_each_pin_is_worth():
    table = a_war(Red=["Treasury"], Blue=[PALACE, "Mint", "Lane 1"]).turn(Red=PALACE)
    table.result(PALACE, "draw", dice=[2])
    (note,) = table.prompt("Blue", "palace").notes
    assert note.text == "Lane 1 (½ VP) and Mint (15 VP) are equally near."
    assert table.campaign.view().scene.headline == "Turn 1 · the Palace falls"
