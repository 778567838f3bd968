"""The forms of the commands that the GM can give at any time."""

from collections.abc import Iterator

from warassist.engine.prompts import FormField, Kind, Prompt, form, must_choose, pick_place
from warassist.mechanics.corrections import REASON, tool_group
from warassist.rules.endurance.state import War
from warassist.rules.endurance.turn.cards import OpenNote
from warassist.rules.endurance.turn.corrections import AddUnit, AdjustEL, Award, PlaceUnit, SetOwner


def unit_field(war: War) -> FormField:
    return must_choose("unit", "Unit", [unit.name for unit in war.fielded] or [""])


def gm_tools(war: War) -> Iterator[Prompt]:
    place = pick_place("place", war.board.noun.capitalize())
    actions = [SetOwner.form(war)]
    if war.fielded:
        change = FormField("change", "EL, plus or minus", Kind.NUMBER)
        actions.append(form("Change a unit's EL", AdjustEL, unit_field(war), change, REASON))
        actions.append(form("Put a unit elsewhere", PlaceUnit, place, unit_field(war), REASON))
    el = FormField("el", "EL", Kind.NUMBER, default=war.house_rules.starting_el)
    actions.append(form("Give a new unit", AddUnit, place, must_choose("owner", "Player", war.in_play), el, REASON))
    note = form("Open a private note", OpenNote, must_choose("side", "Side", list(war.sides)))
    yield tool_group("Map, units and scores", [*actions, Award.form(war), note])
