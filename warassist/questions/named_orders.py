"""Moves that share a command and differ in its `name`, as a club's own orders do.

Wherever a question has a verb, such a move is the verb and the name, as in `order explore`.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from warassist.campaign.open_campaign import OpenCampaign
from warassist.engine.clauses import Rulebook
from warassist.engine.commands import Command
from warassist.engine.reading import validated
from warassist.mechanics.facts import NamedOrder
from warassist.questions.terms import is_called


def command_for(campaign: OpenCampaign, verb: str) -> type[Command[Any]]:
    return campaign.referee.commands[verb.partition(" ")[0]]


def with_its_name(verb: str, fields: Mapping[str, Any], book: Rulebook) -> str:
    """Return the verb for a command with these fields, which includes its name if it is a named order."""
    return named if (named := f"{verb} {fields.get('name')}") in book.talk.commands else verb


def order_attempts(
    campaign: OpenCampaign, verb: str, order: NamedOrder, player: str, places: Sequence[str], details: str
) -> Iterator[Command[Any]]:
    """Yield the commands that a question could mean. Its `details` may name the opponent or the token."""
    rivals = [name for name in campaign.players if name != player and order.has_opponent]
    tokens = {number: label for owner, label, number in order.tokens if owner == player}
    named_rivals = [name for name in rivals if is_called(details, name)]
    named_tokens = [number for number, label in tokens.items() if is_called(details, label)]
    if details and not (named_rivals or named_tokens):
        return
    targets: Sequence[str | None] = places[-1:] or (list(campaign.board) if order.has_target else [None])
    opponents: Sequence[str | None] = named_rivals or rivals or [None]
    numbers: Sequence[int | None] = named_tokens or list(tokens) or [None]
    for place, opponent, token in product(targets, opponents, numbers):
        fields = {"name": verb.partition(" ")[2], "place": place, "opponent": opponent, "token": token}
        yield validated(command_for(campaign, verb), {"player": player, **fields})
