"""States that were saved at version 1."""

import pytest

from tests.rules.advanced.builders import MAP, a_battle
from warassist.engine.migrations import migrated
from warassist.mechanics.battles import Outcome
from warassist.rules.advanced.ruleset import RULES
from warassist.rules.advanced.state import War


def a_version_1_state():
    """Red attacks Birch, and has no result yet."""
    saved = a_battle().state.saved()
    del saved["awards"], saved["reports"]
    for army in saved["players"].values():
        army.update(awarded_gp=0, missions=army.pop("spying"), reports=army.pop("spy_reports"))
        army["paid_repair"] = bool(army.pop("paid_repairs"))
    saved["battles"][0]["is_open"] = saved["battles"][0].pop("drawn_up")
    return saved


def test_a_repair_that_was_paid_for_this_turn_still_counts():
    saved = a_version_1_state()
    saved["players"]["Blue"]["paid_repair"] = True
    assert [army.paid_repairs for army in opened(saved).players.values()] == [0, 1, 0]


def opened(saved):
    return War.restored(migrated(saved, War, 1), RULES, MAP)


def test_awards_spies_and_a_waiting_battle_are_kept():
    saved = a_version_1_state()
    saved["players"]["Blue"].update(awarded_gp=3, missions={"Spy": "Ash"}, reports={"Alder": "Empty."})
    war = opened(saved)
    assert [(row.player, row.total) for row in RULES.standings(war)] == [("Blue", 3), ("Red", 0), ("Green", 0)]
    assert (war.players["Blue"].spying, war.players["Blue"].spy_reports) == ({"Spy": "Ash"}, {"Alder": "Empty."})
    assert war.open_battle("Birch").players == ("Red", "Blue")


@pytest.mark.parametrize(
    ("stored", "outcome", "unopposed"),
    [("tie", Outcome.DRAW, False), ("unopposed", Outcome.ATTACKER, True), ("attacker", Outcome.ATTACKER, False)],
)
def test_a_held_result_keeps_its_meaning(stored, outcome, unopposed):
    saved = a_version_1_state()
    saved["battles"][0]["result"] = {"outcome": stored, "vp": None, "harms": [], "cards": []}
    result = opened(saved).battles[0].result
    assert (result.outcome, result.unopposed) == (outcome, unopposed)
