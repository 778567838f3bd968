"""Every command that a loosely worded move could stand for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from itertools import chain, islice, product
from typing import Any, get_origin

from pydantic.fields import FieldInfo

from warassist.board import Board
from warassist.campaign.view import View
from warassist.engine.commands import Command
from warassist.engine.fields import IS_PLACE
from warassist.engine.prompts import Action, Kind
from warassist.engine.reading import validated
from warassist.errors import BadInput
from warassist.questions.named_orders import with_its_name
from warassist.questions.terms import name_words

MOST_ATTEMPTS = 5_000
STAND_IN = "…"
"""For a name that must be given, where there is none to try. Rules about whose go it is are asked before it is read."""

_PIECES = "unit", "units"

Fields = Mapping[str, FieldInfo]


def attempts(
    kind: type[Command[Any]], player: str, places: Sequence[str], details: str, view: View
) -> Iterator[Command[Any]]:
    """Yield the commands that a question could mean. `details` are its other words, such as a unit's name.

    Gaps are filled from `view` alone, so no secret is tried. A command that leaves out a detail is not meant.
    """
    offers = offered(kind.verb, player, view)
    fields = {name: declared for name, declared in kind.typed_fields().items() if name != "player"}
    placed = kind.fields_marked(IS_PLACE)
    others = {
        name: _options(name, declared, offers, places, details, view)
        for name, declared in fields.items()
        if name not in placed
    }
    wanted = set(name_words(details))
    every = islice(product(*others.values()), MOST_ATTEMPTS)
    fillings = [values for values in every if not wanted or wanted <= _words_of(values, offers)]
    if not fillings:
        return
    forms = (
        {**where, **dict(zip(others, values, strict=True))}
        for where in _placings(placed, fields, places, view.board, offers)
        for values in fillings
    )
    whose = {"player": player} if "player" in kind.typed_fields() else {}
    for form in islice(forms, MOST_ATTEMPTS):
        with suppress(BadInput):
            yield validated(kind, {**whose, **{name: value for name, value in form.items() if value is not None}})


def offered(verb: str, player: str, view: View) -> list[Action]:
    """Return the actions with this verb that `view` offers to a player, barred ones included."""
    actions = (action for prompt in (*view.prompts, *view.tools) for action in (*prompt.actions, *prompt.barred))
    theirs = (action for action in actions if action.given.get("player", player) == player)
    return [action for action in theirs if with_its_name(action.verb, action.given, view.rulebook) == verb]


def _is_many(declared: FieldInfo) -> bool:
    return get_origin(declared.annotation) in (tuple, list)


def _placings(
    names: Sequence[str], fields: Fields, places: Sequence[str], board: Board, offers: Sequence[Action]
) -> Iterator[dict[str, Any]]:
    """Yield values for a command's place fields. Several are a route that ends with `places`, shortest first."""
    if not places:
        required = [name for name in names if fields[name].is_required()]
        needed = required or list(names[:1])
        routes: Iterable[Sequence[str]] = chain(
            [()] * (not required), product(_likeliest_first(board, offers), repeat=len(needed))
        )
    else:
        needed, routes = list(names), _routes(list(places[-len(names) :]), len(names), board)
    for route in routes:
        yield dict(zip(needed, route, strict=False))


def _likeliest_first(board: Board, offers: Sequence[Action]) -> list[str]:
    """Return every place, those on offer first, so that a large map's are tried within `MOST_ATTEMPTS`."""
    given = {str(value) for action in offers for value in action.given.values()}
    lit = {choice.value for action in offers for field in action.fields for choice in field.choices or ()}
    return sorted(board, key=lambda place: place not in given and place not in lit)


def _routes(ending: list[str], longest: int, board: Board) -> Iterator[list[str]]:
    routes = [ending]
    while routes:
        yield from routes
        shorter = (route for route in routes if len(route) < longest)
        routes = [[place, *route] for route in shorter for place in board.neighbours(route[0]) if place not in route]


def _options(
    name: str,
    declared: FieldInfo,
    offers: Sequence[Action],
    places: Sequence[str],
    details: str,
    view: View,
) -> list[Any]:
    """Return the values to try for one field: those that the question names, or else all that are on offer."""
    fields = [field for action in offers for field in action.fields if field.name == name]
    choices = [choice for field in fields for choice in field.choices or ()]
    values = [action.given[name] for action in offers if name in action.given] + [choice.value for choice in choices]
    if isinstance(declared.annotation, type) and issubclass(declared.annotation, Enum):
        values += [member.value for member in declared.annotation]
    forces = [label for sheet in view.scene.sheets if sheet.player == view.seat for label, _ in sheet.facts]
    is_free = (declared.is_required() or name in _PIECES) and not any(name in action.given for action in offers)
    named = [value for value in (*values, *forces * is_free) if _is_named(value, offers, details)]
    is_always_asked = bool(offers) and all(name in action.given or name in _required(action) for action in offers)
    if not (named or declared.is_required() or is_always_asked):
        return [None]
    defaults = [field.default for field in fields if field.default is not None]
    tried = named or values or defaults or [*forces, 1 if declared.annotation is int else STAND_IN]
    tried = list({repr(value): value for value in tried}.values())
    if not _is_many(declared) and not any(field.kind is Kind.MANY for field in fields):
        return tried
    together = [each.value for each in choices if each.places is None or set(places) <= set(each.places)]
    return [tried] if named else [together, *([value] for value in tried)]


def _spellings(value: object, offers: Sequence[Action]) -> list[str]:
    """Return a value, and the label of each choice that has it."""
    choices = (choice for action in offers for field in action.fields for choice in field.choices or ())
    return [str(value), *(choice.label for choice in choices if choice.value == value)]


def _is_named(value: object, offers: Sequence[Action], details: str) -> bool:
    said = set(name_words(details))
    return bool(said) and any(set() < set(name_words(each)) <= said for each in _spellings(value, offers))


def _words_of(values: Iterable[Any], offers: Sequence[Action]) -> set[str]:
    flat = (each for value in values for each in (value if isinstance(value, list) else [value]) if each is not None)
    return {word for value in flat for each in _spellings(value, offers)[:2] for word in name_words(each)}


def _required(action: Action) -> list[str]:
    return [field.name for field in action.fields if field.required]
