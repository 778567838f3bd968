"""An aerial bombardment as typed commands, which name their targets. Each roll is an entry on the table."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.engine.rolls import Roll
from warassist.engine.words import counted
from warassist.mechanics.table.rules import begun_table
from warassist.mechanics.table.state import MAX_ROUNDS, Damage, Table
from warassist.mechanics.table.typed_targets import units_named
from warassist.mechanics.targets import NO_SAVE, Targets
from warassist.rules.ladder.battle.commands import SideCommand
from warassist.rules.ladder.battle.state import Game
from warassist.rules.ladder.calculators import table_abilities as kinds
from warassist.rules.ladder.calculators.aerial import Reserves, blast, call_in
from warassist.rules.ladder.state import War


def forget_bombardment(war: War, game: Game, player: str) -> None:
    """Take a player's shot off the table, as when their options are chosen again."""
    if table := war.tables.get(game.hex):
        rolled = table.entries_of(player, kinds.RESERVES, kinds.REROLL, kinds.SCATTER, kinds.BLAST)
        table.entries = [each for each in table.entries if each not in rolled]


def _no_bombardment(game: Game, player: str) -> Refusal | None:
    if game.posture is None:
        return Refusal(f"{game.defender} has still to choose a defence.", "ladder/order-of-choices")
    took_none = Refusal(f"{player} took no bombardment at {game.hex}.", "ladder/aerial")
    return None if player in game.bombarding else took_none


class Bombard(SideCommand):
    """Calls in a shot. `needs` is the defender's reserve roll, if it is not the usual one."""

    verb = "bombard"
    needs: int | None = Field(None, ge=2, le=6)

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        if refusal := _no_bombardment(game, self.player):
            return refusal
        spent = Refusal(f"{self.player}'s one shot has landed already.", "ladder/aerial-timing")
        return spent if war.table_at(game.hex).entries_of(self.player, kinds.SCATTER) else None

    def apply(self, war: War, step: Step) -> None:
        game, table, player = self.battle(war), begun_table(war, self.place), self.player
        step.say(f"{player} calls in the aerial bombardment at {self.place}.", "ladder/aerial")
        rules = war.house_rules
        waits = player == game.defender and not kinds.arrival(table, player)
        reserves = Reserves(self.needs or rules.reserves_on, game.has_tower) if waits else None
        key = game.key(f"{player}'s bombardment, call {len(table.entries_of(player, kinds.RESERVES)) + 1}")
        landing = call_in(step.dice, key, reserves, player, rules)
        step.say(str(landing), "ladder/aerial-timing")
        if reserves:
            self._enter_reserve_rolls(table, step, reserves, landing.reserve_rolls)
        if landing.scatter:
            outcome = str(replace(landing, reserve_rolls=()))
            table.record(step.seat, kinds.scatter(table, player, rules), outcome=outcome)

    def _enter_reserve_rolls(self, table: Table, step: Step, reserves: Reserves, faces: Sequence[int]) -> None:
        ability = kinds.reserve_roll(table, self.player, reserves)
        table.round = max(table.round, min(ability.round or 1, MAX_ROUNDS))
        for face in faces:
            outcome, passed = kinds.reserve_test(reserves).showing(face)
            entry = table.record(step.seat, ability, outcome=outcome, passed=passed)
            ability = kinds.reroll(self.player, reserves, entry.round, entry.id)


class Blast(SideCommand):
    """Roll for the models under the template."""

    verb = "blast"
    targets: Targets
    wounds_on: int = Field(ge=2, le=6)
    save: int = Field(NO_SAVE, ge=2, le=NO_SAVE)

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        if refusal := _no_bombardment(game, self.player):
            return refusal
        if not war.table_at(game.hex).entries_of(self.player, kinds.SCATTER):
            return Refusal(f"{self.player}'s shot has not landed. Call it in first.", "ladder/aerial-timing")
        if war.table_at(game.hex).entries_of(self.player, kinds.BLAST):
            return Refusal(f"{self.player}'s one shot has been rolled for.", "ladder/aerial-timing")
        return None

    def apply(self, war: War, step: Step) -> None:
        game = self.battle(war)
        step.say(f"{self.player} rolls for the bombardment at {self.place}.", "ladder/aerial")
        roll = Roll(game.key(f"{self.player}'s blast"), "the aerial bombardment", self.player)
        hits = blast(self.targets, wounds_on=self.wounds_on, save=self.save).roll(step.dice, roll)
        table = begun_table(war, self.place)
        units = units_named(table, self.targets, game.attacker if self.player == game.defender else game.defender)
        damage = tuple(Damage(unit=units[hit.target].id, wounds=hit.wounds, working=hit.working) for hit in hits)
        (landed,), total = table.entries_of(self.player, kinds.SCATTER), sum(hit.wounds for hit in hits)
        ability = kinds.wounds(landed, war.house_rules)
        table.record(step.seat, ability, outcome=f"{counted(total, 'wound')}.", damage=damage)
        for hit in hits:
            step.say(f"{hit}.", "ladder/aerial")
