import pytest

from tests.marks import clause
from tests.rules.endurance.builders import RULES, Table, a_map, a_war, deployed
from warassist.board import sample_map
from warassist.campaign import OpenCampaign, create_journal
from warassist.errors import BadInput


def founded(players="ABCD", **how):
    return Table(OpenCampaign(create_journal(RULES, list(players), title="Test", seed=1, **how)))


@clause("endurance/sides", "endurance/starting-el")
def test_four_names_are_enough_for_two_sides_with_a_unit_each():
    war = founded()
    assert [war.state.team(side) for side in war.state.sides] == [("A", "B"), ("C", "D")]
    assert war.el("A", "B", "C", "D") == (10, 10, 10, 10)


@clause("endurance/sides")
def test_there_cannot_be_a_third_side():
    with pytest.raises(BadInput, match="exactly two sides"):
        founded([{"name": name, "side": name} for name in "ABC"])


@clause("endurance/sides")
def test_a_player_with_two_units_moves_each_and_plays_a_game_for_each():
    war = a_war({"Red": "Birch Gorse", "Blue": "Cedar Heath"}, units_each=2)
    north, south = (war.state.units_at(place)[0].name for place in ("Birch", "Gorse"))
    assert {north, south} == {"Red I", "Red II"}
    assert "Say which unit" in war.previewed("Red", "move Cedar")
    war.do("Red", f'move Cedar unit="{north}"').do("Red", "move Heath").gm("assign Skirmish")
    assert sorted(war.awaited()) == ["Blue", "Blue", "Red", "Red"]
    assert "Say which battle" in war.previewed("Red", "report 1 0")


@clause("endurance/starting-el")
def test_the_starting_el_can_be_set_for_all_and_for_one():
    assert deployed(el={"Red": 6}, starting_el=12).el("Red", "Blue") == (6, 12)


@clause("endurance/starts")
def test_only_occupied_places_start_controlled_and_the_sides_gather_at_the_bases():
    war = founded()
    assert war.places("A", "C") == ("Westwatch", "Fort Dunmar")
    assert war.state.owners == {unit.place: unit.player for unit in war.state.fielded}
    assert len(set(war.points().values())) == 1


@clause("endurance/starts")
def test_the_gm_moves_a_start_and_the_old_one_goes_neutral():
    war = founded().gm("deploy a Larkmoor")
    assert (war.owner("Westwatch"), war.owner("Larkmoor")) == (None, "A")
    assert war.refused("gm", "deploy B Larkmoor") == "endurance/stopping"


@clause("endurance/starts")
def test_the_maps_own_owners_are_honoured_even_if_only_some_players_have_any():
    war = founded(board=a_map({"Keep": 2, "Elm": 2, "Cedar": 4, "Ash": 9}))
    assert war.places("D") == ("Cedar",)
    assert {war.owner("Keep"), war.owner("Elm")} == {"B"}
    assert war.places("B")[0] in ("Keep", "Elm")
    assert war.gm("deploy D Fen").owner("Cedar") == "D"


@clause("endurance/starts")
def test_with_no_bases_the_sides_start_at_the_far_ends():
    assert set(founded("AB", board=a_map()).places("A", "B")) == {"Keep", "Fen"}


@pytest.mark.parametrize("name", ["culdor", "advanced", "endurance"])
def test_thirty_players_can_start_on_any_sample_map(name):
    war = founded([f"P{n}" for n in range(30)], board=sample_map(name))
    assert len({unit.place for unit in war.state.fielded}) == 30
    assert not list(RULES.all_faults(war.state))


def test_a_map_with_too_few_places_is_refused():
    with pytest.raises(BadInput, match="11 territories, which is too few for 12 units"):
        founded(board=a_map(), house_rules={"units_each": 3})


@clause("endurance/map")
def test_the_sample_map_is_labelled_and_favours_neither_base():
    board = sample_map("endurance")

    def prospects(base):
        return sorted((steps, board[place].value) for place, steps in board.steps_from(base).items())

    assert board.invented
    assert len(board) == 35
    assert {place.value for place in board.places.values()} == {1, 2, 3, 4, 5}
    assert prospects("Westwatch") == prospects("Fort Dunmar")


@clause("endurance/map")
def test_a_place_with_no_value_is_worth_one_and_halves_are_kept():
    assert deployed({"Red": "Ash Fen", "Blue": "Keep Elm"}, values={"Keep": 0.5}).points() == {
        "Imperium": 2,
        "Chaos": 1.5,
    }
