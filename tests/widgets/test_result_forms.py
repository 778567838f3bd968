"""When a result is amended, its form starts from all that was entered before."""

from dataclasses import replace

from tests.campaigns import a_door, an_advanced_door, at_battle, deployed
from warassist.engine.referee import Referee
from warassist.widgets.kits import kit
from warassist.widgets.parts.desk import Desk


def refilled(door, **fields):
    """The command as it was saved, and as the form would send it untouched."""
    desk, read = Desk(door, "gm"), Referee(door.rules).read
    prompt, action = next((p, a) for p in desk.view.prompts for a in p.actions if a.verb == "result")
    earlier = read(action.filled(**fields)).saved()
    blanks = tuple(replace(blank, default=earlier[blank.name]) for blank in action.blanks)
    form = kit(door.rules.name).forms["result"](desk, prompt, replace(action, blanks=blanks, earlier=earlier), None)
    return earlier, read(action.filled(**form.values())).saved()


def test_culdors_form_keeps_the_winner_and_who_did_what():
    door = at_battle(a_door())
    for player in "Red", "Blue":
        door.do(player, f"name hero {player}cap")
    rounds = ["kill", "assist", *["none"] * 5]
    deeds = [{"player": "Blue", "name": "Bluecap", "rounds": rounds, "survived": False}]
    earlier, now = refilled(door, winner="defender", deeds=deeds)
    assert now == earlier


def test_the_advanced_form_keeps_every_casualty():
    door = deployed(an_advanced_door())
    door.do("Red", {"do": "attack", "target": "Dry Reach", "units": ["Reeve", "Pikeman"]})
    door.do("Blue", "hold")
    harms = [
        {"player": "Red", "unit": "Reeve", "fate": "wounded", "wounds": 2, "by": "Margrave", "location": ""},
        {"player": "Blue", "unit": "Halberdier", "fate": "off-table", "count": 3, "by": "Pikeman", "location": ""},
    ]
    earlier, now = refilled(door, attacker_vp=5, defender_vp=2, harms=harms)
    assert now | {"harms": [harm | {"location": ""} for harm in now["harms"]]} == earlier
