"""The moves that a seat is offered, and how far it is from one place to another."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from warassist.board import Board
from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.view import View
from warassist.engine.prompts import Action, Kind, Prompt, routes
from warassist.engine.reading import Commands
from warassist.engine.seats import GM
from warassist.engine.words import did_you_mean
from warassist.errors import BadInput


@dataclass(frozen=True)
class Move:
    """One step that is on offer. A form that offers several places is a move for each."""

    player: str | None
    """Whose move it is, or None for a step that the GM takes for no one player."""
    label: str
    verb: str
    place: str | None
    """Where it is aimed, or where its path ends."""
    command: str
    """As `do` takes it, once the fields that it `needs` have been added."""
    needs: tuple[str, ...]
    optional: bool
    """Whether play goes on without it."""
    warning: str | None


def legal_moves(view: View, commands: Commands) -> list[Move]:
    """Return every step that a view's prompts offer. `commands` are the rule set's, by verb.

    The GM's corrections are not moves, and the public has none.
    """
    offers = ((prompt, action) for prompt in view.prompts for action in prompt.actions)
    return [move for prompt, action in offers for move in _moves(view, prompt, action, _required(action, commands))]


def allowed_moves(campaign: OpenCampaign, seat: str) -> list[Move]:
    """Return a seat's `legal_moves`, less any path that may pass through its last place but cannot stop there."""
    view = campaign.view(seat)
    paths = {action.verb for prompt in view.prompts for action in prompt.actions if len(action.place_fields) > 1}
    return [
        move
        for move in legal_moves(view, campaign.referee.commands)
        if move.verb not in paths or move.needs or not campaign.preview(seat, move.command).refusal
    ]


def find_place(board: Board, typed: object) -> str:
    """Return the id of the place that `typed` names, in any letter case, or raise `BadInput`."""
    if isinstance(typed, str) and (place := board.find(typed)):
        return place
    advice = did_you_mean(str(typed), board)
    raise BadInput(f"There is no {board.noun} called {repr(typed)[:60]} on this map.{advice}")


def distance(board: Board, a: str, b: str) -> int | None:
    """Return the hexes in a straight line between two places, or between territories the fewest borders crossed.

    It is None where no line of borders joins two territories.
    """
    start, end = find_place(board, a), find_place(board, b)
    return board.distance(start, end) if board.has_hexes else board.steps_from(start).get(end)


def _required(action: Action, commands: Commands) -> list[str]:
    """Return the fields that must be filled in. A made-to-measure form lists none, so its command is asked too."""
    asked = [field.name for field in action.fields if field.required and field.kind is not Kind.FLAG]
    declared = commands[action.verb].typed_fields() if action.verb in commands else {}
    names = [*asked, *(name for name, field in declared.items() if field.is_required())]
    return [name for name in dict.fromkeys(names) if name not in action.given]


def _moves(view: View, prompt: Prompt, action: Action, required: Sequence[str]) -> Iterator[Move]:
    is_asked = view.seat != GM and view.seat in prompt.seats
    battle = next((each.place for each in view.briefings if each.id == prompt.briefing), None)
    for place, fields, warning in _targets(view.board, action):
        yield Move(
            player=action.given.get("player") or (view.seat if is_asked else None),
            label=action.label,
            verb=action.verb,
            place=place or battle,
            command=_typed(action.verb, {**fields, **action.given}),
            needs=tuple(name for name in required if name not in fields),
            optional=prompt.optional,
            warning=" ".join(filter(None, [warning, action.price])) or None,
        )


def _targets(board: Board, action: Action) -> Iterator[tuple[str | None, dict[str, str], str]]:
    """Yield each place that an action can be aimed at, with the fields that aim it there and any warning."""
    fields = action.place_fields
    if not fields or fields[0].choices is None:
        given = (action.given.get(name) for name in ("place", "hex", "to"))
        yield next((each for each in given if isinstance(each, str) and each in board), None), {}, ""
        return
    warnings = {choice.value: choice.warning for choice in fields[0].choices}
    paths = routes(fields) or {place: [place] for place in warnings}
    for place in board.in_order(paths):
        steps = {field.name: step for field, step in zip(fields, paths[place], strict=False)}
        yield place, steps, warnings.get(place, "")


def _typed(verb: str, fields: Mapping[str, Any]) -> str:
    """Return a command as words, or as JSON if it has a value that words cannot hold."""
    if not all(isinstance(value, str | int) and '"' not in str(value) for value in fields.values()):
        return json.dumps({"do": verb, **fields}, ensure_ascii=False)
    words = (
        f"{name}={value}" if len(str(value).split()) == 1 else f'{name}="{value}"' for name, value in fields.items()
    )
    return " ".join([verb, *words])
