"""The club's numbers: each one changes play, and holds from when it is changed."""

import re

import pytest

from tests.marks import clause
from tests.rules.advanced.builders import (
    RULES,
    a_battle,
    a_muster,
    a_new_war,
    a_war,
    card,
    harm,
    hero,
    lord,
    squad,
    tank,
)
from tests.rules.advanced.test_table import top
from tests.rules.varied_numbers import bots_finish, declared_numbers
from tests.tables import unused
from warassist.engine.seats import GM
from warassist.errors import BadInput
from warassist.rules.advanced.state import Phase

# Each of these plays a little under some house rules, and returns what came of it.


def may_start_with(troops, commander):
    def play(**rules):
        war = a_muster(**rules)
        war.do("Red", "enlist", units=[lord(commander), hero(cost=troops)])
        return war.allows("Red", "ready")

    return play


def starting_land(**rules):
    return len(a_new_war(**rules).state.owners)


def may_move(unit, to):
    """Aspen is next to Alder, two moves from Ash and three from Moor."""

    def play(**rules):
        war = a_war({"Aspen": [unit]}, land={"Moor": "Red"}, **rules).until(Phase.MOVES)
        return war.allows("Red", f"move {to} {unit['name']}")

    return play


def may_attack_with_one_character(**rules):
    war = a_war({"Ash": [hero()]}, **rules)
    return war.allows("Red", "attack Birch Hero"), bool(war.offers("attack"))


def infiltrators_survive_a_5(**rules):
    war = a_war({"Ash": [squad(5, "infiltrator")]}, **rules)
    war.do("Red", "spy Birch Squad")
    war.do("Red", "hold", dice=[5])
    return "Squad" in war.places("Red")


def support_in_the_first_round(**rules):
    return [each.title for each in top(a_battle(red={"Alder": [hero(name="Aide")]}, **rules), "Red").abilities]


def second_supporter(unit):
    def play(**rules):
        war = a_battle(red={"Alder": [unit | {"name": "Aide"}] * 2}, **rules)
        war.do("Red", "support Birch Aide")
        return war.allows("Red", 'support Birch "Aide 2"')

    return play


def indirect_shot_on_a_3(**rules):
    war = a_battle(red={"Alder": [tank("indirect")]}, **rules)
    war.do("Red", "fire Birch Tank")
    war.do("Red", "table-use Birch Red/shot/Tank/1", dice=[3])
    return top(war).table.entries_of("Red", "shot")[0].passed


def may_summon_three(**rules):
    return a_battle(red={"Alder": [squad(3, "daemon", smallest=1)]}, **rules).allows("Red", "summon Birch Squad")


def after_falling(face):
    def play(**rules):
        war = a_battle(**rules)
        war.result("Birch", 1, 1, harm("Red", "Hero", "incapacitated"), dice=[face])
        return sum(unit.groups[0].left for unit in war.state.players["Red"].living(["Hero"]))

    return play


def hits_on_a_runaway(face):
    def play(**rules):
        war = a_battle([tank()], **rules)
        war.result("Birch", 1, 1, harm("Red", "Tank", "off-table"), dice=[face])
        while war.offers("runaway"):
            war.do("Red", "runaway location=Hull")
        return [len(unit.damage) for unit in war.state.players["Red"].living(["Tank"])]

    return play


def gp_after(red, blue):
    def play(**rules):
        war = a_battle(**rules)
        war.result("Birch", red, blue)
        return war.gp()

    return play


def savings(player="Red", typed=None, land=None, **fields):
    def play(**rules):
        war = a_war(land=land, **rules).until(Phase.REINFORCEMENTS)
        if typed:
            war.do(player, typed, **fields)
        return war.savings(player)

    return play


def a_wounded_hero(face, place="Ash", **rules):
    """He has Toughness 8, has lost 5 wounds, and has made his free roll."""
    war = a_war({place: [hero()]}, **rules).until(Phase.REINFORCEMENTS)
    war.gm("correct-models Hero Set-up player=Red wounds=6 wounds_left=1 toughness=8")
    war.do("Red", "recover", dice=[face])
    return war


def healed(face, place="Ash"):
    return lambda **rules: 5 - a_wounded_hero(face, place, **rules).unit("Red", "Hero").groups[0].lost


def paid_repair(**rules):
    """Return the points left, the wounds healed, and whether another may be bought."""
    war = a_wounded_hero(6, **rules)
    war.do("Red", "repair Hero")
    return war.savings("Red"), 5 - war.unit("Red", "Hero").groups[0].lost, war.allows("Red", "repair Hero")


def damage_after_moving(face):
    def play(**rules):
        war = a_war({"Ash": [tank()]}, **rules).until(Phase.MOVES)
        war.gm("correct-damage Tank Set-up player=Red", damage=["Hull", "Turret", "Crew"])
        war.do("Red", "move Alder Tank")
        war.until(Phase.REINFORCEMENTS).do("Red", "recover", dice=[face])
        return len(war.unit("Red", "Tank").damage)

    return play


def xp_for_a_trooper(**rules):
    war = a_battle(**rules)
    war.result("Birch", 1, 1, harm("Blue", "Squad", by="Hero"))
    return war.unit("Red", "Hero").xp


def with_xp(unit, xp, **rules):
    war = a_war({"Ash": [unit]}, **rules)
    war.give_xp("Red", unit["name"], xp)
    return war.until(Phase.REINFORCEMENTS)


def promotable_at_25(**rules):
    return with_xp(hero(), 25, **rules).unit("Red", "Hero").promotable


def promotion(unit, ability=""):
    def play(**rules):
        war = with_xp(unit, 50, **rules)
        war.do("Red", f"promote {unit['name']}", ability=ability)
        return 100 - war.savings("Red")

    return play


def squad_gains(kind):
    def play(**rules):
        war = with_xp(squad(promotes_as=kind), 50, **rules)
        war.do("Red", "promote Squad")
        return war.said("Red").partition("gains ")[2]

    return play


def toughness_once_tough(**rules):
    war = with_xp(hero(), 50, **rules)
    war.do("Red", "promote Hero Tough")
    return war.unit("Red", "Hero").groups[0].toughness


def a_veteran(ability, **rules):
    war = a_battle(**rules)
    war.unit("Red", "Hero").abilities = [ability] if ability else []
    return war


def briefed(pattern, ability=None):
    return lambda **rules: re.search(pattern, a_veteran(ability, **rules).briefing("Birch"))[1]


def mind_strength_on_3_and_2(**rules):
    war = a_veteran("Mind Strength", **rules)
    war.do("Red", "table-use Birch", ability=unused(top(war))[0], dice=[3, 2])
    return int(re.search(r'(\d+)" further', war.said("Red"))[1])


def nullify_on_a_3(**rules):
    """Return whether it worked, and how many more tries are on offer."""
    war = a_veteran("Nullify", **rules)
    war.do("Red", "table-use Birch", ability=unused(top(war))[0], dice=[3])
    return top(war).table.entries[0].passed, len(unused(top(war)))


ONE_USE = {"models": "Lord", "name": "Flask", "kind": "one-use"}

# By number: a club's value, some play, what comes of it in the source, and what comes of it with that value.
CHANGES = {
    "army_points": (1000, may_start_with(1001, 100), True, False),
    "commander_points": (150, may_start_with(1400, 150), False, True),
    "provinces": (0, starting_land, 10, 3),
    "move_range": (2, may_move(squad(), "Ash"), False, True),
    "fast_move_range": (3, may_move(squad(speed=14), "Moor"), False, True),
    "fast_speed": (12, may_move(squad(speed=12), "Ash"), False, True),
    "fast_vehicle_speed": (6, may_move(tank(), "Ash"), False, True),
    "escort": (3, may_attack_with_one_character, (True, True), (False, False)),
    "infiltrators_return_up_to": (5, infiltrators_survive_a_5, False, True),
    "support_from": (1, support_in_the_first_round, [], ["Support", "Aide, from Alder"]),
    "support_squads": (2, second_supporter(squad()), False, True),
    "support_vehicles": (2, second_supporter(tank()), False, True),
    "support_characters": (2, second_supporter(hero()), False, True),
    "indirect_fire_on": (3, indirect_shot_on_a_3, False, True),
    "indirect_rerolls": (2, briefed(r"(\w+) for each shot"), "Once", "Twice"),
    "daemon_pack": (4, may_summon_three, True, False),
    "survives_on": (3, after_falling(3), 0, 1),
    "survivor_wounds": (2, after_falling(4), 1, 2),
    "vehicle_survives_on": (4, hits_on_a_runaway(4), [], [1]),
    "runaway_hits": (2, hits_on_a_runaway(5), [1], [2]),
    "win_gp": (3, gp_after(2, 1), {"Red": 2}, {"Red": 3}),
    "tie_gp": (2, gp_after(1, 1), {"Red": 1, "Blue": 1}, {"Red": 2, "Blue": 2}),
    "loss_gp": (1, gp_after(2, 1), {"Red": 2}, {"Red": 2, "Blue": 1}),
    "income": (150, savings(), 100, 150),
    "capital_only_income": (35, savings("Green", land={"Gorse": "Red"}), 20, 35),
    "spy_cost": (25, savings(typed="buy-spies 2"), 70, 50),
    "one_use_discount": (8, savings(typed="equip", cost=20, **ONE_USE), 85, 88),
    "one_use_minimum": (3, savings(typed="equip", cost=4, **ONE_USE), 99, 97),
    "teleport_percent": (25, savings(typed="buy", units=[squad(5, "teleports")]), 25, 37),
    "healing_fails_on": (7, healed(6), 0, 1),
    "capital_healing_bonus": (2, healed(2, "Redkeep"), 1, 2),
    "healing_wounds": (2, healed(3), 1, 2),
    "best_healing_roll": (1, healed(1), 1, 2),
    "best_healing_wounds": (3, healed(1, "Redkeep"), 2, 3),
    "repair_on": (3, damage_after_moving(3), 3, 2),
    "repair_locations": (2, damage_after_moving(4), 2, 1),
    "repair_cost": (30, paid_repair, (80, 1, False), (70, 1, False)),
    "paid_repairs": (2, paid_repair, (80, 1, False), (80, 1, True)),
    "paid_repair_amount": (2, paid_repair, (80, 1, False), (80, 2, False)),
    "wound_xp": (2, xp_for_a_trooper, 5 + 5, 2 + 5),
    "kill_xp_percent": (25, xp_for_a_trooper, 5 + 5, 5 + 3),
    "promotion_xp_percent": (50, promotable_at_25, False, True),
    "marine_promotion": (7, promotion(squad(promotes_as="marines")), 25, 35),
    "chaos_marine_promotion": (7, promotion(squad(promotes_as="chaos-marines")), 50, 35),
    "other_chaos_promotion": (7, promotion(squad(promotes_as="other-chaos")), 15, 35),
    "gretchin_promotion": (7, promotion(squad(promotes_as="gretchin")), 10, 35),
    "other_squad_promotion": (7, promotion(squad()), 25, 35),
    "character_promotion": (7, promotion(hero(), "Tough"), 10, 7),
    "psyker_promotion": (7, promotion(hero("psyker"), "Nullify"), 15, 7),
    "psychic_level_cost": (7, promotion(hero("psyker"), "A psychic level"), 35, 22),
    "other_chaos_bonus": (2, squad_gains("other-chaos"), "+1 S, I and Ld.", "+2 S, I and Ld."),
    "other_squad_bonus": (2, squad_gains("other-squad"), "+1 WS, BS, I and Ld.", "+2 WS, BS, I and Ld."),
    "tough_bonus": (2, toughness_once_tough, 5, 6),
    "fortune_rerolls": (2, briefed(r"armour (\w+)", "Battle Fortune"), "once", "twice"),
    "sustain_inches": (6, briefed(r"follows up (\d+)", "Sustain Attack"), "4", "6"),
    "sustain_bonus": (2, briefed(r"(\S+) for charging", "Sustain Attack"), "+1", "+2"),
    "fury_attacks": (2, briefed(r"Fury: (.*),", "Fighting Fury"), "+1 Attack", "+2 Attacks"),
    "warp_drain_cards": (2, briefed(r"draws (\w+)", "Warp Drain"), "one", "two"),
    "psychic_training_bonus": (2, briefed(r"(\S+) to hit", "Psychic Training"), "+1", "+2"),
    "mind_strength": ("D6+D3+4", mind_strength_on_3_and_2, 6, 9),
    "nullify_on": (3, nullify_on_a_3, (False, 0), (True, 0)),
    "nullify_uses": (2, nullify_on_a_3, (False, 0), (False, 1)),
}


@pytest.mark.parametrize("name", CHANGES)
def test_changing_a_number_changes_play(name):
    value, play, usually, now = CHANGES[name]
    assert (play(), play(**{name: value})) == (usually, now)


def test_every_number_is_tried():
    assert set(CHANGES) == declared_numbers(RULES)


@pytest.mark.parametrize(
    ("numbers", "reason"),
    [
        ({"army_points": 0}, "must be from 1 to"),
        ({"survives_on": 7}, "must be from 1 to 6"),
        ({"tie_gp": 3}, "a win gives 2, a tie 3 and a loss 0"),
        ({"move_range": 3}, "A fast mover must go at least as far"),
        ({"healing_wounds": 3}, "at least the 3 wounds"),
        ({"mind_strength": "2D6-D3+2"}, "none of them can be subtracted"),
    ],
)
def test_a_value_that_cannot_work_is_refused(numbers, reason):
    with pytest.raises(BadInput, match=reason):
        a_new_war(**numbers)


@clause("advanced/game-points", "advanced/season")
def test_earlier_battles_keep_their_gp_when_a_win_becomes_worth_more():
    war = a_battle()
    war.result("Birch", 0, 1)
    war.gm("house-rule win_gp=5 loss_gp=1")
    assert war.gp() == {"Blue": 2}
    war.next_turn().attack("Red", "Birch", "Hero")
    war.result("Birch", 0, 1)
    assert war.gp() == {"Blue": 7}
    assert RULES.standings(war.state)[0].items[0].working == "1 × 2 + 1 × 5"


@clause("advanced/one-use", "advanced/season")
def test_a_card_keeps_the_price_that_was_paid_for_it():
    war = a_war({"Ash": [hero(gear=[card("Flask", 20, "one-use") | {"paid": 0}])]}, one_use_discount=8)
    war.gm("house-rule one_use_discount=0")
    war.until(Phase.REINFORCEMENTS).do("Red", "equip Hero Flask 20 one-use")
    assert (war.unit("Red", "Hero").cost, war.savings("Red")) == (50 + 12 + 20, 80)


@clause("advanced/veteran-recruits", "advanced/season")
def test_a_recruit_pays_what_the_veteran_squad_did():
    war = with_xp(squad(), 50)
    war.do("Red", "promote Squad")
    war.gm("house-rule other_squad_promotion=9")
    war.do("Red", "buy-more Squad 2")
    assert (war.savings("Red"), war.unit("Red", "Squad 2").cost) == (75 - 30, 30)


@clause("advanced/daemons", "advanced/season")
def test_daemons_already_in_an_army_follow_a_new_minimum():
    war = a_battle(red={"Alder": [squad(3, "daemon", smallest=1)]})
    war.gm("house-rule daemon_pack=4")
    assert war.refused("Red", "summon Birch Squad") == "advanced/daemons"


@clause("advanced/runaway")
def test_a_runaway_that_is_destroyed_takes_no_more_hits():
    war = a_battle([tank()], runaway_hits=3)
    war.result("Birch", 1, 1, harm("Red", "Tank", "off-table"), dice=[5])
    war.do("Red", "runaway destroyed=true")
    assert war.state.phase is Phase.MOVES


@clause("advanced/escort")
def test_with_no_escort_needed_a_squad_is_offered_an_attack():
    war = a_war({"Ash": [squad()]}, escort=0)
    assert [choice.value for choice in war.offers("attack")[0].fields[0].choices] == ["Birch", "Moor"]


def test_the_briefing_and_its_clauses_show_the_clubs_values():
    war = a_battle(support_squads=2, support_vehicles=0)
    assert "may bring on two squads and one character from" in war.briefing("Birch", GM)
    support = war.state.rulebook.clauses["advanced/support"]
    assert "2 squads, 0 vehicles and 1 character" in support.text
    assert support.changes[0] == "Squads that may support a side: 2, in place of 1."


@pytest.mark.parametrize(("seed", "given"), [(1, {}), (2, {"army_points": 1, "spy_cost": 500, "escort": 2})])
def test_bots_finish_under_random_numbers(seed, given):
    assert bots_finish(RULES, seed, turns=3, **given)
