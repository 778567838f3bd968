"""The standings: each player's hexes, and how they came by them."""

from warassist.engine.standings import Score, Standing
from warassist.engine.words import counted
from warassist.mechanics import scores
from warassist.rules.ladder.battle.state import FirstPlace
from warassist.rules.ladder.state import War

_TAKEN, _REGAINED, _LOST = "Taken", "Regained", "Lost"
_Changes = dict[str, list[tuple[str, int]]]
"""By part of the score, each hex that a player gained (1) or lost (−1)."""


def standings(war: War) -> list[Standing]:
    """Return the standings. Hexes regained and hexes awarded have a column only once somebody has some."""
    changes = _changes(war)
    parts = [
        part
        for part in (_TAKEN, _REGAINED, _LOST, scores.AWARDED)
        if part in (_TAKEN, _LOST) or any(part in each for each in changes.values())
    ]

    def row(name: str) -> Standing:
        start = war.players[name].started_with if war.calendar else len(war.holdings(name))
        items = (_score(part, changes[name].get(part, [])) for part in parts)
        return scores.standing(war, name, (Score("Start", start, ""), *items), _note(war, name))

    return scores.ranked(map(row, (*war.seeding, *war.left)))


def _changes(war: War) -> dict[str, _Changes]:
    changes: dict[str, _Changes] = {name: {} for name in war.players}
    for hex, events in sorted(war.history.items()):
        for event in (each for each in events if each.changed_hands):
            gain = _REGAINED if event.outcome is FirstPlace.REMNANT else _TAKEN
            for name, part, change in (event.owner, gain, 1), (event.holder, _LOST, -1):
                if name:
                    changes[name].setdefault(part if event.attacker else scores.AWARDED, []).append((hex, change))
    return changes


def _score(part: str, changes: list[tuple[str, int]]) -> Score:
    return Score(part, sum(change for _, change in changes), _named([hex for hex, _ in changes]))


def _named(hexes: list[str]) -> str:
    """Return as many hexes as fit in a table's cell, and a count of the rest."""
    return " ".join(hexes) if len(hexes) <= 3 else f"{' '.join(hexes[:2])} +{len(hexes) - 2}"


def _note(war: War, name: str) -> str:
    player = war.players[name]
    if name in war.left:
        return "Left the campaign"
    if not war.calendar:
        return f"Seed {war.seeding.index(name) + 1}"
    idle = war.season.days_since(player.idle_since)
    return counted(player.games, "game") + (f", {counted(idle, 'day')} idle" if idle and not war.verdict else "")
