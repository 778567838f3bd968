"""Telling apart units of one name, and noticing a name that is nearly that of a squad."""

from collections.abc import Collection, Iterable
from difflib import SequenceMatcher

from warassist.engine.words import counted
from warassist.rules.advanced.units import Unit
from warassist.uploads.names import name_key, same_name

_NEARLY_THE_SAME = 0.8
"""How alike two names must be, from 0 to 1. `Pikeman` and `Pikemen` score 0.86."""
_MOST_DIFFERENCES = 3


def next_label(name: str, raised: dict[str, int], taken: Collection[str]) -> str:
    """Return the label for another unit of `name`, and count it in `raised`."""
    while True:
        raised[name] = number = raised.get(name, 0) + 1
        if (label := name if number == 1 else f"{name} {number}") not in taken:
            return label


def captions(units: Collection[Unit], *, secrets: bool = True) -> dict[str, str]:
    """Return each unit's label with its size, and with what sets it apart from others of its name.

    Cards and costs are `secrets`, which only the army's owner may be shown.
    """
    features = {unit.label: _features(unit, secrets=secrets) for unit in units}

    def caption(unit: Unit) -> str:
        namesakes = [features[each.label] for each in units if each.name == unit.name]
        own = [each for each in features[unit.label] if not all(each in others for others in namesakes)]
        facts = [*([] if unit.is_single else [counted(unit.size, "model")]), *own[:_MOST_DIFFERENCES]]
        return f"{unit.label} ({', '.join(facts)})" if facts else unit.label

    return {unit.label: caption(unit) for unit in units}


def _features(unit: Unit, *, secrets: bool) -> list[str]:
    features = [
        *(trait.label for trait in unit.traits),
        "veterans" * unit.is_veteran_squad,
        *(group.weapons for group in unit.groups),
        *(gear.name for gear in unit.gear if not gear.is_card),
        *unit.abilities,
        ("damaged" if unit.damage else "wounded") * unit.is_hurt,
    ]
    if secrets:
        features += [*(gear.name for gear in unit.gear), f"{unit.cost} points" * unit.is_single]
    return list(dict.fromkeys(filter(None, features)))


def similar_squad(name: str, units: Iterable[Unit]) -> Unit | None:
    """Return the squad that models called `name` seem to be meant for, though no unit has just that name."""
    units = list(units)
    if any(same_name(unit.name, name) for unit in units):
        return None

    def likeness(unit: Unit) -> float:
        names = unit.name, *(group.name for group in unit.groups)
        return max(SequenceMatcher(None, name_key(name), name_key(each)).ratio() for each in names)

    best = max((unit for unit in units if not unit.is_single), key=likeness, default=None)
    return best if best and likeness(best) >= _NEARLY_THE_SAME else None
