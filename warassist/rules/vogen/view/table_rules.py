"""When each item of a Vogen briefing comes up at the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from warassist.engine.briefings import Briefing, Effect, Item
from warassist.engine.log import Step
from warassist.mechanics.table.abilities import Ability
from warassist.mechanics.table.rules import TableRules
from warassist.mechanics.table.state import Entry, Table
from warassist.mechanics.table.tabletop import Setting
from warassist.rules.vogen.battle.spaceport import DEEP_STRIKE, deep_strike_game, give_deep_strike, may_deep_strike
from warassist.rules.vogen.battle.state import Game
from warassist.rules.vogen.state import War
from warassist.rules.vogen.view.briefing import briefing_of
from warassist.rules.vogen.view.perks import BOMBARDMENT, SEWER_RATS

STRATAGEMS = "Stratagems"
"""The section of the table's screen for those that a player uses when they choose."""
_FIRST_RESERVES_ROUND = 2


class VogenTable(TableRules[War]):
    def settings(self, war: War, briefings: Sequence[Briefing]) -> Iterator[Setting]:
        """Yield a table for each game. Whoever stands in for a garrison shares it, and teammates do not."""
        briefed = {each.id for each in briefings}
        for game in (each for each in war.open_battles if each.id in briefed):
            yield Setting(game.id, game.id, (game.attacker, game.defender), game.at_the_table)

    def abilities(self, war: War, setting: Setting, table: Table) -> Iterator[Ability]:
        game = _game(war, setting)
        briefing = briefing_of(war, game)
        for item in briefing.items:
            yield from _from_briefing(item, "", table.round)
        for side in briefing.sides:
            for item in side.items:
                yield from _from_briefing(item, side.name, table.round)
            yield from _traps(game, side.name)
            yield from _deep_strike(war, game, side.name)

    def entered(self, war: War, step: Step, setting: Setting, entry: Entry) -> None:
        game = _game(war, setting)
        if entry.kind == DEEP_STRIKE and entry.side not in game.deep_strikers:
            give_deep_strike(war, step, entry.side, game)


def _game(war: War, setting: Setting) -> Game:
    return next(game for game in war.open_battles if game.id == setting.id)


def _from_briefing(item: Item, side: str, round: int) -> Iterator[Ability]:
    """Yield each use of a briefing's item up to this round. One with no moment in the game has none."""
    if item.effect is Effect.NEAR_MISS or item.clause == "vogen/spaceport":
        return
    kind = item.title.lower().replace(" ", "-")
    ability = Ability(kind=kind, side=side, title=item.title, text=item.text, clause=item.clause)
    if item.clause == "vogen/scavengers":
        yield from (replace(ability, round=each) for each in range(1, round + 1))
    elif item.clause == "vogen/north-road-gate":
        if round >= _FIRST_RESERVES_ROUND:
            yield replace(ability, due_in=_FIRST_RESERVES_ROUND)
    elif item.title == SEWER_RATS:
        yield replace(ability, section=STRATAGEMS, subject=item.title, button="Use", outcome="used.")
    elif item.title == BOMBARDMENT:
        yield replace(ability, text="Roll it by your book before the first turn, and tick off any damage.", due_in=1)
    elif item.effect is Effect.STRATAGEM or item.clause in ("vogen/geysers", "vogen/meeting"):
        yield replace(ability, text=f"As you set up. {item.text}", due_in=1)


def _traps(game: Game, side: str) -> Iterator[Ability]:
    for number in range(1, game.traps.get(side, 0) + 1):
        yield Ability(
            kind=f"trap-{number}",
            side=side,
            subject="Booby traps",
            title=f"Booby trap {number}",
            text="Tick each as it is sprung.",
            clause="vogen/booby-traps",
            section=STRATAGEMS,
            button=str(number),
            outcome="it is sprung.",
        )


def _deep_strike(war: War, game: Game, side: str) -> Iterator[Ability]:
    """Yield the Spaceport's Deep Strike if this game has it, or could still be given it."""
    is_here = side in game.deep_strikers
    if is_here or not may_deep_strike(war, side, game):
        other = None if is_here else deep_strike_game(war, side)
        yield Ability(
            kind=DEEP_STRIKE,
            side=side,
            subject="Deep Strike",
            title="Deep Strike",
            text="Free and extra, in one game this turn.",
            clause="vogen/spaceport",
            section=STRATAGEMS,
            button="Use",
            outcome="used.",
            price=f"This takes the turn's one Deep Strike away from {other.id}." if other else "",
        )
