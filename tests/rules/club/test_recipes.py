"""Each of the tutorial's recipes does what it says. A test is named after the recipe's heading."""

import re

import pytest

from tests.rules.club.builders import a_round, actions, counter, gm, lit, playing, said, sizes
from tests.rules.club.tutorial import RECIPES, STEPS, file_of
from warassist.errors import Refused

BY_TEST = {"test_" + re.sub(r"\W+", "_", heading.lower()): heading for heading in RECIPES}
FOUR = "Red", "Blue", "Green", "Gold"
CLEAR = [1]
"""The roll for weather."""


@pytest.fixture
def text(request):
    return file_of(*STEPS, BY_TEST[request.node.name])


@pytest.fixture
def war(text):
    return playing(text)


def front(war):
    """A plain, free hex next to Red's land."""
    state = war.state
    return min(state.board.bordering(state.holdings("Red")) - state.owners.keys() - state.kinds.keys())


def raid(war):
    """Red attacks a fourth hex of Blue's."""
    place = front(war)
    gm(war, f"set-owner {place} Blue").do("Red", f"order attack {place}", dice=CLEAR)
    return place


def clash(war):
    place = front(war)
    gm(war, f"set-token 2 {place}").do("Red", f"order march {place}", dice=CLEAR)
    return place


def next_round(war, dice=()):
    war.do("gm", "pass")
    war.do("gm", "pass", dice=dice)


def vp(war):
    return {row.player: row.total for row in war.view().standings}


def test_every_recipe_has_a_test():
    assert BY_TEST.keys() <= globals().keys()


def test_a_kind_of_place_with_a_perk(war):
    raid(gm(war, f"set-kind {war.state.homes['Red']} airfield"))
    assert repr(war.view().briefings).count("re-roll one reserve roll") == 1


def test_borders(war):
    steps = war.board.steps_from(*war.state.holdings("Red"))
    assert {steps[place] for place in lit(war, "Red", "Attack")} == {1}
    gm(war, f"set-kind {war.state.homes['Red']} well")
    assert {steps[place] for place in lit(war, "Red", "Attack")} == {1, 2}


def test_a_special_home(war):
    war.do("gm", f"start-battle Red Blue {(home := war.state.homes['Blue'])}", dice=CLEAR)
    war.do("gm", f"result {home} Red")
    assert war.state.players["Blue"].out


def test_exploring(war):
    war.do("Red", f"order explore {(place := front(war))}", dice=[5])
    assert (war.state.owners[place], war.state.kind(place)) == ("Red", "well")


def test_building(war):
    first, second, third = war.state.holdings("Red")
    gm(war, f"set-structure {first} wall", f"set-structure {second} wall", "set-counter water 3 Red")
    with pytest.raises(Refused, match="cannot have another Wall"):
        war.do("Red", f"order build_wall {third}")
    war.do("gm", f"start-battle Blue Red {first}", dice=CLEAR)
    war.do("gm", f"result {first} Blue")
    assert list(war.state.structures) == [second]


def test_influence_in_place_of_owners(war):
    place = front(war)
    for player, opponent, score in ("Red", "Blue", 0), ("Blue", "Red", 1):
        war.do(player, f"order attack {place} {opponent}", dice=CLEAR)
        war.do("gm", f"result {place} Red")
        assert vp(war) == {"Red": score, "Blue": 0}
    assert place not in war.state.owners


def test_no_map(war):
    war.do("Red", 'order attack "The Pans" Blue', dice=CLEAR)
    war.do("gm", 'result "The Pans" Red')
    assert (war.view().scene.has_map, war.state.owners) == (False, {"The Pans": "Red"})


def test_a_budget_of_orders(war):
    first, second, _ = war.state.holdings("Red")
    gm(war, "set-counter water 9 Red").do("Red", f"order build_wall {first}")
    with pytest.raises(Refused, match="1 time in a round"):
        war.do("Red", f"order build_wall {second}")
    war.do("Red", f"order attack {front(war)}")
    assert (war.state.budgets["Red"], war.state.to_move) == (0, "Blue")


def test_a_currency(war):
    war.do("Red", f"order buy {front(war)}")
    assert (counter(war, "coin", "Red"), vp(war)["Red"]) == (7, 4)


def test_a_ranked_or_rolled_turn_order(war):
    next_round(gm(war, f"set-owner {front(war)} Blue"))
    assert war.state.order == ["Red", "Blue"]


def test_sealed_orders(war):
    place, home = front(war), war.state.homes["Blue"]
    told = a_round(gm(war, "set-counter water 3 Blue"), Red=f"attack {place}", Blue=f"build_wall {home}")
    assert told.index("Built at") < told.index("Red takes")


def test_teams(text):
    war = playing(text, FOUR)
    war.do("Red", f"seal attack {(place := front(war))}")
    knows = [seat for seat in (*FOUR, "gm", "public") if f"Attack at {place}" in repr(war.view(seat).prompts)]
    assert knows == ["Red", "Blue"]


def test_no_turns(war):
    for _ in range(2):
        war.do("Blue", f"order attack {min(lit(war, 'Blue', 'Attack'))}")
    assert "Attack" in actions(war, "Red").keys() - actions(war, "Blue").keys()


def test_rules_that_change_by_stage(war):
    for size in 1000, 1000, 1000, 2000:
        war.do("gm", "start-battle Red Blue", dice=CLEAR)
        assert sizes(war) == {"Red": size, "Blue": size}
        war.do("gm", 'result "Game 1" draw')
        next_round(war)


def test_land_that_changes_hands(war):
    place = raid(war)
    origin = war.state.battles[0].fighters[0].origin
    assert war.state.owners[origin] == "Red"
    war.do("gm", f"result {place} Blue")
    assert war.state.owners[origin] == "Blue"


def test_results_that_pay_points(war):
    for winner in "Red", "draw":
        war.do("gm", "start-battle Red Blue", dice=CLEAR)
        war.do("gm", f'result "Game 1" {winner}')
    assert vp(war) == {"Red": 3 + 3 + 1, "Blue": 3 + 1}


def test_more_than_win_draw_or_loss(war):
    war.do("gm", f"result {raid(war)} Red Crushing report.warlord.Blue=true")
    assert [counter(war, "water", name) for name in war.players] == [1 + 2, 1 + 1]


def test_army_size_from_the_map(war):
    raid(war)
    assert sizes(war) == {"Red": 800, "Blue": 900}


def test_help_for_whoever_is_behind(war):
    raid(war)
    assert sizes(war) == {"Red": 1050, "Blue": 1000}


def test_a_choice_after_the_battle(war):
    war.do("gm", f"result {(place := raid(war))} Red")
    war.do("Red", actions(war, "Red")["Plunder"].filled())
    assert (war.state.owners[place], counter(war, "water", "Red")) == ("Blue", 4)


def test_battles_of_three_or_more(text):
    war = playing(text, FOUR[:3])
    place = front(war)
    beside = next(each for each in war.board.neighbours(place) if each not in war.state.owners)
    gm(war, f"set-owner {place} Green", f"set-owner {beside} Blue").do("Red", f"order attack {place}", dice=CLEAR)
    assert "Blue joins the battle" in said(war, "Blue", f"order attack {place}")
    assert [[each.name for each in camp] for camp in war.state.battles[0].camps] == [["Red", "Blue"], ["Green"]]


def test_armies_that_move(war):
    place = clash(war)
    assert [(each.at, list(each.players)) for each in war.state.battles] == [(place, ["Red", "Blue"])]


def test_retreats(war):
    war.do("gm", f"result {(place := clash(war))} Red")
    war.do("Blue", f"choose {(refuge := war.board.neighbours(place)[0])}")
    assert [token.place for token in war.state.tokens.values()] == [place, refuge]


def test_a_roll_to_capture(war):
    place = front(war)
    need = 5 - len(set(war.board.neighbours(place)) & set(war.state.holdings("Red")))
    for face, owner in (need - 1, None), (need, "Red"):
        attempt = war.scratch()
        attempt.do("Red", f"order attack {place}", dice=[face])
        assert attempt.state.owners.get(place) == owner


def test_a_d66_table(war):
    gm(war, "set-counter water 1 Red", "set-counter water 1 Blue")
    next_round(war, dice=[1, 6, 6, 1])
    assert [counter(war, "water", name) for name in war.players] == [0, 1 + 1 + 2]


def test_several_titles_at_the_end(war):
    gm(war, "set-counter water 5 Blue").do("gm", f"result {raid(war)} Red")
    told = said(war, "gm", "end-campaign")
    assert "Warlord: Red" in told
    assert "Water baron: Blue" in told


def test_anything_else(war):
    war.do("gm", f"result {(place := raid(war))} Blue")
    assert f"Blue may rename {place}, and Red brings the biscuits" in [each.text for each in war.view("gm").prompts]
