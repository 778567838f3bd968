"""The forms for the GM's own commands."""

from collections.abc import Iterator
from dataclasses import replace

from warassist.engine.prompts import Action, Blank, Kind, Prompt, choose, form, pick_place
from warassist.engine.seats import GM
from warassist.rules.culdor import corrections
from warassist.rules.culdor.content import MISSIONS
from warassist.rules.culdor.pieces import BX
from warassist.rules.culdor.setup import ENTRANT_BLANKS
from warassist.rules.culdor.war import Player, War

_REASON = Blank("reason", "Reason, for the log", Kind.TEXT)
_HEX = pick_place("hex", "Hex")


def gm_tools(war: War) -> list[Prompt]:
    groups = {
        "Map and scores": tuple(_map_and_scores(war)),
        "Armies": tuple(_army(war.players[name]) for name in war.standing),
        "Characters": tuple(_characters(war)),
    }
    return [
        Prompt(f"tools/{title}", (GM,), title, actions, optional=True) for title, actions in groups.items() if actions
    ]


def _map_and_scores(war: War) -> Iterator[Action]:
    owner = choose("owner", "Owner", {**{name: name for name in war.standing}, "": "Nobody"})
    yield form("Set an owner", corrections.SetOwner, _HEX, owner, _REASON)
    vp = Blank("vp", "VP, plus or minus", Kind.NUMBER)
    yield form("Award VP", corrections.AwardVP, choose("player", "Player", war.standing), vp, _REASON)
    marks = {"plain": "A plain hex", "story": "A story hex", "bx": "A Base Expansion, not yet rolled"}
    mark = choose("mark", "It becomes", marks | {kind: kind.label for kind in BX})
    yield form("Change a hex", corrections.MarkHex, _HEX, mark, _REASON)
    yield form(
        "Set a hex's terms",
        corrections.SetGround,
        _HEX,
        Blank("size", "Battle size", Kind.NUMBER, hint="As agreed", required=False),
        MISSIONS.suggested(war, Blank("mission", "Mission", Kind.TEXT, required=False)),
        Blank("initiative", "Initiative for its holder", Kind.NUMBER, default=0),
    )


def _army(player: Player) -> Action:
    now = {**player.model_dump(), "codices": ", ".join(player.codices), "main_armies": ", ".join(player.main_armies)}
    blanks = (replace(blank, default=now[blank.name]) for blank in ENTRANT_BLANKS)
    return form(f"{player.name}: edit", corrections.EditArmy, *blanks, player=player.name)


def _characters(war: War) -> Iterator[Action]:
    for name in war.standing:
        if names := [character.name for character in war.players[name].characters]:
            who = choose("name", "Character", names)
            xp = Blank("xp", "XP, plus or minus", Kind.NUMBER)
            available = choose("available", "Is", {"false": "Unavailable", "true": "Available"})
            yield form(f"{name}: add XP", corrections.AddXP, who, xp, _REASON, player=name)
            yield form(f"{name}: availability", corrections.SetAvailability, who, available, _REASON, player=name)
