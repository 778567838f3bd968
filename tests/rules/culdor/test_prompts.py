"""The prompts offer what the checks allow: no more, and no less."""

import pytest

from tests.rules.culdor.builders import a_map, a_new_war, a_war, red_attacks


def allowed_hexes(war, player, verb, **fields):
    return {hex for hex in war.state.board if war.allows(player, verb, hex=hex, **fields)}


def offered_to(war, verb):
    return {action.given["player"] for action in war.offers(verb)}


def allowed_to(war, command):
    return {player for player in war.state.players if war.allows(player, command)}


def a_crowded_turn(**house_rules):
    """Blue is to move, with an island, a Stronghold, a rival next door, and I5 locked by Red's attack."""
    war = a_war(battles="batched", stories="H4", bx="J4", **house_rules)
    war.give("Blue", "A13")
    war.give("Green", "I1 I5")
    war.give_bx("Blue", "stronghold", "G3")
    war.do("Red", "raid I5")
    return war


def test_the_hq_sites_on_offer_are_the_legal_ones():
    war = a_new_war(a_map(stories="G7", bx="K4"))
    war.gm("pick-order", dice=[6, 5, 4])
    war.do("Red", "hq C3")
    war.do("Red", "keep-ring")
    assert set(war.targets("hq")) == allowed_hexes(war, "Blue", "hq") != set()


@pytest.mark.parametrize("moves", ["", "F3", "A12", "F3 K3", "A12 K3"])
def test_each_expansion_move_offers_the_hexes_that_it_can_reach(moves):
    war = a_crowded_turn()
    for hex in moves.split():
        war.do("Blue", f"expand {hex}")
    assert war.offers("expand")
    for action in war.offers("expand"):
        offered = {choice.value for choice in action.fields[0].choices}
        assert offered == allowed_hexes(war, "Blue", "expand", move=action.given.get("move", ""))


@pytest.mark.parametrize(("hq_raids", "sheltered"), [("allowed", 0), ("banned", 2)])
def test_a_raid_offers_every_hex_but_the_players_own_the_locked_and_the_banned(hq_raids, sheltered):
    war = a_crowded_turn(hq_raids=hq_raids)
    war.do("Blue", "pass")
    assert set(war.targets("raid")) == allowed_hexes(war, "Blue", "raid")
    assert len(war.targets("raid")) == 169 - 9 - 1 - sheltered


def test_a_counter_is_offered_to_one_player_and_the_rest_are_listed_with_the_reason():
    war = red_attacks("I2", a_war(players=4, battles="batched"))
    war.do("Blue", "raid G7")
    assert offered_to(war, "counter") == allowed_to(war, "counter") == {"Green"}
    assert {action.given["player"]: action.barred.clause for action in war.awaited().barred} == {
        "Red": "culdor/who-may-counter"
    }
    assert war.awaited().notes[-1].text == "Asked next: Gold."


def test_declarations_are_offered_until_they_are_revealed():
    war = red_attacks("G7")
    for player in "Red", "Blue":
        assert offered_to(war, "declare") == allowed_to(war, "declare G7 Reavers") == {"Red", "Blue"}
        war.do(player, "declare G7 Reavers")
    assert offered_to(war, "declare") == allowed_to(war, "declare G7 Reavers") == set()


def test_tower_swaps_are_offered_to_one_side_after_the_other():
    war = red_attacks("G7")
    war.give_bx("Red", "tower", "C5")
    war.give_bx("Blue", "tower", "I5")
    for player in "Red", "Blue":
        assert offered_to(war, "swap-unit") == allowed_to(war, "swap-unit G7 Tank 200 Bikes 200") == {player}
        war.do(player, "keep-list G7")
    assert not war.offers("swap-unit")


@pytest.mark.parametrize(("hex", "seats"), [("G7", {"Red", "Blue"}), ("I3", {"Blue"})])
def test_the_terms_are_offered_to_those_who_may_set_them(hex, seats):
    war = red_attacks(hex)
    prompt = next(prompt for prompt in war.prompts() if prompt.actions[0].verb == "terms")
    assert set(prompt.seats) == allowed_to(war, f"terms {hex} size=1000") == seats


@pytest.mark.parametrize(
    ("kind", "verb", "fields"), [("station", "build", {"kind": "tower"}), ("fortress", "add-codex", {"codex": "Orks"})]
)
def test_a_bx_choice_is_offered_only_where_it_is_active_and_still_open(kind, verb, fields):
    war = a_war()
    war.give_bx("Red", kind, "C5 C6 G9")
    war.do("Red", f"{verb} C6", **fields)
    assert {action.given["hex"] for action in war.offers(verb)} == allowed_hexes(war, "Red", verb, **fields) == {"C5"}


def test_characters_and_upgrades_are_offered_only_while_they_are_due():
    war = a_war()
    war.do("Red", "name commander Marshal")
    war.do("Red", "name hero Scout")
    assert offered_to(war, "name") == allowed_to(war, "name hero Seer") == {"Blue", "Green"}
    assert [action.given["name"] for action in war.offers("ability")] == ["Marshal"]
    war.do("Red", "ability Marshal Swift")
    assert not war.offers("ability")


def test_an_answer_meant_for_one_battle_is_stale_in_the_next_for_the_same_hex():
    def ids():
        return {prompt.id for prompt in war.prompts() if prompt.briefing}

    war = red_attacks("G7")
    first = ids()
    war.gm("result G7 attacker")
    war.do("Blue", "raid G7")
    assert first.isdisjoint(ids())
