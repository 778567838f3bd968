"""Settling a battle: the hex, the remnant, the locks and the token."""

import datetime

from warassist.engine.log import Step
from warassist.engine.words import listed
from warassist.rules.ladder.game import Game, Outcome
from warassist.rules.ladder.history import Chapter
from warassist.rules.ladder.war import Token, War

_RECORDED = {None: "void", Outcome.ATTACKER: "attacker", Outcome.DEFENDER: "defender", Outcome.REMNANT: "third"}


def void(war: War, step: Step, game: Game) -> None:
    _take_off_the_table(war, step, game, None, war.season.current, played=False)
    if game.token:
        war.tokens[game.token] = Token(since=war.season.current, heir=game.attacker)


def settle(war: War, step: Step, game: Game, outcome: Outcome, day: datetime.date, *, played: bool) -> None:
    hex, remnant = game.hex, game.remnant if played else None
    _take_off_the_table(war, step, game, outcome, day, played=played)
    if remnant and game.remnant_is_ally and outcome is Outcome.DEFENDER:
        outcome = Outcome.DEFENDER_REMNANT
    owner = {Outcome.ATTACKER: game.attacker, Outcome.REMNANT: remnant}.get(outcome) or game.defender
    war.history.setdefault(hex, []).append(
        Chapter(
            date=day,
            holder=game.defender,
            owner=owner,
            attacker=game.attacker,
            remnant=remnant,
            outcome=outcome,
            played=played,
        )
    )
    if owner == game.defender:
        step.announce(f"{game.defender} keeps {hex}.", "ladder/capture")
    else:
        _capture(war, step, game, owner, day)
    if remnant and owner != remnant:
        _remnants_fate(war, step, remnant, hex, survives=outcome.has_first("remnant"))
    attacker = war.players[game.attacker]
    # A capture that was played later, but entered first, has already paid for this failure.
    if owner != game.attacker and day >= (attacker.last_capture or day):
        attacker.locks[hex] = day
        step.say(f"{game.attacker} cannot attack {hex} again before winning another hex.", "ladder/rechallenge")
    if game.token:
        war.tokens[game.token] = Token(since=day, heir=game.defender, attacked_by=game.attacker)


def _remnants_fate(war: War, step: Step, remnant: str, hex: str, *, survives: bool) -> None:
    if survives:
        step.say(f"{remnant}'s remnant survives, and may join another battle for {hex}.", "ladder/three-way")
        return
    step.announce(f"{remnant}'s remnant at {hex} is wiped out.", "ladder/remnant")
    if war.remnants[hex] == remnant:
        del war.remnants[hex]


def _capture(war: War, step: Step, game: Game, owner: str, day: datetime.date) -> None:
    hex, loser, winner = game.hex, game.defender, war.players[owner]
    war.hand_over(hex, owner)
    war.remnants[hex] = loser
    step.announce(f"{owner} {'takes' if owner == game.attacker else 'regains'} {hex} from {loser}.", "ladder/capture")
    step.say(f"{loser} leaves a remnant at {hex}.", "ladder/former-owner")
    if loser not in war.landed:
        step.announce(f"{loser} has no hex left, and only a remnant can bring them back.", "ladder/last-hex")
    winner.last_capture = max(day, winner.last_capture or day)
    if cleared := [locked for locked, since in winner.locks.items() if since <= day]:
        winner.locks = {locked: since for locked, since in winner.locks.items() if since > day}
        step.say(f"{owner} may attack {listed(cleared)} again.", "ladder/locks")


def _take_off_the_table(
    war: War, step: Step, game: Game, outcome: Outcome | None, day: datetime.date, *, played: bool
) -> None:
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
