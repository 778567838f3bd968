"""Vogen under a club's own numbers."""

import pytest

from tests.marks import clause
from tests.rules.varied_numbers import bots_finish, declared_numbers
from tests.rules.vogen.builders import COURTS, HABS, PALACE, RULES, a_war
from warassist import vogen
from warassist.errors import BadInput

DEALERS = "Dealer's Accommodation"


def fortified(place, **holds):
    def stratagems(**rules):
        war = a_war(Blue=place, house_rules=rules, **holds).turn(Red=place)
        return [title for title in war.items(place, "Blue") if "fortifications" in title]

    return stratagems


def pins_left(**rules):
    war = a_war(Red=["Treasury", "Mint"], Blue=[PALACE, "Lane 1", "Lane 2", "Lane 3"], house_rules=rules)
    war.turn(Red=PALACE).result(PALACE, "Red", dice=[] if rules else [1])
    return len(war.war.holdings("Blue"))


def hazard(place, field, faces):
    def rolled(**rules):
        war = a_war(Blue=place, house_rules=rules).turn(Red=place, dice=[1, *faces] if rules else ())
        return getattr(war.war.games[0], field)

    return rolled


CHANGES = {
    "blank_vp": ("1½", lambda **rules: a_war(Red="Lane 1", house_rules=rules).vp()["Red"], 3),
    "hab_set_vp": (11, lambda **rules: a_war(Red=HABS, house_rules=rules).vp()["Red"], 11.5),
    "palace_vp": (15, lambda **rules: PALACE in a_war(Red="Mint", house_rules=rules).lit("Red"), True),
    "palace_pins": ("4", pins_left, 0),
    "law_courts_dots": (1, fortified(PALACE, Red=[COURTS, "Mint"]), ["2 stratagems from fortifications"]),
    "stratagems_per_dot": (3, fortified("Bastion"), ["6 stratagems from fortifications"]),
    "booby_traps": ("2D6", hazard(DEALERS, "traps", [3, 4, 6, 5]), {"Red": 7, "Blue": 11}),
    "geysers": ("D8+D3-1", hazard("Genatorium", "geysers", [8, 2]), 9),
}


def test_every_number_is_tried():
    assert set(CHANGES) == declared_numbers(RULES)


@pytest.mark.parametrize("name", CHANGES)
def test_each_number_changes_play(name):
    value, play, expected = CHANGES[name]
    assert play(**{name: value}) == expected != play()


@clause("vogen/season", "vogen/palace-gate")
def test_a_change_in_mid_season_reaches_the_map_the_legend_and_the_refusal():
    war = a_war(Red="Treasury")
    assert PALACE in war.lit("Red")
    war.do("gm", "house-rule palace_vp=20 palace_pins=D6 blank_vp=1")
    text = str(war.refusal("Red", {"do": "pin", "place": PALACE}))
    assert "It takes 20 VP to enter Palace of Peace, and Red has 16½. House rule:" in text
    scene = war.campaign.view().scene
    assert "Takes 20 VP to enter; losing it costs D6 more pins." in scene.markings[PALACE].notes
    assert "The Palace, which takes 20 VP to enter" in [meaning for _, meaning in scene.legend]


@clause("vogen/hab-values")
def test_the_hab_set_stays_even_until_a_turn_of_shared_perks_is_over():
    war = a_war(Blue="Bastion", house_rules={"perks": "shared"}).turn(Red="Bastion")
    assert "until this turn is over" in str(war.refusal("gm", "house-rule perks=personal hab_set_vp=9"))


@pytest.mark.parametrize(("typed", "vp"), [("½", 0.5), ("1 1/2", 1.5), ("0.50", 0.5), (2, 2), ("0", 0)])
def test_a_half_is_read_as_people_type_it(typed, vp):
    assert vogen.territory_vp(blank_vp=typed) == vp


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: a_war(house_rules={"blank_vp": 0.3}), "needs a whole or half number"),
        (lambda: a_war(house_rules={"perks": "shared", "hab_set_vp": 9}), "must be even, not 9"),
        (lambda: a_war(house_rules={"palace_pins": "D3-2"}), "must roll from 0 to 20"),
        (lambda: vogen.dots_in_use(-1), "dots must be a whole number"),
        (lambda: vogen.hab_set_vp(5), "from 0 to 4"),
        (lambda: vogen.may_enter_palace("many"), "vp must be a number"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(call, reason):
    with pytest.raises(BadInput, match=reason):
        call()


@pytest.mark.parametrize("seed", [1, 2])
def test_bots_finish_under_random_numbers(seed):
    assert bots_finish(RULES, seed, target=12)
