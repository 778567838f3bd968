from dataclasses import replace

import pytest

from tests.campaigns import a_campaign, at_battle, log_of
from tests.marks import clause

PLAYERS = "Red", "Blue", "Green"


def all_seen_by(campaign, seat):
    return repr(replace(campaign.view(seat), board=None)), log_of(campaign, seat), campaign.recap(seat).lines


def after(*commands):
    campaign = at_battle(a_campaign(PLAYERS))
    for seat, command in commands:
        campaign.do(seat, command)
    return campaign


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
    campaign = after(("Red", "declare I13 Goffs"))
    assert "Goffs" not in repr(campaign.preview("Blue", "declare I13 Ulthwe"))


def test_the_reveal_reaches_only_the_two_sides_and_the_gm_even_once_undone():
    campaign = after(("Red", "declare I13 Goffs"), ("Blue", "declare I13 Ulthwe"))
    assert campaign.view("gm").undoable.reveals
    for _ in ("revealed", "undone"):
        knows = {seat for seat in ("public", "gm", *PLAYERS) if "Goffs" in repr(all_seen_by(campaign, seat))}
        assert knows == {"gm", "Red", "Blue"}
        campaign.undo()


def test_the_seed_is_in_no_view():
    campaign = at_battle(a_campaign(seed=918273645))
    assert all("918273645" not in repr(all_seen_by(campaign, seat)) for seat in ("public", "Red", "gm"))


def test_the_public_sees_who_is_awaited_but_is_offered_nothing():
    view = after().view("public")
    assert [(prompt.seats, prompt.actions) for prompt in view.prompts] == [(("Red", "Blue"), ())]
    assert (view.tools, view.undoable) == ([], None)


def test_a_player_is_not_offered_the_gms_actions():
    assert "unplayed" not in [action.verb for prompt in after().view("Red").prompts for action in prompt.actions]
