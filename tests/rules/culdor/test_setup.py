import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_map, a_new_war, a_war
from warassist.board import sample_map
from warassist.errors import BadInput
from warassist.rules.culdor.pieces import Facility


def picking(board=None, players=3):
    """Red is about to pick an HQ, then Blue, then Green."""
    war = a_new_war(board, players=players)
    war.gm("pick-order", dice=[6, 5, 4][:players])
    return war


def red_settled_at(hex, board=None):
    war = picking(board)
    war.do("Red", f"hq {hex}")
    war.do("Red", "keep-ring")
    return war


@clause("culdor/armies")
@pytest.mark.parametrize("field", ["codices", "main_armies"])
def test_a_player_has_at_most_two_codices_and_two_main_armies(field):
    assert getattr(a_new_war(red={field: "One, Two"}).state.players["Red"], field) == ("One", "Two")
    with pytest.raises(BadInput, match="Player 1"):
        a_new_war(red={field: "One, Two, Three"})


@clause("culdor/special-hexes")
def test_the_sample_map_has_20_story_hexes_and_18_bx_with_nothing_rolled():
    state = a_new_war(sample_map("culdor")).state
    assert [story.card for story in state.stories.values()] == [None] * 20
    assert [site.kind for site in state.sites.values()] == [None] * 18


@clause("culdor/special-hexes")
def test_asking_for_other_counts_adds_to_the_printed_hexes_or_drops_some():
    state = a_new_war(a_map(stories="A7", bx="G7 G8 G9"), story_hexes=3, bx_hexes=1).state
    assert len(state.stories) == 3
    assert "A7" in state.stories
    assert set(state.sites) in ({"G7"}, {"G8"}, {"G9"})
    assert not set(state.stories) & set(state.sites)


@clause("culdor/pick-order")
def test_hqs_are_picked_from_the_highest_roll_down_with_ties_rolled_off():
    war = a_new_war()
    war.gm("pick-order", dice=[2, 5, 2, 1, 3])
    assert war.state.in_order == ["Blue", "Green", "Red"]
    assert war.forbidden("Red", "hq C3") == "culdor/pick-order"
    assert war.awaited().seats == ("Blue",)


@clause("culdor/base", "culdor/ring")
def test_an_hq_claims_its_six_neighbours_in_list_order_clockwise_from_the_top():
    state = red_settled_at("C3").state
    assert set(state.holdings("Red")) == {"C3", "C2", "D2", "D3", "C4", "B3", "B2"}
    assert [(facility.label, hex) for facility, hex in state.bases["Red"].ring.items()] == [
        ("Communications Array", "C2"),
        ("Naval Operations", "D2"),
        ("Armory", "D3"),
        ("Barracks", "C4"),
        ("Allied Operations Center", "B3"),
        ("Power Relay", "B2"),
    ]


@clause("culdor/base")
def test_nobody_founds_a_second_base():
    assert red_settled_at("C3").impossible("Red", "hq K11") == "culdor/base"


@clause("culdor/ring")
def test_the_owner_arranges_the_ring_in_the_open_once_and_for_good():
    war = picking()
    war.do("Red", "hq C3")
    war.do("Red", "swap-facilities C2 C4")
    assert "C2 (Barracks)" in war.said()
    assert war.state.bases["Red"].ring[Facility.ARRAY] == "C4"
    war.do("Red", "keep-ring")
    assert war.impossible("Red", "swap-facilities C2 C4") == "culdor/ring"


@clause("culdor/ring")
def test_the_hq_stays_in_the_centre_and_the_next_pick_waits_for_the_ring():
    war = picking()
    war.do("Red", "hq C3")
    assert war.impossible("Red", "swap-facilities C3 C4") == "culdor/ring"
    assert war.impossible("Blue", "hq I3") == "culdor/ring"


@clause("culdor/hq-spacing")
def test_hqs_are_at_least_five_apart_from_centre_to_centre():
    war = red_settled_at("C3")
    assert war.forbidden("Blue", "hq C7") == "culdor/hq-spacing"
    assert war.allows("Blue", "hq C8")


@clause("culdor/hq-spacing")
def test_a_pick_that_leaves_no_site_for_a_later_player_is_allowed_with_a_warning():
    war = picking(a_map(columns=3, rows=9), players=2)
    sites = war.targets("hq")
    assert [hex for hex, warning in sites.items() if not warning] == ["B2", "B3", "B7", "B8"]
    war.do("Red", "hq B5")
    assert war.warnings() == ["culdor/hq-spacing"]


@clause("culdor/hq-spacing")
def test_a_map_with_no_room_for_every_base_is_turned_down_at_set_up():
    with pytest.raises(BadInput, match="no room for 2 bases"):
        a_new_war(a_map(columns=3, rows=7), players=2)


@clause("culdor/base-site")
def test_not_even_the_gm_can_put_a_base_over_the_edge_or_over_another():
    war = red_settled_at("C3")
    assert war.impossible("Blue", "hq M7") == "culdor/base-site"
    assert war.impossible("Blue", "hq C5") == "culdor/base-site"


@clause("culdor/base-site")
@pytest.mark.parametrize("marked", [{"stories": "C3"}, {"stories": "C4"}, {"bx": "C3"}, {"bx": "B2"}])
def test_all_seven_hexes_of_a_base_must_be_plain(marked):
    assert picking(a_map(**marked)).forbidden("Red", "hq C3") == "culdor/base-site"


@clause("culdor/base-site", "culdor/gm")
def test_a_base_forced_onto_special_hexes_flattens_them_and_scores_seven():
    war = picking(a_map(stories="C4", bx="B2"))
    war.overrule("hq C3", player="Red")
    assert (war.state.stories, war.state.sites, war.vp("Red")) == ({}, {}, 7)


@clause("culdor/pick-order", "culdor/gm")
def test_a_pick_forced_out_of_order_skips_nobody():
    war = picking()
    war.overrule("hq K11", player="Green")
    war.do("Green", "keep-ring")
    assert war.awaited().seats == ("Red",)


@clause("culdor/early-end")
def test_set_up_warns_when_the_last_target_is_over_twice_an_even_share_of_the_map():
    # 169 plain hexes make 56 each for three players, and 150 > 2 × 56 > 100.
    assert a_new_war(stages=3).warnings() == ["culdor/early-end"]
    assert a_new_war(stages=2).warnings() == []


@clause("culdor/round")
def test_no_round_begins_until_every_base_is_placed():
    assert red_settled_at("C3").impossible("gm", "initiative") == "culdor/round"
    assert a_war().state.round == 1
