import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_war, harm, hero, squad, tank
from warassist.engine.seats import GM
from warassist.rules.advanced.state import Phase

RED = {"player": "Red", "reason": "Mistyped."}


@clause("advanced/gm")
@pytest.mark.parametrize("phase", [Phase.COMBAT_MOVES, Phase.MOVES, Phase.REINFORCEMENTS, Phase.ORDER])
def test_wounds_damage_profile_and_xp_are_corrected_in_any_phase_and_only_the_owner_is_told(phase):
    war = a_war({"Ash": [hero(), tank(), squad(), squad()]}).until(phase)
    war.gm("correct-models Hero wounds=4 wounds_left=1 toughness=5 cost=60", **RED)
    assert war.said("Blue") == war.said(GM) == "The GM corrects a unit of Red's."
    assert "1 of 4 wounds" in war.said("Red")
    war.gm("correct-damage Tank damage=Track", **RED)
    war.gm("correct-profile Squad smallest=6 speed=14 gains=infiltrator", **RED)
    war.gm("correct-unit Hero xp=7", **RED)
    model = war.unit("Red", "Hero").groups[0]
    assert (model.left, model.wounds, model.toughness, model.cost, war.unit("Red", "Hero").xp) == (1, 4, 5, 60, 7)
    assert war.unit("Red", "Tank").is_immobile
    for each in war.unit("Red", "Squad"), war.unit("Red", "Squad 2"), war.state.players["Red"].known["Squad"]:
        assert (each.smallest, each.largest, each.speed, each.traits) == (6, 10, 14, ("infiltrator",))


@clause("advanced/gm")
def test_a_correction_during_a_battle_reaches_its_briefing_but_cannot_take_a_unit_off_the_table():
    war = a_battle([tank(), squad()])
    war.gm("correct-models Squad count=2 wounds=2 wounds_left=1", **RED)
    war.gm("correct-damage Tank damage=Hull", **RED)
    assert "2 × Trooper (1 of 2 wounds)" in war.briefing("Birch")
    assert "Damaged: Hull" in war.briefing("Birch")
    for typed in "correct-unit Tank remove=yes", "correct-unit Lord to=Birch", "correct-profile Squad gains=daemon":
        assert war.refused(GM, typed, **RED) == "advanced/gm"
    war.gm("correct-unit Lord to=Aspen", **RED)
    assert war.places("Red")["Lord"] == "Aspen"


@clause("advanced/gm")
def test_a_correction_cannot_turn_a_waiting_report_on_other_models():
    war = a_battle([squad()])
    war.do("Red", "result Birch 1 0", harms=[harm("Red", "Squad"), harm("Red", "Hero", "wounded", wounds=2)])
    assert war.refused(GM, "correct-models Squad count=1 toughness=3", **RED) == "advanced/gm"
    assert war.refused(GM, "correct-models Hero wounds_left=2", **RED) == "advanced/gm"
    assert war.allows(GM, "correct-models Hero toughness=5", **RED)


@clause("advanced/gm")
@pytest.mark.parametrize(
    "typed",
    [
        "correct-models Hero",
        "correct-models Hero wounds_left=4",
        "correct-models Squad count=6 toughness=3",
        "correct-models Tank wounds=3 wounds_left=1",
        "correct-damage Hero damage=Hull",
        "correct-profile Squad",
        "correct-profile Squad smallest=11",
        "correct-profile Squad kind=vehicle",
        "correct-profile Squad gains=special",
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(typed):
    assert a_war({"Ash": [hero(), tank(), squad()]}).refused(GM, typed, **RED) == "advanced/gm"


@clause("advanced/gm", "advanced/daemons", "advanced/limited", "advanced/special-characters")
def test_a_corrected_trait_brings_its_rules_with_it():
    war = a_war({"Ash": [squad(5), squad(6), hero("special")]})
    war.gm("correct-profile Squad gains=limited", **RED)
    assert [war.unit("Red", label).can_fight for label in ("Squad", "Squad 2")] == [False, True]
    war.gm("correct-profile Squad gains=daemon loses=limited", **RED)
    assert (war.places("Red")["Squad"], war.unit("Red", "Squad").can_fight) == (None, True)
    war.gm("correct-profile Squad loses=daemon", **RED)
    assert war.places("Red")["Squad"] == "Redkeep"
    war.gm("correct-profile Hero loses=special", **RED)
    assert war.until(Phase.REINFORCEMENTS).allows("Red", "buy", units=[hero()])
