"""How a battle went: its result, or the GM's ruling on one that was not played."""

import datetime

from warassist.engine.commands import Refusal, first_refusal
from warassist.engine.fields import OptionalReason, PlaceName
from warassist.engine.log import Step, Tone
from warassist.engine.revised import RevisedCommand
from warassist.engine.words import listed
from warassist.mechanics.battles import Ruling
from warassist.rules.ladder.battle.commands import GameCommand
from warassist.rules.ladder.battle.concealment import open_after_the_game
from warassist.rules.ladder.battle.settling import settle, void
from warassist.rules.ladder.battle.state import Game, Outcome, battle_for
from warassist.rules.ladder.battle.uniques import Names, already_dead, bury, none_left, use_a_defence
from warassist.rules.ladder.calculators.dates import Day, spoken
from warassist.rules.ladder.state import War
from warassist.rules.ladder.turn.flow import follow_through
from warassist.rules.ladder.turn.passing_time import turn_to

_RULED = {
    Ruling.ATTACKER_FORFEITS: Outcome.DEFENDER,
    Ruling.DEFENDER_FORFEITS: Outcome.ATTACKER,
    Ruling.DRAW: Outcome.DRAW,
}


class ReportResult(GameCommand):
    """`uniques` says that the defender fielded unique characters, as the death of one also does."""

    verb = "result"
    winner: Outcome
    date: Day
    uniques: bool = False
    attacker_dead: Names = ()
    defender_dead: Names = ()

    @property
    def defended_with_uniques(self) -> bool:
        return self.uniques or bool(self.defender_dead)

    def parties(self, war: War, game: Game) -> tuple[str, ...]:
        return game.rivals

    def report_subject(self) -> str:
        return battle_for(self.hex)

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        if self.winner in game.outcomes:
            return None
        return Refusal(
            f"The battle for {self.hex} has two sides, so its result is {listed(game.outcomes, 'or')}.",
            "ladder/remnant-side",
        )

    def objection(self, war: War) -> Refusal | None:
        game = war.games[self.hex]
        attacker, defender = war.players[game.attacker], war.players[game.defender]
        return first_refusal(
            [
                war.out_of_season(self.date),
                _before_they_held_it(war, game, self.date),
                none_left(defender) if self.defended_with_uniques else None,
                already_dead(attacker, self.attacker_dead, self.date),
                already_dead(defender, self.defender_dead, self.date),
            ]
        )

    def apply(self, war: War, step: Step) -> None:
        game, note = war.games[self.hex], war.sealed_notes.get(self.hex)
        when = f"on {spoken(self.date)} at {game.size(war.season, self.date)} points"
        step.announce(
            f"{' v '.join(game.players)} for {self.hex}, {when}. {game.told(self.winner)}.",
            "ladder/three-way" if game.is_three_way else "ladder/capture",
        )
        if self.date < game.declared:
            text = f"That is before the challenge, which was entered on {spoken(game.declared)}. Check the date."
            step.say(text, "ladder/date-played", Tone.WARNING)
        settle(war, step, game, self.winner, self.date, played=True)
        if self.defended_with_uniques:
            use_a_defence(war.players[game.defender], step)
        bury(war.players[game.attacker], self.attacker_dead, self.date, step)
        bury(war.players[game.defender], self.defender_dead, self.date, step)
        for player in (war.players[name] for name in game.players):
            player.games, player.last_game = player.games + 1, max(self.date, player.last_game or self.date)
        turn_to(war, step, max(self.date, war.season.today))
        if note is not None:
            # A preview stops at the note, so the token moves first.
            follow_through(war, step)
            open_after_the_game(game, note, step)


class RuleUnplayed(RevisedCommand[War]):
    verb = "unplayed"
    hex: PlaceName
    ruling: Ruling
    reason: OptionalReason = ""
    earlier_rules: bool = False
    """Under those, a ruling left both players where they were in the queue for a token."""

    def obstacle(self, war: War) -> Refusal | None:
        return war.no_game(self.hex)

    def objection(self, war: War) -> Refusal | None:
        if war.season.is_past and self.ruling is not Ruling.VOID:
            return Refusal("The season is over, so a game that was not played is void.", "ladder/last-day")
        return None

    def apply(self, war: War, step: Step) -> None:
        game = war.games[self.hex]
        ruled = {
            Ruling.ATTACKER_FORFEITS: f"forfeited by {game.attacker}",
            Ruling.DEFENDER_FORFEITS: f"forfeited by {game.defender}",
            Ruling.DRAW: "a draw",
            Ruling.VOID: "void",
        }[self.ruling]
        reason = f" Reason: {self.reason}" if self.reason else ""
        step.say(f"The GM rules the unplayed battle for {self.hex} {ruled}.{reason}", "ladder/unplayed", Tone.GM)
        if self.ruling is Ruling.VOID:
            void(war, step, game)
            return
        settle(war, step, game, _RULED[self.ruling], war.season.current, played=False)
        if not self.earlier_rules:
            for name in game.attacker, game.defender:
                war.players[name].last_ruling = war.season.current


def _before_they_held_it(war: War, game: Game, day: datetime.date) -> Refusal | None:
    captures = [each.date for each in war.history.get(game.hex, ()) if each.changed_hands and each.played]
    if captures and day < captures[-1]:
        return Refusal(
            f"{game.hex} last changed hands on {spoken(captures[-1])}, after that day.", "ladder/date-played"
        )
    return None
