"""What a Ladder campaign brings to a table, and what it takes away from one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from warassist.engine.words import listed
from warassist.mechanics.table.abilities import Ability, Test
from warassist.mechanics.table.rules import TableRules
from warassist.mechanics.table.state import Table
from warassist.mechanics.table.tabletop import Setting
from warassist.rules.ladder.battle.state import NIGHT, Game
from warassist.rules.ladder.calculators.defences import Defence
from warassist.rules.ladder.calculators.table_abilities import FIRST_RESERVES_ROUND, bombardment
from warassist.rules.ladder.player import Player
from warassist.rules.ladder.state import War
from warassist.uploads.names import same_name

UNIQUES = "Unique characters"
"""A section of the table's screen."""
_FIELDED, _DIED = "fielded", "died"


class LadderTable(TableRules[War]):
    def abilities(self, war: War, setting: Setting, table: Table) -> Iterator[Ability]:
        game = war.games[setting.id]
        yield from _night(game)
        for player in game.bombarding:
            is_defending = player == game.defender
            yield from bombardment(table, player, war.house_rules, is_defending=is_defending, tower=game.has_tower)
        yield from _reserves(game, table)
        yield from _detection(war, game, table)
        yield from _uniques(war, game, table)

    def result(self, war: War, setting: Setting, table: Table) -> Mapping[str, Any]:
        game = war.games[setting.id]
        attacker, defender = war.players[game.attacker], war.players[game.defender]
        army = (defender.spelling(unit.profile.name) for unit in table.army(defender.name))
        fielded = bool(table.entries_of(defender.name, _FIELDED, _DIED)) or any(n in defender.uniques for n in army)
        return {"uniques": fielded, "attacker_dead": _dead(table, attacker), "defender_dead": _dead(table, defender)}


def _night(game: Game) -> Iterator[Ability]:
    """Yield a reminder of a night that the defender's choice has rolled, or with no choice entered, the roll."""
    night = Ability(kind=NIGHT, side="", title="Night fighting", clause="ladder/night", round=1)
    if game.night_roll is None and (needs := game.night.needs):
        text = f"The first round is at night on a {needs}+. Rolling here fixes {game.attacker}'s options."
        test = Test(needs, "The first round is fought at night.", "The first round is fought in daylight.")
        yield replace(night, side=game.attacker, text=text, test=test)
    elif game.is_dark:
        tower = f" {game.defender}'s Tower ignores its penalties." * game.has_tower
        yield replace(night, text=f"A {game.night_roll}, needing {game.night}: the first round is at night.{tower}")


def _reserves(game: Game, table: Table) -> Iterator[Ability]:
    for player in game.players if table.round >= FIRST_RESERVES_ROUND else ():
        held = ["whole army"] if player == game.remnant else list(game.held_in_reserve(player))
        tower = " The Tower lets you re-roll." * (game.has_tower and player == game.defender)
        if held:
            yield Ability(
                kind="units-in-reserve",
                side=player,
                title="Reserves",
                text=f"Start rolling for your {listed(held)}.{tower}",
                clause="ladder/reserves",
                due_in=FIRST_RESERVES_ROUND,
            )


def _detection(war: War, game: Game, table: Table) -> Iterator[Ability]:
    """Yield this round's chance to find hidden units. It never reads the sealed note, so an empty one is no tell."""
    for player in game.rivals if game.defence is Defence.CONCEALED_DEPLOYMENT else ():
        if player != game.defender:
            yield Ability(
                kind="detect",
                side=player,
                title="Detect hidden units",
                text=f'Each of your units finds any marker within its Initiative plus {war.house_rules.detection}".',
                clause=Defence.CONCEALED_DEPLOYMENT.clause,
                round=table.round,
            )


def _uniques(war: War, game: Game, table: Table) -> Iterator[Ability]:
    """Yield a tick for the defender's use of unique characters, and for the death of anyone who may be one."""
    tick = Ability(kind=_FIELDED, side=game.defender, title="", clause="ladder/unique-defences", section=UNIQUES)
    if war.players[game.defender].unique_defences_left(war.house_rules):
        yield replace(tick, title="Unique characters defend", button="Fielded in this defence")
    for player in war.players[game.attacker], war.players[game.defender]:
        barred = {death.name for death in player.dead_on(game.day(war.season))}
        characters = (player.spelling(unit.profile.name) for unit in table.army(player.name) if unit.profile.character)
        ticked = (each.subject for each in table.entries_of(player.name, _DIED))
        for name in (each for each in dict.fromkeys([*player.uniques, *characters, *ticked]) if each not in barred):
            text = "" if name in player.uniques else "Only if unique."
            died = replace(tick, kind=_DIED, side=player.name, subject=name, clause="ladder/dead-unique")
            yield replace(died, title=f"{name} dies", text=text, button="Died")


def _dead(table: Table, player: Player) -> list[str]:
    """Return those whose death was ticked, and those known to be unique whose unit is destroyed."""
    destroyed = [unit.profile.name for unit in table.army(player.name) if table.is_destroyed(unit)]
    known = (name for name in player.uniques if any(same_name(name, each) for each in destroyed))
    return list(dict.fromkeys([*(each.subject for each in table.entries_of(player.name, _DIED)), *known]))
