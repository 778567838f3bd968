"""The forms of the GM's standing commands."""

from collections.abc import Iterator

from warassist.engine.prompts import FormField, Kind, Prompt, choose, form, pick_place
from warassist.engine.seats import GM
from warassist.rules.endurance.state import War
from warassist.rules.endurance.turn.cards import OpenNote
from warassist.rules.endurance.turn.corrections import AddUnit, AdjustEL, Award, PlaceUnit, SetOwner

_REASON = FormField("reason", "Reason, for the log", Kind.TEXT)


def unit_field(war: War) -> FormField:
    return choose("unit", "Unit", [unit.name for unit in war.fielded] or [""])


def gm_tools(war: War) -> Iterator[Prompt]:
    players = [name for name in war.players if name not in war.left]
    place = pick_place("place", war.board.noun.capitalize())
    owner = choose("owner", "Owner", {**{name: name for name in players}, "": "Nobody"})
    actions = [form("Set an owner", SetOwner, place, owner, _REASON)]
    if war.fielded:
        change = FormField("change", "EL, plus or minus", Kind.NUMBER)
        actions.append(form("Change a unit's EL", AdjustEL, unit_field(war), change, _REASON))
        actions.append(form("Put a unit elsewhere", PlaceUnit, place, unit_field(war), _REASON))
    el = FormField("el", "EL", Kind.NUMBER, default=war.house_rules.starting_el)
    actions.append(form("Give a new unit", AddUnit, place, choose("owner", "Player", players), el, _REASON))
    points = FormField("points", "Points, plus or minus", Kind.NUMBER)
    actions.append(form("Award points", Award, choose("who", "Player", players), points, _REASON))
    actions.append(form("Open a private note", OpenNote, choose("side", "Side", list(war.sides))))
    yield Prompt("tools/campaign", (GM,), "Map, units and scores", tuple(actions), optional=True)
