"""States that were saved at version 1."""

from tests.rules.culdor.builders import a_war, red_attacks
from warassist.engine.migrations import migrated
from warassist.rules.culdor.ruleset import RULES
from warassist.rules.culdor.state import War


def reopened(war, make_old):
    """Put the table's state through the shape of version 1, which `make_old` adds to."""
    saved = war.state.saved()
    del saved["awards"]
    saved["proposals"] = saved.pop("reports")
    for player in saved["players"].values():
        player["awarded_vp"] = 0
    make_old(saved)
    war.state = War.restored(migrated(saved, War, 1), RULES, war.state.board)
    return war


def test_an_award_that_was_kept_on_its_player_still_counts():
    war = reopened(a_war(), lambda saved: saved["players"]["Blue"].update(awarded_vp=-3))
    assert (war.vp("Red"), war.vp("Blue"), war.state.awards) == (7, 4, {"Blue": -3})


def test_a_held_result_with_no_outcome_is_settled_as_void():
    held = {"outcome": None, "played": False, "deeds": []}
    war = reopened(red_attacks("G7", a_war(battles="batched")), lambda saved: saved["battles"][0].update(result=held))
    war.pass_turns()
    assert "The battle between Red and Blue at G7 is void." in war.said()
    assert war.owner("G7") == "Blue"
