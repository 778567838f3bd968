"""What must hold after every step, under any club's rules."""

from collections.abc import Iterator

from warassist.rules.club.state import War


def faults(war: War) -> Iterator[str]:
    document, places = war.document, set(war.places())
    for place in {*war.owners, *war.kinds, *war.structures, *war.homes.values()} - places:
        yield f"{place} is in use, but is not in play"
    for name in {each for standing in war.structures.values() for each in standing} - document.structures.keys():
        yield f"there is no structure called {name}"
    for token in war.tokens.values():
        if token.kind not in document.tokens or not war.is_playing(token.player) or token.place not in {*places, None}:
            yield f"{token} has a kind, a player or a place that is not in play"
    if len({battle.place for battle in war.battles}) < len(war.battles):
        yield "two battles have one id"
    for battle in war.open_battles:
        if len(battle.camps) < 2 or len(set(filter(war.is_playing, battle.players))) < len(battle.players):
            yield f"the battle {battle.where} lacks two sides of different players"
    if not war.verdict and not all(job.question for job in war.jobs):
        yield "some effects are neither carried out nor waiting for an answer"
    if war.sealed and war.ordering != "sealed":
        yield "orders are sealed outside a sealed phase"
    if not all(map(war.is_playing, war.to_act)):
        yield "a player who is out is awaited"
