"""What must hold after every step. The bots check it."""

from collections import Counter
from collections.abc import Iterator

from warassist.rules.ladder.battle.state import Seal
from warassist.rules.ladder.state import War
from warassist.rules.ladder.turn.scoring import standings
from warassist.rules.ladder.turn.targets import open_targets, rivals


def faults(war: War) -> Iterator[str]:
    yield from _hexes(war)
    yield from _games(war)
    yield from _tokens(war)
    if war.calendar and war.calendar.sizes != war.house_rules.monthly_points:
        yield "the calendar does not have the months of the house rules"


def _hexes(war: War) -> Iterator[str]:
    for hex, owner in war.owners.items():
        if war.remnants.get(hex) == owner:
            yield f"{owner} owns {hex}, but has a remnant there"
    for hex, events in war.history.items():
        holders = [*(event.holder for event in events[1:]), war.owners.get(hex)]
        if [event.owner for event in events] != holders:
            yield f"the history of {hex} does not lead to its owner"
    held = Counter(war.owners.values())
    for row in standings(war):
        if row.total != held[row.player]:
            yield f"{row.player} scores {row.total}, but holds {held[row.player]} hexes"


def _games(war: War) -> Iterator[str]:
    for hex, game in war.games.items():
        if war.owners.get(hex) != game.defender or len(set(game.players)) < len(game.players):
            yield f"the wrong players are fighting for {hex}"
        if game.remnant and game.remnant != war.remnants.get(hex):
            yield f"{game.remnant} has joined at {hex} with no remnant there"
    if set(war.sealed_notes) != {hex for hex, game in war.games.items() if game.seal is not Seal.UNWRITTEN}:
        yield "the sealed notes do not match their battles"


def _tokens(war: War) -> Iterator[str]:
    holders = [token.holder for token in war.tokens.values() if token.holder]
    in_battle = [game.token for game in war.games.values() if game.token]
    if len(set(holders)) < len(holders):
        yield f"{holders[0]} holds two tokens"
    if holders and len(holders) + len(in_battle) > war.tokens_in_play:
        yield "too many tokens are in play"
    if any(war.tokens[number].holder for number in in_battle):
        yield "a token is both held and in a battle"
    yield from (f"{holder} holds a token, and has nobody to attack" for holder in holders if not rivals(war, holder))
    if holders and not war.games and not any(open_targets(war, holder) for holder in holders):
        yield "the holders are waiting for each other"
