"""The blanks and notes that several prompts share."""

from collections.abc import Callable, Iterable, Sequence

from warassist.engine.log import Line, Tone
from warassist.engine.prompts import Action, Blank, Choice, Kind, Prompt, choose, pick_place
from warassist.rules.advanced.units import Unit
from warassist.rules.advanced.war import War


def secret_prompt(war: War, player: str, text: str, actions: Iterable[Action], notes: Iterable[Line] = ()) -> Prompt:
    return Prompt(f"{war.round}/{war.phase}/{player}", (player,), text, tuple(actions), tuple(notes), private=True)


def aside(player: str, text: str, clause: str | None) -> Line:
    return Line(text, clause, Tone.DICE, (player,))


def owner_blank(war: War) -> Blank:
    return choose("owner", "Owner", {**{name: name for name in war.standing}, "": "Nobody"})


def place_and_units(
    place: str, units: Sequence[Unit], reach: Callable[[Unit], Iterable[str]], *, one: bool = False
) -> tuple[Blank, Blank] | None:
    """A place that some unit can reach, and the units that can reach whichever is picked. None if there are none."""
    choices = [Choice(unit.label, str(unit), group=unit.place or "", places=tuple(reach(unit))) for unit in units]
    if not (able := tuple(choice for choice in choices if choice.places)):
        return None
    places = sorted({each for choice in able for each in choice.places or ()})
    who = Blank("unit", "Unit", Kind.CHOICE, able) if one else Blank("units", "Units", Kind.MANY, able)
    return pick_place(place, "Territory", places), who
