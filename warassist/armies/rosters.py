"""Finding the units and models in a BattleScribe or New Recruit roster.

A selection's `type` is whatever the catalogue's author chose, so profiles and names count as evidence too.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from warassist.armies.drafts import Draft, Group, Item, Unit
from warassist.armies.lists import ArmyList
from warassist.armies.selections import Profile, Selection
from warassist.armies.wording import Unclear, armour_save, means_settings, one_line, stems

_CHARACTER = re.compile(r"character|epic hero|(?:command|paragon) model (?:sub-)?type", re.IGNORECASE)
_VEHICLE = re.compile(r"vehicles?(?: (?:model|unit) type)?:?", re.IGNORECASE)
_ARMED = re.compile(r"\bw/|\bwith\b", re.IGNORECASE)


class _Stats(NamedTuple):
    stems: frozenset[str]
    toughness: int | None
    wounds: int | None
    save: int | None


def read_roster(roster: Selection, source: str) -> ArmyList:
    draft = Draft(source)
    draft.name = roster.name
    if roster.own_points is not None:
        with draft.reading(0, "Total"):
            draft.state_total(0, "Total", round(roster.own_points))
    for entry in roster.entries():
        with draft.reading(0, entry.name):
            if _is_unit(entry):
                draft.add(_unit(entry))
            elif entry.points:
                raise Unclear(f"it costs {entry.points:g} points, but is not a unit")
    return draft.finished()


def _role(entry: Selection) -> str:
    return next((one_line(category.name) for category in entry.categories if category.primary), "")


def _is_unit(entry: Selection) -> bool:
    if means_settings(_role(entry)):
        return False
    return bool(entry.points) or any(each.type in ("unit", "model") or _stats(each) for each in entry.walk())


def _unit(entry: Selection) -> Unit:
    groups, loose = _contents(entry, [])
    if groups and not _is_a_model_too(entry):
        max(groups, key=lambda group: group.count).wargear += loose
    else:
        groups.insert(0, _group(entry, [], groups, loose))
    # In a squad, a sergeant's keywords are not the unit's.
    described = entry.walk() if len(groups) == 1 else [entry]
    keywords = [one_line(category.name) for each in described for category in each.categories]
    return Unit(
        name=one_line(entry.custom_name or "") or entry.name,
        points=round(entry.points),
        groups=groups,
        role=_role(entry),
        character=any(map(_CHARACTER.fullmatch, keywords)),
        vehicle=any(map(_VEHICLE.fullmatch, keywords)),
    )


def _contents(parent: Selection, inherited: list[_Stats]) -> tuple[list[Group], list[Item]]:
    """The models beneath a selection, and the wargear that belongs to none of them."""
    known = [*_stats(parent), *inherited]
    groups: list[Group] = []
    wargear: list[Item] = []
    for child in parent.selections:
        if not child.number:
            continue
        inner, items = _contents(child, known)
        if _is_model(child, parent, known) and (not inner or _is_a_model_too(child)):
            groups += [_group(child, known, inner, items), *inner]
            continue
        groups += inner
        # A selection that only bundles others, with no profile of its own, is not an item.
        if not inner and (child.profiles or not items) and child.name.strip().lower() != "warlord":
            wargear.append(Item(child.name, child.number))
        wargear += items
    return groups, wargear


def _is_model(child: Selection, parent: Selection, known: list[_Stats]) -> bool:
    if child.type == "model":
        return True
    if parent.type == "model" and child.type != "unit":
        return False
    if _stats(child):
        return True
    # "Rider w/ lance" is a model if the unit has a profile for a Rider. "Rider's lance" is not.
    named = stems(_ARMED.split(child.name)[0])
    return not child.profiles and any(stats.stems == named for stats in known)


def _is_a_model_too(holder: Selection) -> bool:
    """Return whether a selection is a model as well as holding models, as a hero with a pet is."""
    own = next((stats for stats in _stats(holder) if stats.stems >= stems(holder.name)), None)
    if own is None:
        return False
    beneath = [each for each in holder.walk() if each is not holder and (each.type == "model" or _stats(each))]
    described = all(_stats(each) and _stats(each)[0].stems != own.stems for each in beneath)
    return bool(beneath) and described and not any(stems(each.name) >= own.stems for each in beneath)


def _group(model: Selection, inherited: list[_Stats], inner: list[Group], wargear: list[Item]) -> Group:
    points = round(model.points) - sum(group.points or 0 for group in inner)
    group = Group(model.name, model.number, points, wargear=wargear)
    named = stems(model.name)
    if candidates := _stats(model) or _stats_beneath(model, inner) or inherited:
        # The closest name wins. Of a damage table's rows, only the first has Wounds.
        stats = max(candidates, key=lambda each: (bool(each.wounds), len(each.stems & named), -len(each.stems - named)))
        group.toughness, group.wounds, group.save = stats.toughness, stats.wounds, stats.save
    return group


def _stats_beneath(model: Selection, inner: list[Group]) -> list[_Stats]:
    """Return the profiles on a model's upgrades, such as a mount, unless it holds other models."""
    return [] if inner else [stats for each in model.walk() for stats in _stats(each)]


def _stats(selection: Selection) -> list[_Stats]:
    return [stats for profile in selection.profiles if (stats := _read_profile(profile))]


def _read_profile(profile: Profile) -> _Stats | None:
    toughness, wounds, hull = profile.get("t", "toughness"), profile.get("w", "wounds"), profile.get("hp")
    if toughness is None and hull is None:
        return None
    save = None
    with suppress(Unclear):
        save = armour_save(profile.get("sv", "save", "sav") or "")
    return _Stats(stems(profile.name.partition("(")[0]), _number(toughness), _number(wounds or hull), save)


def _number(text: str | None) -> int | None:
    """Profiles also hold N/A, * and dashes, and ranges such as 7-12+, which ends at the full figure."""
    found = re.fullmatch(r"(?:[0-9]{1,2} ?- ?)?([1-9][0-9]?)(?![0-9])[^-]*", text or "")
    return int(found[1]) if found else None
