"""The standings: each player's hexes, and how they came by them."""

from collections import Counter
from dataclasses import replace

from warassist.engine.standings import Score, Standing
from warassist.engine.words import counted
from warassist.rules.ladder.battle.state import Outcome
from warassist.rules.ladder.state import War


def leaders(war: War) -> list[str]:
    hexes = Counter(war.owners.values())
    most = max(hexes.values(), default=0)
    return [name for name in war.seeding if hexes[name] == most]


def standings(war: War) -> list[Standing]:
    rows = [_standing(war, name) for name in (*war.seeding, *war.left)]
    unused = {"Regained", "Awarded"} - {item.label for row in rows for item in row.items if item.working}
    rows = [replace(row, items=tuple(item for item in row.items if item.label not in unused)) for row in rows]
    return sorted(rows, key=lambda row: (row.out, -row.total))


def _standing(war: War, name: str) -> Standing:
    moves: dict[str, list[tuple[str, int]]] = {"Taken": [], "Regained": [], "Lost": [], "Awarded": []}
    for hex, chapters in sorted(war.history.items()):
        for chapter in chapters:
            if chapter.changed_hands and name in (chapter.holder, chapter.owner):
                gain = "Regained" if chapter.outcome is Outcome.REMNANT else "Taken"
                label = "Awarded" if not chapter.attacker else gain if chapter.owner == name else "Lost"
                moves[label].append((hex, 1 if chapter.owner == name else -1))
    start = war.players[name].started_with if war.calendar else len(war.holdings(name))
    items = (
        Score("Start", start, ""),
        *(Score(label, sum(n for _, n in hexes), _named([hex for hex, _ in hexes])) for label, hexes in moves.items()),
    )
    return Standing(name, sum(item.points for item in items), items, name in war.left, _note(war, name))


def _named(hexes: list[str]) -> str:
    """A table cell has room for a few. The rest are in each hex's history."""
    return " ".join(hexes) if len(hexes) <= 3 else f"{' '.join(hexes[:2])} +{len(hexes) - 2}"


def _note(war: War, name: str) -> str:
    player = war.players[name]
    if name in war.left:
        return "Left the campaign"
    if not war.calendar:
        return f"Seed {war.seeding.index(name) + 1}"
    idle = war.season.days_since(player.idle_since)
    return counted(player.games, "game") + (f", {counted(idle, 'day')} idle" if idle and not war.verdict else "")
