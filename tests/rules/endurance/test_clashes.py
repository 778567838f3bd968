"""Held cards that clash are played in initiative order."""

import pytest

from tests.marks import clause
from tests.rules.endurance.builders import a_war, card
from warassist.engine.log import Step
from warassist.engine.referee import SeatCommand
from warassist.engine.rolls import DiceSource

HOSPITAL = card("Hospital", "held", "el", 2, "own-unit")
BOMB = card("Bomb", "held", "el", -1, "enemy-unit")
FOG, RAIN = (card(name, "held", target="everyone") for name in ("Fog", "Rain"))


def holding(imperium, chaos, first="Imperium", red=1):
    """Each side holds one card, and the first is about to move."""
    war = a_war(el={"Red": red}).deal(imperium).deal(chaos, "Chaos").use_deck(imperium, chaos).next_week(first)
    assert [[each.name for each in side.hand] for side in war.state.sides.values()] == [
        [imperium["name"]],
        [chaos["name"]],
    ]
    return war


def bomb_waits():
    return holding(HOSPITAL, BOMB).do("Blue", "play-card Chaos Bomb Red")


@clause("endurance/card-clashes")
def test_the_side_with_the_initiative_saves_its_unit_though_the_enemy_was_quicker():
    war = bomb_waits()
    assert (war.el("Red"), war.awaited()) == ((1,), ["Red", "Gold"])
    war.do("Gold", "play-card Imperium Hospital Red")
    assert (war.el("Red"), war.places("Red"), war.state.sides["Chaos"].hand) == ((2,), ("Birch",), [])


@clause("endurance/card-clashes")
def test_the_side_with_the_initiative_removes_a_unit_before_it_is_healed():
    war = holding(HOSPITAL, BOMB, "Chaos").do("Red", "play-card Imperium Hospital Red")
    war.do("Blue", "play-card Chaos Bomb Red")
    assert (war.places("Red"), len(war.state.sides["Imperium"].hand)) == ((None,), 1)


@clause("endurance/card-clashes")
def test_play_waits_until_the_side_with_the_initiative_lets_the_card_go_ahead():
    war = bomb_waits()
    for seat, command in ("Red", "hold"), ("gm", "missed-orders"), ("Blue", "play-card Chaos Bomb Gold"):
        assert war.refused(seat, command) == "endurance/card-clashes"
    assert "That is for Red, Gold or the GM" in war.previewed("Blue", "go-ahead")
    assert (war.do("Red", "go-ahead").places("Red"), war.awaited()) == ((None,), ["Gold"])


@clause("endurance/card-clashes", "endurance/held-cards")
def test_a_card_that_waits_is_still_secret():
    war = bomb_waits()
    for seat in "gm", "public", "Red":
        assert "Bomb" not in war.log(seat) + repr(war.campaign.view(seat)) + war.previewed(seat, "go-ahead")
    assert "Bomb" not in war.previewed("Red", "play-card Imperium Hospital Red")
    assert "Bomb, on Red" in war.said("Green")


@clause("endurance/card-clashes")
@pytest.mark.parametrize(("first", "red", "left"), [("Chaos", 1, 0), ("Imperium", 2, 1)])
def test_a_card_does_not_wait_if_it_has_the_initiative_or_the_order_cannot_matter(first, red, left):
    assert holding(HOSPITAL, BOMB, first, red).do("Blue", "play-card Chaos Bomb Red").el("Red") == (left,)


@clause("endurance/card-clashes")
def test_cards_with_text_are_briefed_in_initiative_order():
    war = holding(FOG, RAIN).do("Blue", "play-card Chaos Rain").do("Red", "play-card Imperium Fog")
    briefing = war.move(Red="Cedar Dale").briefing("Dale")
    assert briefing.index("Fog") < briefing.index("Rain")


def test_only_a_card_stored_by_an_earlier_release_is_played_without_waiting():
    war = holding(HOSPITAL, BOMB)
    stored = {"do": "play-card", "version": 1, "side": "Chaos", "card": "Bomb", "unit": "Red"}
    referee = war.campaign.referee
    assert (
        referee.play(war.state, SeatCommand("Blue", referee.read(stored)), Step(DiceSource("seed"))).units["Red"].el
        == 0
    )
    assert war.do("Blue", stored).el("Red") == (1,)
