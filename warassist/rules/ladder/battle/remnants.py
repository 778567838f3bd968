"""A former owner joining, or staying out of, a battle for the hex that they lost."""

from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.engine.reports import reports_on
from warassist.rules.ladder.battle.commands import GameCommand
from warassist.rules.ladder.battle.results import ReportResult
from warassist.rules.ladder.battle.state import REMNANT_POINTS, Game
from warassist.rules.ladder.house_rules import Remnants
from warassist.rules.ladder.state import War


def no_remnant(war: War, game: Game) -> Refusal | None:
    if war.invited(game):
        return None
    if war.remnants.get(game.hex) == game.attacker:
        return Refusal(f"{game.attacker} is the former owner of {game.hex}, so is no third army.", "ladder/third-army")
    return Refusal(f"No former owner has a remnant at {game.hex}.", "ladder/former-owner")


def _reported(war: War, hex: str) -> Refusal | None:
    """Or a remnant could join a battle that it knows was drawn, or leave one that it knows was lost."""
    if (reports := reports_on(war, ReportResult.verb, hex)) and not reports[-1].disputes:
        text = f"{reports[-1].by} has reported the result at {hex}, so its sides are fixed unless that is disputed."
        return Refusal(text, "ladder/third-army")
    return None


class _Answer(GameCommand):
    def parties(self, war: War, game: Game) -> tuple[str, ...]:
        former = war.invited(game)
        return (former,) if former else tuple(war.players)

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        return no_remnant(war, game)


class SendRemnant(_Answer):
    verb = "remnant"

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        return Refusal(f"{game.remnant} has joined already.") if game.remnant else no_remnant(war, game)

    def objection(self, war: War) -> Refusal | None:
        return _reported(war, self.hex)

    def apply(self, war: War, step: Step) -> None:
        game = war.games[self.hex]
        game.remnant, game.remnant_declined = war.remnants[self.hex], False
        game.remnant_is_ally = war.house_rules.remnants is Remnants.ALLY
        for token in war.tokens.values():
            # A stand-in who became busy would lose the token, and joining must not cost one.
            if token.holder == game.remnant != token.heir:
                token.heir, token.attacked_by = game.remnant, None
        side = f"{game.defender}'s ally" if game.remnant_is_ally else "a third side"
        step.announce(
            f"{game.remnant} joins the battle for {self.hex} with {REMNANT_POINTS} points of Troops, as {side}.",
            "ladder/remnant-side",
        )


class StayOut(_Answer):
    """Also withdraws a remnant that has joined."""

    verb = "stay-out"

    def objection(self, war: War) -> Refusal | None:
        return _reported(war, self.hex) if war.games[self.hex].remnant else None

    def apply(self, war: War, step: Step) -> None:
        game = war.games[self.hex]
        game.remnant, game.remnant_is_ally, game.remnant_declined = None, False, True
        step.say(
            f"{war.remnants[self.hex]} stays out of the battle for {self.hex}, and keeps the remnant.",
            "ladder/third-army",
        )
