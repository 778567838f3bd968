"""The commands for an aerial bombardment in a campaign's battle. They call the calculator's functions."""

from pydantic import Field

from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.engine.rolls import Roll
from warassist.mechanics.targets import NO_SAVE, Targets
from warassist.rules.ladder.battle.commands import SideCommand
from warassist.rules.ladder.battle.state import Game
from warassist.rules.ladder.calculators.aerial import USUAL_RESERVES, Reserves, blast, call_in
from warassist.rules.ladder.calculators.defences import Defence
from warassist.rules.ladder.state import War


def reserves_of(game: Game, player: str, needs: int) -> Reserves | None:
    """Return the reserve roll that a player's shot waits for. Only the defender's has one."""
    return Reserves(needs, game.defence is Defence.COMMUNICATIONS_TOWER) if player == game.defender else None


def _no_bombardment(game: Game, player: str) -> Refusal | None:
    if game.posture is None:
        return Refusal(f"{game.defender} has still to choose a defence.", "ladder/order-of-choices")
    return None if player in game.shots else Refusal(f"{player} took no bombardment at {game.hex}.", "ladder/aerial")


class Bombard(SideCommand):
    """Calls in a shot. `needs` is the defender's reserve roll, which they try each turn until it arrives."""

    verb = "bombard"
    needs: int = Field(USUAL_RESERVES, ge=2, le=6)

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        if refusal := _no_bombardment(game, self.player):
            return refusal
        spent = Refusal(f"{self.player}'s one shot has landed already.", "ladder/aerial-timing")
        return spent if game.shots[self.player].has_landed else None

    def apply(self, war: War, step: Step) -> None:
        game = self.battle(war)
        calls = game.shots[self.player].calls
        step.say(f"{self.player} calls in the aerial bombardment at {self.place}.", "ladder/aerial")
        key = game.key(f"{self.player}'s bombardment, call {len(calls) + 1}")
        calls.append(call_in(step.dice, key, reserves_of(game, self.player, self.needs), self.player))
        step.say(str(calls[-1]), "ladder/aerial-timing")


class Blast(SideCommand):
    """Roll for the models under the template."""

    verb = "blast"
    targets: Targets
    wounds_on: int = Field(ge=2, le=6)
    save: int = Field(NO_SAVE, ge=2, le=NO_SAVE)

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        if refusal := _no_bombardment(game, self.player):
            return refusal
        if not game.shots[self.player].has_landed:
            return Refusal(f"{self.player}'s shot has not landed. Call it in first.", "ladder/aerial-timing")
        if game.shots[self.player].hits is not None:
            return Refusal(f"{self.player}'s one shot has been rolled for.", "ladder/aerial-timing")
        return None

    def apply(self, war: War, step: Step) -> None:
        game = self.battle(war)
        step.say(f"{self.player} rolls for the bombardment at {self.place}.", "ladder/aerial")
        roll = Roll(game.key(f"{self.player}'s blast"), "the aerial bombardment", self.player)
        hits = blast(self.targets, wounds_on=self.wounds_on, save=self.save).roll(step.dice, roll)
        game.shots[self.player].hits = hits
        for hit in hits:
            step.say(f"{hit}.", "ladder/aerial")
