"""Creating a campaign."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from warassist.board import Board, sample_map
from warassist.campaign.carry_over import CarryOver
from warassist.campaign.saved_state import SavedState
from warassist.engine.content import Rows
from warassist.engine.fields import Model, Name
from warassist.engine.log import Step
from warassist.engine.reading import validated
from warassist.engine.rolls import DiceSource
from warassist.engine.seats import GM
from warassist.errors import BadInput
from warassist.mechanics.entrants import checked_entrants, colours_asked_for
from warassist.mechanics.list_commands import find_list
from warassist.mechanics.ruleset import RuleSet
from warassist.store import Header, Journal, Row, Table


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
    """Return a new campaign's journal, in memory.

    `lists` replace the samples, by name. Whatever is not given comes from the campaign that this one is `after`,
    the players too if there are none. Whoever knows `seed` can foretell the dice.
    """
    if after:
        if after.rules != rules.name:
            raise BadInput(f"{after.title} was not a {rules.rulebook.title} campaign, so this one cannot follow it.")
        players = _returning(players or list(after.players), after)
        house_rules, lists = {**after.house_rules, **(house_rules or {})}, {**after.lists, **(lists or {})}
    entrants = checked_entrants(rules, players)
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
    """Return the players with what each entered last time, except a colour that somebody else now asks for."""
    if isinstance(players, str):
        return players
    entries = [{"name": player} if isinstance(player, str) else player for player in players]
    taken = colours_asked_for(entries)
    known = (after.entry(str(entry.get("name"))) for entry in entries)
    return [
        {field: value for field, value in old.items() if field != "colour" or value not in taken} | dict(entry)
        for old, entry in zip(known, entries, strict=True)
    ]
