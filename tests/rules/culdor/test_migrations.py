"""States that were saved at version 1."""

from tests.rules.culdor.builders import a_war, red_attacks
from tests.tables import unused
from warassist.engine.migrations import migrated
from warassist.mechanics.table.rules import find_setting, tabletop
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


def test_a_battle_that_was_under_way_goes_on_at_a_table():
    def under_way(saved):
        hit = {"target": "Wagon", "wounds": 3, "working": "hit on a 5; 3"}
        history = ["Turn 2: a 1, needing 6+. Nothing yet.", "Turn 3: a 5, needing 5+. The nuke goes off."]
        saved["players"]["Red"]["nuke"] = "spent"
        saved["battles"][0].update(
            tallies=[{"player": "Red", "name": "Seer", "rounds": ["none", "kill"], "survived": True}],
            nukes={"Red": {"turn": 4, "detonated_on": 3, "called_off": False, "history": history}},
            salvos=[
                {"player": "Red", "strike": "naval", "title": "Naval Bombardment", "turn": 1, "hits": [hit]},
                {"player": "Red", "strike": None, "title": "Nuclear blast", "turn": 3, "hits": [hit]},
            ],
        )

    war = red_attacks("G7")
    war.do("Red", "name hero Seer")
    reopened(war, under_way)
    assert war.forbidden("Red", "strike G7", strike="naval", targets=[{"name": "Wagon"}]) == "culdor/naval-stratagem"
    war.do("Red", "nuke-damage G7", targets=[{"name": "Wagon"}], dice=[2])
    assert "Red's Fallout at G7, turn 4: 2 wounds." in war.said()
    top = tabletop(war.state, find_setting(war.state, "G7"))
    assert [(unit.side, top.table.taken(unit)) for unit in top.table.units] == [("Blue", 8)]
    assert (top.result["deeds"][0]["rounds"], unused(top)) == (["none", "kill"], [])
