"""What a Culdor campaign brings to a table, and what it takes away from one."""

from collections.abc import Iterator, Mapping
from typing import Any

from warassist.engine.log import Step
from warassist.mechanics.table.abilities import Ability
from warassist.mechanics.table.rules import TableRules
from warassist.mechanics.table.state import Entry, Table
from warassist.mechanics.table.tabletop import Setting
from warassist.rules.culdor.battle.firepower import has_nuke, spend_nuke, strikes_of
from warassist.rules.culdor.battle.state import Battle, Deeds
from warassist.rules.culdor.calculators.nuke_abilities import MARKER, nuke_abilities
from warassist.rules.culdor.calculators.strikes import Strike
from warassist.rules.culdor.calculators.table_abilities import SLAIN, deeds_by_round, hero_abilities, strike_abilities
from warassist.rules.culdor.character import Character
from warassist.rules.culdor.house_rules import HouseRules
from warassist.rules.culdor.pieces import BX
from warassist.rules.culdor.state import Nuke, War
from warassist.rules.culdor.turn.assets import assets_in
from warassist.rules.culdor.turn.characters import may_field
from warassist.uploads.names import same_name


class CuldorTable(TableRules[War]):
    def abilities(self, war: War, setting: Setting, table: Table) -> Iterator[Ability]:
        battle, rules = war.open_battle(setting.id), war.house_rules
        for player in battle.players:
            for each in _characters(war, battle, player):
                yield from hero_abilities(table, player, each.name, each.xp, rules)
        for player in battle.players:
            towers = len(assets_in(war, battle, player).active(BX.TOWER))
            yield from strike_abilities(table, player, list(strikes_of(war, battle, player)), towers, rules)
            if has_nuke(war, battle, player):
                yield from nuke_abilities(table, player, rules)

    def result(self, war: War, setting: Setting, table: Table) -> Mapping[str, Any]:
        return {"deeds": [each.model_dump(mode="json") for each in fieldable(war, war.open_battle(setting.id))]}

    def entered(self, war: War, step: Step, setting: Setting, entry: Entry) -> None:
        battle = war.open_battle(setting.id)
        if entry.kind == MARKER:
            spend_nuke(war, step, battle, entry.side)
        elif entry.kind == Strike.SUSTAINED and entry.side == battle.defender:
            battle.lord_of_war_implied |= battle.lord_of_war is None
            battle.lord_of_war = False

    def taken_back(self, war: War, step: Step, setting: Setting, entry: Entry) -> None:
        battle, table = war.open_battle(setting.id), war.table_at(setting.id)
        if entry.kind == MARKER:
            war.players[entry.side].nuke = Nuke(battle.nukes_overridden.pop(entry.side, Nuke.READY))
        elif battle.lord_of_war_implied and not table.entries_of(battle.defender or "", Strike.SUSTAINED):
            battle.lord_of_war, battle.lord_of_war_implied = battle.lord_of_war or None, False


def fieldable(war: War, battle: Battle) -> list[Deeds]:
    """Return each character who may fight in a battle, with what the table says of them so far."""
    table, rules = war.table_at(battle.place), war.house_rules
    return [_deeds(table, side, each, rules) for side in battle.players for each in _characters(war, battle, side)]


def _characters(war: War, battle: Battle, player: str) -> list[Character]:
    return [each for each in war.players[player].characters if not may_field(war, battle, player, each.name)]


def _deeds(table: Table, player: str, character: Character, rules: HouseRules) -> Deeds:
    """Return what a character did. They are slain if that was ticked, or if every unit of their name is destroyed."""
    name = character.name
    units = [unit for unit in table.army(player) if same_name(unit.profile.name, name)]
    was_ticked = any(each.subject == name for each in table.entries_of(player, SLAIN))
    is_slain = was_ticked or (bool(units) and all(map(table.is_destroyed, units)))
    return Deeds(player=player, name=name, rounds=deeds_by_round(table, player, name, rules), survived=not is_slain)
