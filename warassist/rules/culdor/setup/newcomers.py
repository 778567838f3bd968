"""Bases that are not picked in the usual order: those allotted on the map, and those of late joiners."""

from collections.abc import Collection

from warassist.engine.commands import Refusal, first_refusal
from warassist.engine.log import Step, Tone
from warassist.engine.words import counted, listed
from warassist.mechanics.land import starting_owners
from warassist.mechanics.season import add_player
from warassist.rules.culdor.setup.bases import footprint, found_base, may_found_base, on_the_edge
from warassist.rules.culdor.state import Army, War
from warassist.rules.culdor.turn.capture import consequences


def late_base_obstacle(war: War, hex: str) -> Refusal | None:
    """Return why a newcomer's HQ cannot go here. Their base may take any hexes but another base's or a battle's."""
    if refusal := on_the_edge(war, hex):
        return refusal
    if built := war.base_hexes().intersection(footprint(war, hex)):
        return Refusal(f"A base at {hex} would overlap {war.describe(min(built))}.", "culdor/season")
    return first_refusal(map(war.unavailable_hex, footprint(war, hex)))


def best_late_site(war: War) -> str | None:
    """Return the site for a newcomer's HQ that displaces least, and of those the farthest from any HQ."""
    closed, spacing = war.base_hexes() | war.contested(), war.house_rules.hq_spacing
    hqs = [war.bases[name].hq for name in war.in_play if name in war.bases]

    def disturbance(hex: str) -> tuple[int, int, int, int]:
        hexes, nearest = footprint(war, hex), min((war.board.distance(hex, hq) for hq in hqs), default=spacing)
        special = sum(each in war.stories or each in war.sites for each in hexes)
        return max(0, spacing - nearest), special, sum(each in war.owners for each in hexes), -nearest

    sites = (hex for hex in war.board if not on_the_edge(war, hex) and closed.isdisjoint(footprint(war, hex)))
    return min(sites, key=disturbance, default=None)


def join_with_base(war: War, step: Step, player: Army, hex: str) -> None:
    """Add a newcomer with an HQ at `hex`, and log whatever their base displaces."""
    hexes, objection = footprint(war, hex), may_found_base(war, hex)
    step.announce(
        f"{player.name} founds an HQ at {hex}, and claims the six hexes round it.", "culdor/season", places=[hex]
    )
    if objection:
        step.say(f"A rule is waived to fit them in. {objection.text}", objection.clause, Tone.WARNING)
    if cleared := [war.describe(each) for each in hexes if each in war.stories or each in war.sites]:
        step.say(f"The base is built over {listed(cleared)}.", "culdor/season", Tone.WARNING)
    for loser in war.in_play:
        if lost := [each for each in hexes if war.owners.get(each) == loser]:
            step.say(f"{loser} gives up {listed(lost)}.", "culdor/season", Tone.WARNING)
    with consequences(war, step):
        add_player(war, player)
        found_base(war, player.name, hex)
    war.rings_due.append(player.name)


def allot(war: War, step: Step) -> None:
    """Give each player the hexes that the map marks as theirs, with a base on them if one fits."""
    shares: dict[str, list[str]] = {}
    for hex, name in starting_owners(war.board, war.players).items():
        if not war.players[name].out:
            shares.setdefault(name, []).append(hex)
    war.owners = {hex: name for name, hexes in shares.items() for hex in hexes if not war.board[hex].mark}
    for name in filter(shares.__contains__, war.players):
        if hq := _allotted_hq(war, name, shares[name]):
            found_base(war, name, hq)
            war.rings_due.append(name)
            text = f"The map gives {name} {counted(len(war.holdings(name)), 'hex')}, with the HQ at {hq}."
            step.say(text, "culdor/allotted")
        else:
            text = f"No base fits on the hexes that the map gives {name}, who keeps them and picks an HQ as usual."
            step.say(text, "culdor/allotted", Tone.WARNING)
    if unwon := [hex for hexes in shares.values() for hex in hexes if hex not in war.owners]:
        text = f"Story and Base Expansion hexes have to be won, so nobody starts with {listed(unwon)}."
        step.say(text, "culdor/allotted", Tone.WARNING)


def _allotted_hq(war: War, player: str, share: Collection[str]) -> str | None:
    """Return the most central hex of a player's starting share whose ring is plain and nobody else's."""

    def fits(hex: str) -> bool:
        free = (war.owners.get(each, player) == player and not war.board[each].mark for each in footprint(war, hex))
        return not on_the_edge(war, hex) and all(free)

    def outlying(hex: str) -> tuple[int, int]:
        beyond = sum(each not in war.owners for each in footprint(war, hex))
        return beyond, sum(war.board.distance(hex, other) for other in share)

    return min(filter(fits, share), key=outlying, default=None)
