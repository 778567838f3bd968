"""Sides, on a state that has nothing else."""

import pytest

from warassist.board import sample_map
from warassist.errors import BadInput
from warassist.mechanics.setup import Setup
from warassist.mechanics.sides import (
    SidedEntrant,
    SidedPlayer,
    SidedState,
    join_a_side,
    read_sided_entrants,
    side_field,
)

BOARD = sample_map("vogen")
SIDES = {"Red": "Chaos", "Gold": "Chaos", "Pink": "Chaos", "Blue": "Tau", "Teal": "Tau", "Green": "Orks"}


class War(SidedState):
    players: dict[str, SidedPlayer]
    sides: tuple[str, ...]


def a_war(out=(), left=(), **more):
    players = {
        name: SidedPlayer(name=name, colour=name, side=side, out=name in (*out, *left)) for name, side in SIDES.items()
    }
    return War(rules=None, board=BOARD, players=players, sides=("Chaos", "Tau", "Orks"), left=list(left), **more)


def sides_read(typed, usual=("Hammer", "Anvil")):
    entrants = [{"name": name, "colour": name, "side": side} for name, side in zip(SIDES, typed, strict=False)]
    return [each.side for each in read_sided_entrants(Setup(None, BOARD, entrants, {}), SidedEntrant, usual)]


def test_players_who_name_no_side_are_split_evenly_in_order():
    assert sides_read([""] * 3) == ["Hammer", "Hammer", "Anvil"]
    assert sides_read([None] * 6, ("A", "B", "C")) == ["A", "A", "B", "B", "C", "C"]


def test_a_side_is_spelt_as_it_was_first_typed():
    assert sides_read(["Tau", " chaos", "TAU", "Chaos"]) == ["Tau", "chaos", "Tau", "chaos"]


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        (["Tau", "tau"], "exactly two sides, not 1: Tau"),
        (["Tau", "Orks", "Chaos"], "exactly two sides, not 3"),
        (["Tau", "", "Orks"], "Gold: Side must be filled in"),
        (["Tau", "GM"], "'GM' is the name of a seat"),
    ],
)
def test_sides_that_cannot_be_played_are_refused(typed, error):
    with pytest.raises(BadInput, match=error):
        sides_read(typed)


def test_a_knocked_out_player_still_shares_the_sides_secrets_and_a_leaver_does_not():
    war = a_war(out=["Gold"], left=["Pink"])
    assert war.allies("Red") == war.members("Chaos") == ("Red", "Gold", "Pink")
    assert war.roster("Chaos") == ("Red", "Gold")
    assert war.teams == {"Chaos": ("Red",), "Tau": ("Blue", "Teal"), "Orks": ("Green",)}
    assert [war.side_of_seat(seat) for seat in ("Gold", "Pink", "gm", "public")] == ["Chaos", None, None, None]


def test_enemies_are_those_in_play_on_every_other_side():
    assert a_war(out=["Gold"]).enemies("Blue") == ("Red", "Pink", "Green")


def test_a_place_is_controlled_by_its_owners_side():
    held, free, *_ = BOARD
    war = a_war(owners={held: "Teal"})
    assert (war.controller(held), war.controller(free)) == ("Tau", None)


@pytest.mark.parametrize(("typed", "side"), [("", "Orks"), ("tau", "Tau")])
def test_a_newcomer_joins_the_side_that_they_name_or_else_the_smallest(typed, side):
    war = a_war()
    assert join_a_side(war, SidedEntrant(name="Lime", colour="Lime", side=typed)) == side
    assert war.team(side)[-1] == "Lime"


def test_the_smallest_side_counts_only_those_in_play():
    assert side_field(a_war(out=["Gold"], left=["Pink"])).default == "Chaos"


def test_only_an_unknown_side_is_refused():
    war = a_war()
    assert war.no_such_side("", "sides") is war.no_such_side("ORKS", "sides") is None
    assert war.no_such_side("Eldar", "sides").text == "The sides are Chaos, Tau and Orks, not Eldar."
