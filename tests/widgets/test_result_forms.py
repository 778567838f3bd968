"""When a result is amended, its form starts from all that was entered before."""

from tests.campaigns import a_campaign, an_advanced_campaign, at_battle, deployed
from warassist.engine.referee import Referee
from warassist.widgets.kits import kit
from warassist.widgets.session import SeatSession


def refilled(campaign, **inputs):
    """The command as it was saved, and as the form would send it untouched."""
    session, read = SeatSession(campaign, "gm"), Referee(campaign.rules).read
    prompt, action = next((p, a) for p in session.view.prompts for a in p.actions if a.verb == "result")
    earlier = read(action.filled(**inputs)).saved()
    form = kit(campaign.rules.name).forms["result"](session, prompt, action.starting_from(earlier), None)
    return earlier, read(action.filled(**form.values())).saved()


def test_culdors_form_keeps_the_winner_and_who_did_what():
    campaign = at_battle(a_campaign())
    for player in "Red", "Blue":
        campaign.do(player, f"name hero {player}cap")
    rounds = ["kill", "assist", *["none"] * 5]
    deeds = [{"player": "Blue", "name": "Bluecap", "rounds": rounds, "survived": False}]
    earlier, now = refilled(campaign, winner="defender", deeds=deeds)
    assert now == earlier


def test_the_advanced_form_keeps_every_casualty():
    campaign = deployed(an_advanced_campaign())
    campaign.do("Red", {"do": "attack", "target": "Dry Reach", "units": ["Reeve", "Pikeman"]})
    campaign.do("Blue", "hold")
    harms = [
        {"player": "Red", "unit": "Reeve", "fate": "wounded", "wounds": 2, "by": "Margrave", "location": ""},
        {"player": "Blue", "unit": "Halberdier", "fate": "off-table", "count": 3, "by": "Pikeman", "location": ""},
    ]
    earlier, now = refilled(campaign, attacker_vp=5, defender_vp=2, harms=harms)
    assert now | {"harms": [harm | {"location": ""} for harm in now["harms"]]} == earlier
