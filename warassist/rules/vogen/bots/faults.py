"""The invariants of a Vogen campaign, which the bots check after every step."""

from collections import Counter
from collections.abc import Iterator

from warassist.rules.vogen.battle.state import Encounter
from warassist.rules.vogen.state import Phase, War


def faults(war: War) -> Iterator[str]:
    if set(war.orders) - set(war.in_play):
        yield "a player who is out has an order"
    pins = Counter((war.side_of(name), order.place) for name, order in war.orders.items() if order.place)
    yield from (f"{side} has {count} pins on {place}" for (side, place), count in pins.items() if count > 1)
    if (war.phase in (Phase.REVEALED, Phase.GAMES)) != bool(war.opening):
        yield "the start of the turn must be on record from the reveal to the count, and at no other time"
    if not war.opening and (war.games or war.palace_losses):
        yield "a game or a Palace loss has outlived its turn"
    if len({game.place for game in war.open_battles}) < len(war.open_battles):
        yield "two games are open on one territory"
    for game in war.open_battles:
        holder = game.defender if game.encounter is Encounter.ASSAULT else None
        if war.owners.get(game.place) != holder:
            yield f"{game}, but it is held by {war.owners.get(game.place)}"
        if len({war.side_of(name) for name in game.players if name in war.in_play}) < len(game.players):
            yield f"{game}, but they are not enemies in play"
        if war.phase is Phase.GAMES and not game.mission and not war.verdict:
            yield f"{game}, with no mission"
