"""The briefing items that a territory brings to any game on it, whoever holds it."""

from collections.abc import Iterator

from warassist.engine.briefings import Effect, Item
from warassist.engine.words import counted, listed
from warassist.rules.vogen.battle.state import Encounter, Game
from warassist.rules.vogen.setup.locations import HAB_SET, Mark
from warassist.rules.vogen.state import War
from warassist.rules.vogen.view.perks import BOMBARDMENT, HOLDER_STRATAGEMS, SACRED


def for_both(war: War, game: Game) -> Iterator[Item]:
    place, mark = game.place, war.board[game.place].mark
    if mark == Mark.PALACE_GROUNDS:
        text = "Use an ordinary table and scenery, with no Cities of Death rules and no stratagems at all."
        yield Item(Effect.BAN, "Open ground", text, place, "vogen/palace-grounds")
    if mark == Mark.DEALERS:
        text = "Any model of either side that crosses a trap's ruin level or obstacle springs it, with no choice."
        yield Item(Effect.NOTE, "Booby traps", text, place, "vogen/booby-traps")
    if mark == Mark.GENATORIUM:
        text = "Agree where they go. They are dangerous terrain."
        source = f"{place}, {war.house_rules.geysers}"
        yield Item(Effect.NOTE, counted(game.geysers, "steam geyser"), text, source, "vogen/geysers")
    if mark in HAB_SET:
        text = "At the start of any turn, remove each model of either side that is all on its own."
        yield Item(Effect.BAN, "Scavengers", text, place, "vogen/scavengers")
    if game.encounter is Encounter.MEETING and mark in SACRED:
        text = "A building in the middle of the table is sacred ground for both sides."
        yield Item(Effect.STRATAGEM, "Sacred ground", text, place, "vogen/sacred-ground")
    elif game.encounter is Encounter.MEETING and mark in HOLDER_STRATAGEMS:
        text = "Only for a holder, and nobody holds the place."
        yield Item(Effect.NEAR_MISS, listed(HOLDER_STRATAGEMS[mark]), text, place, "vogen/meeting")


def for_each(war: War, game: Game, player: str) -> Iterator[Item]:
    if war.board[game.place].mark == Mark.SNIPERS_ALLEY:
        text = "Free and extra: loyalist snipers fire on the other army."
        yield Item(Effect.STRATAGEM, BOMBARDMENT, text, game.place, "vogen/snipers")
    if traps := game.traps.get(player):
        text = "Place them as for the stratagem."
        source = f"{game.place}, {war.house_rules.booby_traps}"
        yield Item(Effect.STRATAGEM, counted(traps, "booby trap"), text, source, "vogen/booby-traps")
