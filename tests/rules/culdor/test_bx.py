import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks
from warassist.engine.briefings import Effect

SWAP = "swap-unit G7 Tank 200 Bikes"


def red_holds(kind, hexes="C5", *, lost=""):
    war = a_war()
    war.give_bx("Red", kind, hexes)
    war.give("Green", lost)
    return war


def reds_items(war, battle_at):
    return red_attacks(battle_at, war).items("Red")


@clause("culdor/bx-table")
@pytest.mark.parametrize(
    ("face", "found"),
    list(enumerate(["Comm Tower", "Airstrip", "Arsenal", "Stronghold", "Allied Fortress", "Power Station"], start=1)),
)
def test_a_d6_decides_a_bx_in_public(face, found):
    war = a_war(bx="C5")
    war.do("Red", "expand C5", dice=[face])
    assert f"{found} at C5." in war.said()
    assert war.state.sites["C5"].kind.label == found


@clause("culdor/bx-table")
def test_a_bx_is_rolled_on_a_raid_too_and_never_again():
    war = a_war(bx="G7")
    war.raid_uncountered("Red", "G7", dice=[3])
    war.do("Blue", "raid G7")
    war.gm("result G7 attacker")
    assert (war.owner("G7"), war.state.sites["G7"].kind, war.step.dice.thrown) == ("Blue", "arsenal", [])


@clause("culdor/bx-table")
def test_a_type_can_come_up_more_than_three_times():
    war = a_war(bx="G6 G7 G8 G9")
    war.give("Red", "G6 G7 G8 G9", dice=[1])
    assert [site.kind for site in war.state.sites.values()] == ["tower"] * 4


@clause("culdor/connection")
def test_a_bx_works_only_while_a_line_of_its_holders_hexes_joins_it_to_the_hq():
    war = red_attacks("G7", red_holds("arsenal", "C6"))
    assert war.items("Red")["Inactive"].text == "Arsenal at C6 gives nothing: it is not connected to the HQ."
    war.give("Red", "C5")
    assert "Experimental Weaponry" in war.items("Red")
    war.give("Green", "C4")
    assert "Red's Arsenal at C6 is inactive" in war.said()
    assert "Experimental Weaponry" not in war.items("Red")


@clause("culdor/power")
@pytest.mark.parametrize("kind", ["tower", "airstrip", "arsenal", "stronghold", "fortress"])
def test_without_a_relay_a_bx_gives_nothing_but_still_scores(kind):
    war = red_attacks("C6", red_holds(kind, lost="B2"))
    from_the_bx = [item for item in war.briefing().attacker.items if "C5" in item.source]
    assert [(item.effect, item.clause) for item in from_the_bx] == [(Effect.NEAR_MISS, "culdor/power")]
    assert war.vp("Red") == 6 + 3


@clause("culdor/ranges", "culdor/bx-bombardment", "culdor/stronghold")
@pytest.mark.parametrize(
    ("kind", "perk", "miss"),
    [
        ("airstrip", "Airstrip bombardment", "No Airstrip bombardment"),
        ("arsenal", "Arsenal bombardment", "No Arsenal bombardment"),
        ("stronghold", "Troop Reinforcements (3 CP)", "No Troop Reinforcements"),
    ],
)
def test_a_ranged_perk_reaches_three_hexes_and_at_four_the_briefing_says_why_not(kind, perk, miss):
    near, far = reds_items(red_holds(kind), "C8"), reds_items(red_holds(kind), "C9")
    assert (set(near) & {perk, miss}, set(far) & {perk, miss}) == ({perk}, {miss})
    assert far[miss].text.endswith("at C5 is 4 hexes away; range is 3.")


@pytest.mark.parametrize("kind", ["airstrip", "arsenal", "stronghold"])
@pytest.mark.parametrize(("hex", "misses"), [("C10", 1), ("C11", 0)])
def test_a_bx_more_than_two_hexes_out_of_range_is_no_near_miss(kind, hex, misses):
    assert sum(item.effect == "near miss" for item in reds_items(red_holds(kind), hex).values()) == misses


@pytest.mark.parametrize(("kind", "listed"), [("tower", True), ("stronghold", False), ("station", False)])
def test_a_distant_bx_that_is_cut_off_is_listed_only_if_it_would_have_helped(kind, listed):
    assert ("Inactive" in reds_items(red_holds(kind, "L7"), "C8")) is listed


@clause("culdor/bx-bombardment", "culdor/duplicates")
@pytest.mark.parametrize(("hex", "reached"), [("C11", True), ("C12", False), ("K3", True), ("L3", False)])
def test_two_airstrips_reach_six_hexes_from_either(hex, reached):
    assert ("Airstrip bombardment" in reds_items(red_holds("airstrip", "C5 E3"), hex)) is reached


@clause("culdor/bx-bombardment", "culdor/duplicates")
@pytest.mark.parametrize(("kind", "hexes"), [("airstrip", "C5 G9"), ("arsenal", "C5 E3"), ("stronghold", "C5 E3")])
def test_no_other_pair_reaches_further_nor_does_a_second_airstrip_that_is_cut_off(kind, hexes):
    texts = [item.text for item in red_attacks("C9", red_holds(kind, hexes)).briefing().attacker.items]
    assert f"{kind.title()} at C5 is 4 hexes away; range is 3." in texts


@clause("culdor/duplicates")
@pytest.mark.parametrize("kind", ["tower", "airstrip", "arsenal", "stronghold"])
def test_a_second_bx_of_a_kind_repeats_no_perk(kind):
    titles = [item.title for item in red_attacks("C6", red_holds(kind, "C5 D4")).briefing().attacker.items]
    assert len(titles) == len(set(titles))


@clause("culdor/duplicates")
def test_bombardments_from_different_sources_add_up():
    war = red_holds("airstrip")
    war.give_bx("Red", "arsenal", "D4")
    assert {"Airstrip bombardment", "Arsenal bombardment", "Naval Bombardment (3 CP)"} <= set(reds_items(war, "C6"))


@clause("culdor/airstrip", "culdor/ranges")
def test_an_airstrip_helps_flyers_anywhere_on_the_map():
    items = reds_items(red_holds("airstrip"), "M13")
    assert "first turn, Flyers advance their full distance" in items["Fueled Up"].text
    assert "first bomb attack does its maximum damage" in items["Bombing Run"].text


@clause("culdor/arsenal", "culdor/ranges")
def test_an_arsenal_improves_one_characters_gun_anywhere_on_the_map():
    text = reds_items(red_holds("arsenal"), "M13")["Experimental Weaponry"].text
    assert "one Infantry character gains +1 Strength and a further −1 AP" in text


@clause("culdor/stronghold")
def test_troop_reinforcements_are_printed_in_full():
    text = reds_items(red_holds("stronghold"), "C6")["Troop Reinforcements (3 CP)"].text
    for term in "Once", "below half", "full strength", 'within 6" of a table edge', 'over 9"':
        assert term in text


@clause("culdor/ranges")
def test_a_bx_under_attack_does_not_help_its_holder_if_it_is_cut_off():
    war = a_war()
    war.give_bx("Blue", "arsenal", "G7")
    assert "Arsenal bombardment" not in red_attacks("G7", war).items("Blue")


@clause("culdor/bans-stand")
@pytest.mark.parametrize(
    ("kind", "lost", "gone", "kept"),
    [
        ("tower", "C2", {"Orbital strike +1"}, {"No strikes from orbit", "No Tower bonus", "List swap"}),
        ("airstrip", "D2", {"Fueled Up", "Bombing Run"}, {"No Flyers", "Airstrip bombardment"}),
        ("arsenal", "D3", {"Lords of War"}, {"No Lords of War", "Arsenal bombardment"}),
        ("stronghold", "C4", {"Troop Reinforcements (3 CP)"}, {"No redeployment", "No Troop Reinforcements"}),
    ],
)
def test_a_bx_does_not_lift_the_ban_from_a_lost_facility(kind, lost, gone, kept):
    assert gone <= set(reds_items(red_holds(kind, "B4"), "B5"))
    assert set(reds_items(red_holds(kind, "B4", lost=lost), "B5")) & (gone | kept) == kept


@clause("culdor/tower")
def test_a_tower_allows_one_swap_and_never_more_even_with_two_towers():
    war = red_attacks("G7", red_holds("tower", "C5 C6"))
    assert war.forbidden("Blue", f"{SWAP} 200") == "culdor/tower"
    war.do("Red", f"{SWAP} 200")
    assert "Done: Tank (200) for Bikes (200)." in war.items("Red")["List swap"].text
    assert war.forbidden("Red", f"{SWAP} 200") == "culdor/tower"


@clause("culdor/tower-order")
def test_replacements_may_cost_less_but_not_more():
    war = red_attacks("G7", red_holds("tower"))
    assert war.allows("Red", f"{SWAP} 150")
    assert war.forbidden("Red", f"{SWAP} 201") == "culdor/tower-order"


@clause("culdor/tower-order")
def test_when_both_have_a_tower_the_attacker_swaps_first():
    war = red_holds("tower")
    war.give_bx("Blue", "tower", "I5")
    red_attacks("G7", war)
    assert "see the original lists" in war.items("Blue")["List swap"].text
    assert war.forbidden("Blue", f"{SWAP} 200") == "culdor/tower-order"
    war.do("Red", "keep-list G7")
    assert war.allows("Blue", f"{SWAP} 200")
