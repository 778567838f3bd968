"""Who holds each attack token.

Holders are worked out afresh from the state after every step, and never from the order of the steps. That is why the
two chains' results give one outcome, whichever is entered first.
"""

import datetime
from collections.abc import Collection

from warassist.engine.commands import PlayerCommand, Refusal
from warassist.engine.log import Step
from warassist.rules.ladder.player import Player
from warassist.rules.ladder.state import Token, War
from warassist.rules.ladder.turn.targets import rivals


def assign_tokens(war: War, step: Step) -> None:
    """Give each token its holder, and log every one that moves."""
    holders, before = _holders(war), war.holders
    for number, token in war.tokens.items():
        was, token.holder = token.holder, holders.get(number)
        if token.holder == was:
            continue
        if token.holder in before:
            step.say(f"{token.holder} now holds token {number}, and not token {before[token.holder]}.", "ladder/tokens")
        elif token.holder:
            step.say(*_new_holder_line(war, token.holder, token, was))
        if was and was not in holders.values():
            step.say(f"{was} no longer holds a token.", "ladder/tokens")


def idle_tokens(war: War) -> dict[int, Token]:
    """Return the tokens that are in play but in no battle: held, or waiting for someone who can use them."""
    free, room = _out_of_battle(war)
    return {number: free[number] for number in sorted(free, key=lambda number: not free[number].holder)[:room]}


def _out_of_battle(war: War) -> tuple[dict[int, Token], int]:
    """Return the tokens that no battle has, and how many of them may be held."""
    in_battle = {game.token for game in war.games.values() if game.token}
    free = {number: token for number, token in war.tokens.items() if number not in in_battle}
    return free, max(0, war.tokens_in_play - len(in_battle))


def _holders(war: War) -> dict[int, str]:
    """Return who should hold each free token: its heir if they can use it, or else the first in its queue."""
    free, room = _out_of_battle(war)
    holders: dict[int, str] = {}
    for number, token in free.items():
        if len(holders) < room and token.heir and can_hold(war, token.heir, holders.values()):
            holders[number] = token.heir
    for number, token in free.items():
        stand_ins = (name for name in _queue(war, token) if can_hold(war, name, holders.values()))
        if len(holders) < room and number not in holders and (stand_in := next(stand_ins, None)):
            holders[number] = stand_in
    return holders


def can_hold(war: War, player: str, others: Collection[str]) -> bool:
    """Return whether a player could use a token. Two holders who could attack only each other would wait for ever."""
    if player in others or not (theirs := rivals(war, player)):
        return False
    return not any(theirs == {other} and rivals(war, other) == {player} for other in others)


def _queue(war: War, token: Token) -> list[str]:
    """Return the free players, longest without a game first. Those who passed go last, and the latest not at all."""
    waiting = (name for name in war.seeding if name not in token.passed)
    by_wait = sorted(waiting, key=lambda name: _last_battle(war.players[name]))
    return [name for name in (*by_wait, *token.passed[:-1]) if not war.game_of(name)]


def _last_battle(player: Player) -> tuple[datetime.date, bool]:
    """Return a key for when the player last had a battle. A forfeit counts, and comes after that day's games."""
    return max((player.last_game or datetime.date.min, False), (player.last_ruling or datetime.date.min, True))


def _new_holder_line(war: War, holder: str, token: Token, was: str | None) -> tuple[str, str]:
    """Return the log's text and clause for a token that has gone to `holder`."""
    if war.season.is_past:
        return f"A token passes to {holder}, though the season is over.", "ladder/last-day"
    if holder == token.heir:
        return f"{holder} may now declare an attack.", "ladder/next-attack"
    if not token.heir and not war.history:
        return f"{holder} may declare an attack, as the best seed who is free.", "ladder/opening"
    skipped = f"{token.heir} cannot use the token. " if token.heir and not was else ""
    return f"{skipped}{holder} may declare an attack, as the longest without a game.", "ladder/stalled-token"


def no_token(war: War, player: str) -> Refusal | None:
    if player in war.holders:
        return None
    if player not in war.landholders:
        return Refusal(f"{player} has no hex to attack from.", "ladder/last-hex")
    return Refusal(f"{player} holds no attack token. A player attacks after being attacked.", "ladder/tokens")


class Pass(PlayerCommand[War]):
    """Gives up a token. The GM does it for a player who is away."""

    verb = "pass"

    def obstacle(self, war: War) -> Refusal | None:
        return war.no_such_player(self.player) or war.not_open() or no_token(war, self.player)

    def apply(self, war: War, step: Step) -> None:
        number = war.holders[self.player]
        war.tokens[number] = Token(since=war.season.current, passed=war.tokens[number].passed)
        # A pass is of both tokens, or the other could come to them at once.
        for token in war.tokens.values():
            token.passed = [*(name for name in token.passed if name != self.player), self.player]
        step.say(f"{self.player} passes.", "ladder/stalled-token")
