"""Questions about who holds the map, and the changes of ownership that every rule set makes."""

import math
from collections.abc import Iterable, Iterator

from warassist.board import Board
from warassist.mechanics.state import CampaignState


def starting_owners(board: Board, players: Iterable[str]) -> dict[str, str]:
    """Return the places that the map gives to its first, second and later players, with those players' names."""
    numbered = dict(enumerate(players, start=1))
    return {place.id: numbered[place.owner] for place in board.places.values() if place.owner in numbered}


def unowned(war: CampaignState) -> list[str]:
    """Return the places that nobody holds, in the map's order."""
    return [place for place in war.board if place not in war.owners]


def frontier(war: CampaignState, player: str) -> list[str]:
    """Return the places that border a player's own and are not theirs, in the map's order."""
    held = war.holdings(player)
    return war.board.in_order(war.board.bordering(held).difference(held))


def connected(war: CampaignState, player: str, start: str) -> set[str]:
    """Return `start`, and every place of a player's that an unbroken line of their own joins to it."""
    return war.board.reachable(start, {place for place, owner in war.owners.items() if owner == player})


def farthest(board: Board, among: Iterable[str], taken: Iterable[str]) -> str:
    """Return the one of `among` that is farthest, as the crow flies, from the nearest place that is `taken`."""
    centres = [board[place].centre for place in taken]
    return max(among, key=lambda place: min((math.dist(board[place].centre, each) for each in centres), default=0))


def knock_out(war: CampaignState, player: str) -> None:
    """Put a player out of the campaign, and leave their land to nobody."""
    war.players[player].out = True
    war.owners = {place: owner for place, owner in war.owners.items() if owner != player}


def land_faults(war: CampaignState) -> Iterator[str]:
    """Yield a sentence for each place that is off the map, or is held by somebody who cannot hold land."""
    holders = war.players if war.rules.season.leavers_keep_land else war.in_play
    for place, owner in war.owners.items():
        if place not in war.board or owner not in holders:
            yield f"{place} is held by {owner}, but one of them is not in play"
