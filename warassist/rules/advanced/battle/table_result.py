"""What has been ticked at a battle's table, as a casualty sheet and as the XP that it will give."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from warassist.mechanics.table.state import HurtBy, Table
from warassist.mechanics.table.state import Unit as Line
from warassist.rules.advanced.battle.state import Battle, Fate, Harm
from warassist.rules.advanced.battle.table_units import Origin, lines_on
from warassist.rules.advanced.calculators.battles import survivor_wounds
from warassist.rules.advanced.calculators.experience import Victim, award
from warassist.rules.advanced.models import as_seen
from warassist.rules.advanced.state import War
from warassist.rules.advanced.units import LOCATIONS, Trait

_FALLS = {"Destroyed": Fate.DEAD, "Off the table": Fate.OFF_TABLE, "Incapacitated": Fate.INCAPACITATED}
_DAMAGE = {f"{location} damaged": location for location in LOCATIONS}


def fates_of_line(line: Line) -> dict[str, int]:
    """Return what can befall one of a line's models besides wounds, with the wounds that each takes off the line."""
    if line.hurt_by is HurtBy.FATES:
        return {"Destroyed": 1, "Off the table": 1, **dict.fromkeys(_DAMAGE, 0)}
    if line.hurt_by is HurtBy.WOUNDS:
        return dict.fromkeys(("Incapacitated", "Off the table"), _wounds_each(line))
    return {}


def _wounds_each(line: Line) -> int:
    return (line.profile.wounds or 1) // line.profile.models


def ticked_harms(table: Table) -> list[Harm]:
    """Return the casualty sheet. Like losses of one group, caused by one enemy, share a line."""
    harms = []
    for line in table.units:
        own = list(_harms_of(table, line))
        part, group = Origin.of(line).part, Origin.of(line).group
        has_look_alikes = sum(Origin.of(each).group == group for each in lines_on(table, line.side, line.squad)) > 1
        if has_look_alikes and any(harm.fate is Fate.WOUNDED for harm in own):
            own = [harm.model_copy(update={"model": part}) for harm in own]
        harms += own
    return _merged(harms)


def _harms_of(table: Table, line: Line) -> Iterator[Harm]:
    """Yield what befell a line's models, in order. Whatever is ticked once they have all gone counts for nothing."""
    models, left = line.profile.models, _wounds_each(line) - line.lost_before
    known: dict[str, Any] = {"player": line.side, "unit": line.squad, "group": Origin.of(line).group}
    for entry in table.entries:
        culprit = table.unit(entry.dealt_by or 0)
        by = culprit.squad if culprit and culprit.side != line.side else ""
        for damage in (each for each in entry.damage if each.unit == line.id and models):
            if damage.fate in _DAMAGE:
                yield Harm(**known, fate=Fate.DAMAGED, location=_DAMAGE[damage.fate])
            elif damage.wounds < left:
                left -= damage.wounds
                yield Harm(**known, fate=Fate.WOUNDED, wounds=damage.wounds, by=by)
            else:
                count = 1 if damage.fate else min(models, damage.wounds)
                models -= count
                yield Harm(**known, fate=_FALLS.get(damage.fate, Fate.DEAD), count=count, by=by)


def _merged(harms: list[Harm]) -> list[Harm]:
    merged: dict[object, Harm] = {}
    for index, harm in enumerate(harms):
        key = (
            index if harm.fate is Fate.DAMAGED else (harm.player, harm.unit, harm.group, harm.model, harm.fate, harm.by)
        )
        if key not in merged:
            merged[key] = harm
        elif harm.fate is Fate.WOUNDED:
            merged[key].wounds += harm.wounds
        else:
            merged[key].count += harm.count
    return list(merged.values())


def xp_so_far(war: War, battle: Battle, player: str) -> Counter[str]:
    """Return the least XP that each of a player's units has earned at the table, by its label.

    It leaves out the victims' cards, which are secret, and takes every survival roll to be passed.
    """
    table, earned, enemy = war.table_at(battle.place), Counter[str](), war.players[battle.opponent(player)]
    for line in table.army(enemy.name):
        groups, is_vehicle = enemy.units[line.squad].groups, line.hurt_by is HurtBy.FATES
        look = as_seen(groups)[Origin.of(line).group].look
        cost = min(group.cost for group in groups if group.look == look) + look.each
        left = look.left
        for harm in _harms_of(table, line):
            if harm.fate is Fate.WOUNDED:
                left, victim = left - harm.wounds, Victim(wounds=harm.wounds)
            elif harm.fate is Fate.DEAD:
                victim = Victim(cost=cost, killed=harm.count, wounds=harm.count * left, vehicle=is_vehicle)
            else:
                victim = Victim(wounds=left - survivor_wounds(left, house_rules=war.house_rules), vehicle=is_vehicle)
            earned[harm.by] += award(victim, war.house_rules).xp
    units = war.players[player].living(earned)
    return +Counter({unit.label: earned[unit.label] for unit in units if not unit.has(Trait.DAEMON)})
