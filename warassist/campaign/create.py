"""Creating a campaign."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from warassist.board import Board, sample_map
from warassist.campaign.carry_over import CarryOver
from warassist.campaign.saved_state import SavedState
from warassist.engine.content import Rows
from warassist.engine.fields import PALETTE, Model, Name
from warassist.engine.log import Step
from warassist.engine.reading import validated
from warassist.engine.rolls import DiceSource
from warassist.engine.seats import GM
from warassist.engine.state import Entrant
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet
from warassist.mechanics.season_commands import find_list
from warassist.store import Header, Journal, Row, Table
from warassist.uploads.names import name_key


class _Heading(Model):
    title: Name


def create_journal(
    rules: RuleSet[Any],
    players: Sequence[str | Mapping[str, Any]],
    *,
    title: str,
    board: Board | None = None,
    house_rules: Mapping[str, Any] | None = None,
    lists: Mapping[str, Rows] | None = None,
    after: CarryOver | None = None,
    seed: int | None = None,
) -> Journal:
    """A new campaign's journal, in memory.

    `lists` replace the samples, by name. Whatever is not given comes from the campaign that this one is `after`,
    the players too if there are none. Whoever knows `seed` can foretell the dice.
    """
    if after:
        if after.rules != rules.name:
            raise BadInput(f"{after.title} was not a {rules.rulebook.title} campaign, so this one cannot follow it.")
        players = _returning(players or list(after.players), after)
        house_rules, lists = {**after.house_rules, **(house_rules or {})}, {**after.lists, **(lists or {})}
    entrants = entered(rules, players)
    board = board or (after.map_for(each["name"] for each in entrants) if after else sample_map(rules.name))
    secret = secrets.token_hex(32) if seed is None else str(seed)
    step = Step(DiceSource(secret))
    state = rules.begin(board, entrants, house_rules or {}, step)
    for name, rows in (lists or {}).items():
        content = find_list(rules, name)
        content.keep(state, content.read(rows), step)
    journal = Journal.in_memory(Header(validated(_Heading, {"title": title}).title, rules.name, secret, board.text))
    with journal.transaction(writing=True):
        journal.add(Row(GM, Table(), step.lines, snapshot=SavedState.after(step, state, rules, {}).snapshot))
    return journal


def _returning(players: Sequence[str | Mapping[str, Any]], after: CarryOver) -> Sequence[str | Mapping[str, Any]]:
    """With what each entered last time, but for a colour that somebody else has now asked for."""
    if isinstance(players, str):
        return players
    entries = [{"name": player} if isinstance(player, str) else player for player in players]
    taken = _colours(entries)
    known = (after.entry(str(entry.get("name"))) for entry in entries)
    return [
        {field: value for field, value in old.items() if field != "colour" or value not in taken} | dict(entry)
        for old, entry in zip(known, entries, strict=True)
    ]


def _colours(entries: Sequence[Mapping[str, Any]]) -> set[str]:
    typed = (str(entry.get("colour")).strip() for entry in entries)
    return {PALETTE.get(colour.title(), colour.lower()) for colour in typed}


def entered(rules: RuleSet[Any], players: Sequence[str | Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Checked for number and for clashes, and each with a colour."""
    counts = rules.player_counts
    if isinstance(players, str):
        raise BadInput("The players must be a list of names, not one piece of text.")
    if len(players) not in counts:
        raise BadInput(f"{rules.rulebook.title} takes {counts[0]} to {counts[-1]} players, not {len(players)}.")
    entrants: list[dict[str, Any]] = [
        {"name": player} if isinstance(player, str) else dict(player) for player in players
    ]
    chosen = _colours(entrants)
    for number, entrant in enumerate(entrants, start=1):
        # A player who is called Red should be red.
        namesake = PALETTE.get(str(entrant.get("name")).strip().title())
        colour = entrant.get("colour") or (namesake if namesake not in chosen else None)
        basics = validated(Entrant, {"name": entrant.get("name"), "colour": colour or "Red"}, f"Player {number}: ")
        entrant.update(name=basics.name, colour=colour and basics.colour)
    spare = (colour for colour in PALETTE.values() if all(colour != each["colour"] for each in entrants))
    for entrant in entrants:
        entrant["colour"] = entrant["colour"] or next(spare)
    for trait in ("name", "colour"):
        value, count = Counter(name_key(entrant[trait]) for entrant in entrants).most_common(1)[0]
        if count > 1:
            first, second, *_ = (entrant["name"] for entrant in entrants if name_key(entrant[trait]) == value)
            raise BadInput(f"{first} and {second} have the same {trait}; each player needs their own.")
    return entrants
