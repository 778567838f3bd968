"""Each of the club's numbers changes play. The map is described in builders.py."""

from functools import cache, partial

import pytest

from tests.rules.culdor.builders import a_new_war, a_war, red_attacks
from warassist.rules.culdor.house_rules import HouseRules
from warassist.rules.culdor.ruleset import RULES


def briefed(war):
    briefing = war.briefing()
    items = *briefing.items, *briefing.attacker.items, *briefing.defender.items
    return "\n".join(f"{item.title}: {item.text} [{item.source}]" for item in items)


def attack_on(hex, **rules):
    return briefed(red_attacks(hex, a_war(**rules)))


hq, naval_ops, armory, plain_hex = (partial(attack_on, hex) for hex in ("I3", "J2", "J3", "G7"))


def bare_hq(**rules):
    war = a_war(**rules)
    war.give("", "I2 J2 J3 I4 H3 H2")
    return briefed(red_attacks("I3", war))


def outposts(**rules):
    """D7 is 2 from the Airstrip and the Fortress, and 1 from the Arsenal and the Stronghold."""
    war = a_war(**rules)
    for kind, hex in zip(["tower", "airstrip", "arsenal", "stronghold", "fortress"], "56789", strict=True):
        war.give_bx("Red", kind, f"C{hex}")
    war.overrule("pact C9 Orks", player="Red")
    return briefed(red_attacks("D7", war))


def nuke(**rules):
    war = a_war(**rules)
    war.give_bx("Red", "arsenal", "C5 C6")
    return briefed(red_attacks("G7", war))


def one_arsenal(**rules):
    war = a_war(**rules)
    war.give_bx("Red", "arsenal", "C5")
    return war.said()


def score(**rules):
    """Red has seven base hexes, a plain one, a BX and a story that they have won: 7 + 1 + 3 + 3 + 5 = 19 VP."""
    war = a_war(stories="C7", **rules)
    war.give_bx("Red", "tower", "C6")
    war.give("Red", "C5 C7")
    return f"Red has {war.vp('Red')} VP"


def round_end(**rules):
    war = a_war(**rules)
    war.award("Red", 23)
    war.end_round()
    return war.said()


def close_hq(**rules):
    war = a_new_war(**rules)
    war.gm("pick-order", dice=[6, 5, 4])
    war.do("Red", "hq C3")
    war.do("Red", "keep-ring")
    return "allowed" if war.allows("Blue", "hq C7") else "refused"


def initiative_dice(**rules):
    return "\n".join(str(each.roll) for each in a_war(**rules).step.dice.thrown)


def after_a_win(**rules):
    war = red_attacks("G7", a_war(**rules))
    war.gm("result G7 attacker")
    return str(war.initiative_bonuses())


def moves(**rules):
    war = a_war(**rules)
    war.give_bx("Red", "stronghold", "C5")
    return war.awaited().text


def story(roll, **rules):
    war = a_war(stories="C5", **rules)
    war.do("Red", "expand C5", dice=[roll])
    return f"{len(war.state.stories)} story hexes"


def three(field, **rules):
    return "allowed" if a_war(**rules).allows("gm", "army", player="Red", **{field: "A, B, C"}) else "refused"


def strike(name, models=1, **rules):
    """Red calls a strike on one unit, and its only die shows a 1."""
    war = red_attacks("G7", a_war(**rules))
    war.do("Red", "strike G7", strike=name, targets=[{"name": "Aim", "models": models}], dice=[1])
    return war.said()


def build(**rules):
    war = a_war(**rules)
    war.give_bx("Red", "station", "C5")
    war.do("Red", "build C5 tower")
    war.next_round()
    war.end_round()
    return war.said()


def earnings(**rules):
    """Two kills and an assist by a hero who survives and wins: 6 + 1 + 5 + 5 = 17 XP."""
    war = a_war(**rules)
    war.do("Red", "name hero Scout")
    deeds = [{"player": "Red", "name": "Scout", "rounds": ["kill", "assist", "kill"]}]
    red_attacks("G7", war).gm("result G7 attacker", deeds=deeds)
    return war.said()


def veteran(rank, xp, **rules):
    war = a_war(**rules)
    war.do("Red", f"name {rank} Scout")
    war.gm(f"add-xp Scout {xp}", player="Red", reason="Set-up.")
    return dict(RULES.scene(war.state, "Red").sheets[0].facts)["Scout"]


def second_hero(**rules):
    war = a_war(**rules)
    war.do("Red", "name hero Scout")
    return "allowed" if war.allows("Red", "name hero Seer") else "refused"


hero, commander = partial(veteran, "hero", 50), partial(veteran, "commander", 150)

# By number: a club's value, where to look, and what is seen there only with that value.
CHANGES = {
    "stage_targets": ("30,60,90", round_end, "Red wins Stage 1 with 30 VP"),
    "plain_vp": (2, score, "Red has 20 VP"),
    "base_vp": (2, score, "Red has 26 VP"),
    "bx_vp": (5, score, "Red has 21 VP"),
    "story_held_vp": (6, score, "Red has 22 VP"),
    "story_bonus_vp": (1, score, "Red has 15 VP"),
    "hq_spacing": (4, close_hq, "allowed"),
    "initiative_die": (10, initiative_dice, "1D10 for Red's initiative"),
    "win_initiative": (2, after_a_win, "'Red': 2"),
    "loss_initiative": (2, after_a_win, "'Blue': -2"),
    "normal_moves": (2, moves, "move 1 of 4"),
    "barracks_moves": (0, moves, "move 1 of 2"),
    "stronghold_moves": (3, moves, "move 1 of 5"),
    "battle_spawns": (2, partial(story, 1), "3 story hexes"),
    "bomb_set": (2, partial(story, 13), "2 story hexes"),
    "story_set": (5, partial(story, 17), "5 story hexes"),
    "battle_size": (1000, plain_hex, "1000 points, matched play"),
    "main_codices": (3, partial(three, "codices"), "allowed"),
    "main_armies": (3, partial(three, "main_armies"), "allowed"),
    "allied_detachments": (2, bare_hq, "No more than 2 allied detachments"),
    "mishap_up_to": (2, bare_hq, "on a 2 or less it takes a mortal wound"),
    "mishap_damage": ("D3", bare_hq, "on a 1 it takes D3 mortal wounds"),
    "base_battle_size": (1500, armory, "10% of 1500 = 150 more points"),
    "seize_on": (5, hq, "seizes on a 5+"),
    "ring_hex_points": (50, hq, "2000 + 6 ring hexes × 50 = 2300 points"),
    "hq_points_cap": (400, hq, "capped at 400 = 2400 points"),
    "bare_hq_penalty": (250, bare_hq, "2000 − 250 = 1750 points"),
    "allowance_percent": (15, armory, "15% of 2000 = 300 more points"),
    "naval_cp": (2, plain_hex, "Naval Bombardment (2 CP)"),
    "naval_hits_on": (1, partial(strike, "naval"), "Aim takes 1 wound"),
    "naval_damage": ("2D3", plain_hex, "takes 2D3 wounds on a 4+"),
    "naval_safe_inches": (3, plain_hex, 'within 3" of yours'),
    "artillery_cp": (1, plain_hex, "Artillery Bombardment (1 CP)"),
    "large_unit": (5, partial(strike, "artillery", models=5), "(D6: 1)"),
    "artillery_damage": ("2D6,D8+2,2", partial(strike, "artillery"), "Aim takes 3 wounds"),
    "splash_inches": (3, plain_hex, 'Other units within 3"'),
    "splash_hits_on": (5, plain_hex, "take D3 on a 5+"),
    "splash_damage": ("D6", plain_hex, "take D6 on a 4+"),
    "devastating_hits_on": (3, naval_ops, "attacking unit takes D3 mortal wounds on a 3+"),
    "devastating_damage": ("D6", naval_ops, "attacking unit takes D6 mortal wounds on a 4+"),
    "sustained_hits_on": (6, armory, "attacking unit takes D3 mortal wounds on a 6+"),
    "sustained_damage": ("2", armory, "attacking unit takes 2 mortal wounds on a 5+"),
    "airstrip_hits_on": (2, outposts, "D3 mortal wounds on a 2+. [Airstrip"),
    "airstrip_damage": ("D6", outposts, "D6 mortal wounds on a 4+. [Airstrip"),
    "arsenal_hits_on": (2, outposts, "D3 mortal wounds on a 2+. [Arsenal"),
    "arsenal_damage": ("D6", outposts, "D6 mortal wounds on a 4+. [Arsenal"),
    "tower_wounds": ("2,5", outposts, "Orbital strike +2"),
    "fewest_arsenals": (1, one_arsenal, "assembles a nuke"),
    "nuke_first_turn": (3, nuke, "on a 6+ in turn 3. From turn 4 you may detonate it, roll for a 5+, then a 4+,"),
    "nuke_rolls": ("5,3,2", nuke, "a 5+ in turn 2 and a 3+ in turn 3. From turn 4 you may detonate it, roll for a 2+,"),
    "nuke_choice_turn": (5, nuke, "and a 4+ in turn 4. From turn 5"),
    "nuke_inches": ("6,18", nuke, '4D6 within 6", 2D6 out to 18"'),
    "nuke_damage": ("3D6,2D6,D6", nuke, '3D6 within 12"'),
    "fallout_damage": ("D3", nuke, "then D3 in each later battle round"),
    "airstrip_ranges": ("1,4", outposts, "No Airstrip bombardment: Airstrip at C6 is 2 hexes away; range is 1"),
    "arsenal_range": (0, outposts, "No Arsenal bombardment"),
    "stronghold_range": (0, outposts, "No Troop Reinforcements"),
    "fortress_range": (1, outposts, "No Orks army"),
    "tower_swaps": (2, outposts, "swap up to 2 units"),
    "bombing_flyers": (2, outposts, "up to 2 Flyers"),
    "experimental_weapons": (2, outposts, "up to 2 Infantry characters"),
    "weapon_strength": (2, outposts, "+2 Strength"),
    "weapon_ap": (2, outposts, "−2 AP"),
    "reinforcements_cp": (2, outposts, "Troop Reinforcements (2 CP)"),
    "reinforcements_percent": (25, outposts, "below 25% of its starting models"),
    "reinforcements_inches": ("3,12", outposts, 'within 3" of a table edge and over 12"'),
    "pact_percent": (25, outposts, "at least 500 points"),
    "build_rounds": (1, build, "Comm Tower at C5 is finished"),
    "kill_xp": (4, earnings, "gains 19 XP"),
    "assist_xp": (2, earnings, "gains 18 XP"),
    "survival_xp": (0, earnings, "gains 12 XP"),
    "victory_xp": (10, earnings, "gains 22 XP"),
    "level_xp": ("10,25,45,75", earnings, "Scout reaches level 2"),
    "heroes_per_stage": (2, second_hero, "allowed"),
    "commander_top_level": (3, commander, "Level 3 Commander"),
    "hero_top_level": (2, hero, "Level 2 Hero"),
    "commander_abilities": ("1,5", commander, "choose: 2 abilities"),
    "named_abilities": ("2,3,4,5", partial(veteran, "named-commander", 150), "choose: 4 abilities"),
    "hero_abilities": ("1,2,3", hero, "choose: 3 abilities"),
    "level_wounds": ("1,2,0,0", hero, "+3 Wounds"),
    "stat_level": (3, hero, "+1 Attack, WS or BS"),
    "stat_bonus": (2, commander, "+2 Attacks, WS or BS"),
    "aura_level": (3, hero, "aura: re-roll all hits"),
    "leadership": (9, commander, "Leadership 9"),
}


@cache
def by_the_source(look):
    return look()


@pytest.mark.parametrize("name", CHANGES)
def test_changing_a_number_changes_play(name):
    value, look, seen = CHANGES[name]
    assert seen in look(**{name: value})
    assert seen not in by_the_source(look)


def test_every_number_is_tried():
    assert set(CHANGES) == {name for name, rule in HouseRules.declared().items() if rule.number}
