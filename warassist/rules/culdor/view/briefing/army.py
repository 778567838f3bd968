"""A side's strikes, what its list may hold, and its characters."""

from collections.abc import Iterator

from warassist.engine.briefings import Effect, Item
from warassist.engine.words import listed
from warassist.rules.culdor.battle.firepower import has_nuke, has_placed_nuke, strikes_of
from warassist.rules.culdor.battle.state import Assets, Battle
from warassist.rules.culdor.calculators.strikes import Strike, tower_bonus
from warassist.rules.culdor.pieces import BX, Facility
from warassist.rules.culdor.state import War
from warassist.rules.culdor.turn.characters import may_field

_FROM_THE_BASE = Strike.NAVAL, Strike.ARTILLERY
_NUKE = (
    "Place its marker before the battle, which spends it. At the start of your turn 2 it goes off on a 6, and "
    "of turn 3 on a 5+; from turn 4 you may detonate it, roll for a 4+, or call it off. Every unit of both "
    'armies takes mortal wounds: 4D6 within 12", 2D6 out to 24", D6 beyond, then D2 in each later battle round. '
    "A unit on a boundary is in the nearer band."
)


def strikes(war: War, battle: Battle, player: str, held: Assets) -> Iterator[Item]:
    for strike, source in strikes_of(war, battle, player).items():
        title, text, clause = strike.profile
        if strike is Strike.ORBITAL:
            title += f" +{tower_bonus(len(held.active(BX.TOWER)))}"
        yield Item(Effect.STRATAGEM, title, text, source, clause, routine=strike in _FROM_THE_BASE)
    if has_nuke(war, battle, player):
        source = "Marker placed" if has_placed_nuke(war, battle, player) else "Assembled from the Arsenals"
        yield Item(Effect.STRATAGEM, "Nuke", _NUKE, source, "culdor/nuke")


def list_rules(war: War, battle: Battle, name: str, held: Assets) -> Iterator[Item]:
    player, label = war.players[name], Facility.ALLIED_OPS.label
    center = held.facilities.get(Facility.ALLIED_OPS)
    source = f"{label} at {center}" if center else f"Lost {label} at {held.lost.get(Facility.ALLIED_OPS)}"
    codices = [*player.codices, *(each.codex for each in held.active(BX.FORTRESS) if each.codex)]
    main = listed(codices, "or") if player.codices else "a main codex"
    text = f"At least one detachment from {main}. The whole army is {player.faction or 'of your faction'}."
    yield Item(Effect.NOTE, "Main force", text, "Army selection", "culdor/detachments", routine=True)
    if player.allied_limited and center:
        text = f"One approved allied force: {player.approved_ally or 'as agreed with the GM'}."
        yield Item(Effect.BONUS, "Allied Limited", text, source, "culdor/allied-limited")
    elif player.allied_limited:
        yield Item(Effect.BAN, "No allies", "You are Allied Limited.", source, "culdor/allied-limited")
    elif center:
        yield Item(
            Effect.BONUS, "Allies", "Any number of allied detachments.", source, "culdor/allied-ops", routine=True
        )
    else:
        yield Item(Effect.BAN, "One ally at most", "No second allied detachment.", source, "culdor/allied-ops")
    if held.mercenaries:
        bands = listed(held.mercenaries)
        if center and not player.allied_limited:
            yield Item(Effect.BONUS, "Mercenaries", f"You may field: {bands}.", source, "culdor/mercenaries")
        else:
            why = "Allied Limited armies take none" if player.allied_limited else f"they need an {label}"
            yield Item(Effect.NEAR_MISS, "No mercenaries", f"{bands}: {why}.", source, "culdor/mercenaries")
    for reward in held.rewards:
        yield Item(Effect.BONUS, "Reward", reward, "Story card", "culdor/story-cards")


def characters(war: War, battle: Battle, player: str) -> Iterator[Item]:
    for character in war.players[player].characters:
        if refusal := may_field(war, battle, player, character.name):
            yield Item(Effect.BAN, f"No {character.name}", refusal.text, "The GM's ruling", "culdor/unavailable")
        elif character.unavailable:
            text = f"{character.summary} Unavailable elsewhere, but all may fight at an HQ."
            yield Item(Effect.CHARACTER, character.name, text, "HQ battle", "culdor/hq-defence")
        else:
            yield Item(Effect.CHARACTER, character.name, character.summary, character.rank.label, "culdor/levels")
