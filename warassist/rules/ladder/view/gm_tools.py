"""The GM's standing commands, in groups."""

from collections.abc import Iterator

from warassist.engine.prompts import Action, FormField, Kind, Prompt, choose, form, pick_place
from warassist.engine.seats import GM
from warassist.rules.ladder.player import UNIQUE_DEFENCES
from warassist.rules.ladder.state import War
from warassist.rules.ladder.turn.corrections import (
    GiveToken,
    MoveOpening,
    ReopenOptions,
    SetLock,
    SetOwner,
    SetRemnant,
    SetUnique,
    SetUniqueDefences,
)
from warassist.rules.ladder.turn.tokens import idle_tokens
from warassist.rules.ladder.view.prompts import SET_DATE, anyone

_REASON = FormField("reason", "Reason, for the log", Kind.TEXT)


def gm_tools(war: War) -> Iterator[Prompt]:
    if not war.calendar:
        return
    hex, player = pick_place("hex", "Hex"), anyone(war, "player", "Player")
    opening = FormField("date", "Opening day", Kind.DATE, default=str(war.season.opened))
    yield _group("Calendar", SET_DATE, form("Move the opening day", MoveOpening, opening, _REASON))
    yield _group(
        "Hexes",
        form("Set an owner", SetOwner, hex, anyone(war, "owner", "Owner", or_nobody=True), _REASON),
        form("Set a remnant", SetRemnant, hex, anyone(war, "former", "Former owner", or_nobody=True), _REASON),
        form(
            "Lock or unlock", SetLock, hex, player, choose("locked", "", {"false": "Unlock", "true": "Lock"}), _REASON
        ),
    )
    if battles := list(_battles(war, player)):
        yield _group("Tokens and battles", *battles)
    used = choose("used", "Defences used", [str(used) for used in range(UNIQUE_DEFENCES + 1)])
    name = FormField("name", "Character", Kind.TEXT)
    yield _group(
        "Unique characters",
        form("Set the defences used", SetUniqueDefences, player, used, _REASON),
        form("Record a death", SetUnique, player, name, FormField("died", "Died on", Kind.DATE), _REASON),
        form("Strike out a death", SetUnique, player, name, _REASON),
    )


def _battles(war: War, player: FormField) -> Iterator[Action]:
    if tokens := {n: f"{each.holder}'s" if each.holder else "The free one" for n, each in idle_tokens(war).items()}:
        yield form("Give a token", GiveToken, choose("token", "Token", tokens), player, _REASON)
    if fixed := [hex for hex, game in sorted(war.games.items()) if game.posture]:
        yield form("Reopen the options", ReopenOptions, choose("hex", "Battle", fixed), _REASON)


def _group(title: str, *actions: Action) -> Prompt:
    return Prompt(f"tools/{title.lower()}", (GM,), title, actions, optional=True)
