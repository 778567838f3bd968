"""How a game ends, and what that does to the pins. Each result touches only its own territory."""

from warassist.engine.commands import Refusal
from warassist.engine.fields import OptionalReason, Words
from warassist.engine.log import Step, Tone
from warassist.mechanics.battles import Ruling, record_battle
from warassist.rules.vogen.battle.palace import lose_the_palace
from warassist.rules.vogen.battle.preparation import GameCommand, opponents
from warassist.rules.vogen.battle.state import GARRISON, Encounter, Game, Outcome
from warassist.rules.vogen.setup.locations import Mark
from warassist.rules.vogen.state import War
from warassist.rules.vogen.turn.reveal import announce, land_alone
from warassist.uploads.names import name_key

DRAW = ""

_RULINGS = {
    Ruling.ATTACKER_FORFEITS: Outcome.DEFENDER,
    Ruling.DEFENDER_FORFEITS: Outcome.ATTACKER,
    Ruling.DRAW: Outcome.DRAW,
    Ruling.VOID: Outcome.VOID,
}


def close(war: War, game: Game, outcome: Outcome, step: Step, *, played: bool) -> None:
    game.outcome = outcome
    if not played:
        game.deep_strikers = []
    record_battle(
        step, war.round, game.place, (game.attacker, game.defender), game.points, outcome.value, played=played
    )


def settle(war: War, game: Game, outcome: Outcome, step: Step, *, played: bool) -> None:
    close(war, game, outcome, step, played=played)
    place, holder = game.place, war.owners.get(game.place)
    if outcome is Outcome.VOID:
        step.announce(f"The game at {place} is void, and the territory stays as it was.", "vogen/unplayed")
    elif game.encounter is Encounter.GARRISON:
        _against_the_garrison(war, game, step)
    elif not game.winner:
        war.owners.pop(place, None)
        step.announce(f"{game.attacker} and {game.defender} draw at {place}. Both pins come off.", "vogen/draw")
    else:
        _between_players(war, game, game.winner, step)
    if holder and war.owners.get(place) != holder and war.board[place].mark == Mark.PALACE:
        lose_the_palace(war, step, holder, place)


def _against_the_garrison(war: War, game: Game, step: Step) -> None:
    if game.outcome is Outcome.ATTACKER:
        war.owners[game.place] = game.attacker
        step.announce(f"{game.attacker} beats the {GARRISON}, and takes {game.place}.", "vogen/garrisons")
    else:
        step.announce(f"The {GARRISON} holds {game.place}. {game.attacker}'s pin comes off.", "vogen/garrison-game")


def _between_players(war: War, game: Game, winner: str, step: Step) -> None:
    won = f"{winner} beats {game.defender if winner == game.attacker else game.attacker}"
    if game.encounter is Encounter.MEETING and (second := land_alone(war, winner, game.place)):
        step.announce(f"{won} at {game.place}, and must now beat its garrison.", "vogen/garrison-meeting")
        announce(second, step)
        return
    keeps = game.encounter is Encounter.ASSAULT and winner == game.defender
    war.owners[game.place] = winner
    step.announce(f"{won}, and {'keeps' if keeps else 'takes'} {game.place}.", "vogen/battle")


class ReportResult(GameCommand):
    """`winner` is one of the two players, `garrison` or `draw`."""

    verb = "result"
    winner: Words

    def seats(self, war: War) -> tuple[str, ...]:
        return opponents(war, self.game)

    def report_subject(self) -> str:
        return f"the game at {self.game}"

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war):
            return refusal
        game = self.of(war)
        options = f"{game.attacker}, {'garrison' if game.encounter is Encounter.GARRISON else game.defender} or draw"
        return None if self._outcome(game) else Refusal(f"The winner at {game.place} must be {options}.")

    def apply(self, war: War, step: Step) -> None:
        game = self.of(war)
        outcome = self._outcome(game)
        assert outcome
        settle(war, game, outcome, step, played=True)

    def as_on_its_form(self, war: War) -> "ReportResult":
        game = self.of(war)
        winners = {Outcome.ATTACKER: game.attacker, Outcome.DEFENDER: game.defender}
        return ReportResult(game=game.id, winner=winners.get(self._outcome(game) or Outcome.DRAW, DRAW))

    def _outcome(self, game: Game) -> Outcome | None:
        outcomes = {DRAW: Outcome.DRAW, "draw": Outcome.DRAW}
        if game.encounter is Encounter.GARRISON:
            outcomes["garrison"] = Outcome.DEFENDER
        outcomes |= {name_key(game.defender): Outcome.DEFENDER, name_key(game.attacker): Outcome.ATTACKER}
        return outcomes.get(name_key(self.winner))


class RuleUnplayed(GameCommand):
    verb = "unplayed"
    ruling: Ruling
    reason: OptionalReason = ""

    def apply(self, war: War, step: Step) -> None:
        game = self.of(war)
        forfeits = {Ruling.ATTACKER_FORFEITS: game.attacker, Ruling.DEFENDER_FORFEITS: game.defender}
        ruling = f"a forfeit by {forfeits[self.ruling]}" if self.ruling in forfeits else f"a {self.ruling}"
        reason = f" Reason: {self.reason}" * bool(self.reason)
        step.say(
            f"The game at {game.place} is not played, and the GM rules {ruling}.{reason}", "vogen/unplayed", Tone.GM
        )
        settle(war, game, _RULINGS[self.ruling], step, played=False)
