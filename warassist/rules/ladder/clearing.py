"""Taking a battle off the table, with a result or without."""

import datetime

from warassist.engine.log import Step
from warassist.rules.ladder.game import Game, Outcome
from warassist.rules.ladder.war import Token, War

_RECORDED = {None: "void", Outcome.ATTACKER: "attacker", Outcome.DEFENDER: "defender", Outcome.REMNANT: "third"}


def record(war: War, step: Step, game: Game, outcome: Outcome | None, day: datetime.date, *, played: bool) -> None:
    del war.games[game.hex]
    war.sealed_notes.pop(game.hex, None)
    step.record_battle(
        war.season.week(day),
        game.hex,
        game.players,
        game.size(war.season, day),
        _RECORDED.get(outcome, "draw"),
        played=played,
        date=day.isoformat(),
        third=game.remnant,
    )


def void(war: War, step: Step, game: Game) -> None:
    record(war, step, game, None, war.season.current, played=False)
    if game.token:
        war.tokens[game.token] = Token(since=war.season.current, heir=game.attacker)
