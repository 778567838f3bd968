from dataclasses import replace

import pytest

from tests.campaigns import a_door, at_battle, log_of
from tests.marks import clause

PLAYERS = "Red", "Blue", "Green"


def all_seen_by(door, seat):
    return repr(replace(door.view(seat), board=None)), log_of(door, seat), door.recap(seat).lines


def after(*commands):
    door = at_battle(a_door(PLAYERS))
    for seat, command in commands:
        door.do(seat, command)
    return door


@clause("culdor/declarations")
@pytest.mark.parametrize("seat", ["public", "Blue", "Green", "gm"])
def test_what_is_sealed_changes_nothing_that_anyone_else_sees(seat):
    orks, eldar = after(("Red", "declare I13 Goffs")), after(("Red", "declare I13 Ulthwe"))
    assert all_seen_by(orks, seat) == all_seen_by(eldar, seat)
    assert all_seen_by(orks, "Red") != all_seen_by(eldar, "Red")


@pytest.mark.parametrize("seat", ["public", "Blue", "Green"])
def test_replacing_a_sealed_order_is_not_even_a_step_to_the_others(seat):
    once = after(("Red", "declare I13 Goffs"))
    twice = after(("Red", "declare I13 Goffs"), ("Red", "declare I13 Ulthwe"))
    assert all_seen_by(once, seat) == all_seen_by(twice, seat)


def test_a_preview_does_not_break_the_seal():
    door = after(("Red", "declare I13 Goffs"))
    assert "Goffs" not in repr(door.preview("Blue", "declare I13 Ulthwe"))


def test_the_reveal_reaches_only_the_two_sides_and_the_gm_even_once_undone():
    door = after(("Red", "declare I13 Goffs"), ("Blue", "declare I13 Ulthwe"))
    assert door.view("gm").undoable.reveals
    for _ in ("revealed", "undone"):
        knows = {seat for seat in ("public", "gm", *PLAYERS) if "Goffs" in repr(all_seen_by(door, seat))}
        assert knows == {"gm", "Red", "Blue"}
        door.undo()


def test_the_seed_is_in_no_view():
    door = at_battle(a_door(seed=918273645))
    assert all("918273645" not in repr(all_seen_by(door, seat)) for seat in ("public", "Red", "gm"))


def test_the_public_sees_who_is_awaited_but_is_offered_nothing():
    view = after().view("public")
    assert [(prompt.seats, prompt.actions) for prompt in view.prompts] == [(("Red", "Blue"), ())]
    assert (view.tools, view.undoable) == ([], None)


def test_a_player_is_not_offered_the_gms_actions():
    assert "unplayed" not in [action.verb for prompt in after().view("Red").prompts for action in prompt.actions]
