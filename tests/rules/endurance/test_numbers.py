"""Endurance under a club's own numbers."""

import pytest

from tests.marks import clause
from tests.rules.endurance.builders import RULES, a_battle, a_war, card
from tests.rules.varied_numbers import bots_finish, declared_numbers
from warassist import endurance
from warassist.errors import BadInput


def after(outcome):
    return lambda **rules: a_battle(**rules).settle("Dale", outcome, defender={"fallback": "Elm"}).el("Red", "Blue")


def trapped(**rules):
    return a_war({"Red": "Elm", "Blue": "Keep"}, **rules).move(Red="Keep").settle("Keep", "win").el("Blue")


def steps_with(amount):
    def steps(**rules):
        war = a_war(**rules).deal(card("Roads", effect="movement", amount=amount))
        return len(next(each for each in war.campaign.prompts() if each.id == "move/2/Red").actions[0].fields)

    return steps


def cards_held(**rules):
    war = a_war(**rules).use_deck(*(card(name, "held") for name in "ABCDEF")).next_week()
    return [len(side.hand) for side in war.state.sides.values()]


CHANGES = {
    "steps": (3, steps_with(-1), 2),
    "most_steps": (3, steps_with(5), 3),
    "cards_drawn": (2, cards_held, [2, 2]),
    "blank_value": (4, lambda **rules: a_war(**rules).points(), {"Imperium": 8, "Chaos": 8}),
    "combat_el": (3, after("draw"), (7, 7)),
    "draw_el": (1, after("draw"), (8, 8)),
    "minor_loss_el": (2, after("minor"), (7, 9)),
    "major_loss_el": (5, after("crush"), (9, 4)),
    "no_fallback_el": (4, trapped, (4,)),
}


def test_every_number_is_tried():
    assert set(CHANGES) == declared_numbers(RULES)


@pytest.mark.parametrize("name", CHANGES)
def test_each_number_changes_play(name):
    value, play, expected = CHANGES[name]
    assert play(**{name: value}) == expected != play()


@clause("endurance/losses")
def test_the_briefing_and_the_clauses_have_the_clubs_numbers():
    war = a_battle(draw_el=1, major_loss_el=9, weeks=1)
    stakes = "A win leaves it 9, a draw leaves it 8, a minor loss leaves it 8, and a major loss removes it."
    assert stakes in war.briefing("Dale")
    winning = war.state.rulebook.clauses["endurance/winning"]
    assert ("After 1 week," in winning.text, winning.changes) == (True, ("Weeks: 1, in place of 8.",))


@clause("endurance/season")
def test_moves_can_be_lengthened_while_orders_are_sealed_but_not_shortened():
    war = a_war().do("Red", "move Cedar Heath")
    assert war.refused("gm", "house-rule steps=1") == "endurance/season"
    war.gm("house-rule steps=3").do("Gold", "move Ash Birch Cedar")
    assert war.places("Red", "Gold") == ("Heath", "Cedar")


@clause("endurance/losses", "endurance/no-fallback", "endurance/missed-report")
def test_el_lost():
    results = "Win", "draw", "minor", "MAJOR", "void"
    assert [endurance.el_lost(each) for each in results] == [1, 1, 2, 3, 0]
    assert [endurance.el_lost(each, trapped=True) for each in results[2:]] == [4, 5, 0]


@clause("endurance/head-to-head")
def test_one_game_between_the_two_counts_once():
    result = endurance.battle_result((300, 600), size=1000)
    assert (result.band, result.loser) == ("minor", "attacker")


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: a_war(steps=5), "must be from 1 to 4, not 5"),
        (lambda: a_war(most_steps=1), "cannot be under the usual 2"),
        (lambda: a_war(minor_loss_el=3), "A worse result cannot cost less EL"),
        (lambda: endurance.el_lost("rout"), "result must be win, draw, minor, major or void"),
        (lambda: endurance.el_left(-1, "win"), "el must be a whole number"),
        (lambda: endurance.battle_result(900), "attacker must be two VP totals"),
        (lambda: endurance.first_to_go(["A", "A"]), "two different names"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(call, reason):
    with pytest.raises(BadInput, match=reason):
        call()


@pytest.mark.parametrize("cards", [0, 3])
def test_bots_finish_under_random_numbers(cards):
    assert bots_finish(RULES, seed=cards, weeks=3, cards_drawn=cards)
