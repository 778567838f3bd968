"""Changes that suit either kind of map. Each gives a new chart, so that undoing is only going back to the last."""

import re
from collections.abc import Iterable, Mapping

from pydantic import ValidationError

from warassist.board.board import Board, Place
from warassist.board.chart import Chart
from warassist.board.entries import Entry
from warassist.board.files import chart_of
from warassist.board.plane import Box, Point, box_about, middle_of, size_of
from warassist.board.starts import Chance, shares
from warassist.errors import BadInput
from warassist.uploads.names import name_key

_WANTED = {
    "name": "A name has 1 to 60 characters.",
    "value": "A value is a number from 0 to 1,000, in steps of a half.",
    "dots": "A place has 0 to 3 dots.",
    "owner": "An owner is a player's number, from 1 to 30.",
    "terrain": "A terrain has 60 characters at most.",
    "mark": "A mark has 60 characters at most.",
}


def revised(entry: Entry, **fields: object) -> Entry:
    try:
        return entry.model_validate({**dict(entry), **fields})
    except ValidationError as error:
        raise BadInput(_WANTED[str(error.errors()[0]["loc"][0])]) from error


def changed(chart: Chart, changes: Mapping[int, Mapping[str, object]]) -> Chart:
    """New values for fields of the entries at these positions. To change a name, use `renamed`."""
    entries = [revised(each, **changes[at]) if at in changes else each for at, each in enumerate(chart.entries)]
    return chart.but(**{"hexes" if chart.has_hexes else "territories": entries})


def renamed(chart: Chart, position: int, name: str) -> Chart:
    """Its neighbours follow. Of two territories with one name, it keeps the neighbours that it lists itself."""
    name = revised(chart.entries[position], name=name.strip()).name
    if chart.has_hexes:
        return changed(chart, {position: {"name": name}})
    old = chart.territories[position]
    others = {at: each for at, each in enumerate(chart.territories) if at != position}
    if any(name_key(each.name) == name_key(name) for each in others.values()):
        raise BadInput(f"There is already a territory called {name}.")
    twins = [each for each in others.values() if each.name == old.name]
    changes: dict[int, dict[str, object]] = {position: {"name": name}}
    for at, each in others.items():
        if old.name in each.borders and (not twins or each.name in old.borders):
            kept = {old.name} if any(each.name in twin.borders for twin in twins) else set()
            changes[at] = {"borders": sorted(set(each.borders) - {old.name} | {name} | kept)}
    return changed(chart, changes)


def dressed(chart: Chart, places: Iterable[Place]) -> Chart:
    """With what is printed on these places. A territory that has been given a `name` takes it."""
    positions = {entry.id: at for at, entry in enumerate(chart.entries)}
    by_position = {positions[place.id]: place for place in places}
    printed = [field for field in Entry.model_fields if field != "name"]
    chart = changed(chart, {at: {each: getattr(place, each) for each in printed} for at, place in by_position.items()})
    for at, place in by_position.items():
        if place.name and place.name != chart.entries[at].name:
            chart = renamed(chart, at, place.name)
    return chart


def retitled(chart: Chart, name: str) -> Chart:
    if not (name := revised(Entry(), name=name.strip()).name):
        raise BadInput(_WANTED["name"])
    return chart.but(name=name)


def shared_out(chart: Chart, players: int, whim: Chance) -> Chart:
    if not (board := chart.sketch(chart.lens)) or len(board) < players:
        raise BadInput(f"There are too few places to share among {players} players.")
    owners = {place: number for number, share in enumerate(shares(board, players, whim), start=1) for place in share}
    return changed(chart, {at: {"owner": owners[place]} for at, place in enumerate(board)})


def with_owners(board: Board, owners: Mapping[str, int]) -> Board:
    """The same map, with these starting owners and no others."""
    chart = chart_of(board).but(players=max(owners.values(), default=None))
    return changed(chart, {at: {"owner": owners.get(place)} for at, place in enumerate(board)}).board()


def read_value(typed: str) -> float | None:
    """`2`, `1.5`, `1,5`, `1½` or `1 1/2`. Blank is no value."""
    text = typed.strip().replace(",", ".")
    if not text.strip("-–—"):
        return None
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        raise BadInput(f"{typed.strip()} could mean thousands or decimals; write it as 1000 or as 1.5.")
    whole = re.sub(r"(?:½|\b1/2)$", "", text)
    try:
        value = float(whole or 0) + 0.5 * (whole != text)
    except ValueError as error:
        raise BadInput(_WANTED["value"]) from error
    return revised(Entry(), value=value).value


def with_picture_in(chart: Chart, box: Box) -> Chart:
    if not chart.picture:
        raise BadInput("Upload a picture first.")
    return chart.but(picture={"box": box, "jpeg": chart.picture.jpeg})


def with_picture_nudged(chart: Chart, by: Point = (0, 0), scale: float = 1) -> Chart:
    """`by` is in shares of the picture's width."""
    box = chart.picture.box if chart.picture else ((0, 0), (1, 1))
    (x, y), (width, height) = middle_of(box), size_of(box)
    return with_picture_in(chart, box_about((x + by[0] * width, y + by[1] * width), width * scale, height * scale))
