"""Edits that suit either kind of map. Each returns a new `MapFile`, so an undo only goes back to the last one."""

import re
from collections.abc import Iterable, Mapping

from pydantic import ValidationError

from warassist.board.board import Board, Place
from warassist.board.entries import Entry
from warassist.board.files import map_file_of
from warassist.board.map_file import MapFile
from warassist.board.plane import Box
from warassist.errors import BadInput
from warassist.mechanics.starts import Chance, shares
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


def changed(map_file: MapFile, changes: Mapping[int, Mapping[str, object]]) -> MapFile:
    """Return the map with new field values for the entries at these indexes. To change a name, use `renamed`."""
    entries = [revised(each, **changes[at]) if at in changes else each for at, each in enumerate(map_file.entries)]
    return map_file.but(**{"hexes" if map_file.has_hexes else "territories": entries})


def changed_everywhere(map_file: MapFile, /, **fields: object) -> MapFile:
    return changed(map_file, dict.fromkeys(range(len(map_file.entries)), fields))


def renamed(map_file: MapFile, position: int, name: str) -> MapFile:
    """Rename an entry, in its neighbours' borders too. Of two namesakes, it keeps the neighbours that it lists."""
    name = revised(map_file.entries[position], name=name.strip()).name
    if map_file.has_hexes:
        return changed(map_file, {position: {"name": name}})
    old = map_file.territories[position]
    others = {at: each for at, each in enumerate(map_file.territories) if at != position}
    if any(name_key(each.name) == name_key(name) for each in others.values()):
        raise BadInput(f"There is already a territory called {name}.")
    twins = [each for each in others.values() if each.name == old.name]
    changes: dict[int, dict[str, object]] = {position: {"name": name}}
    for at, each in others.items():
        if old.name in each.borders and (not twins or each.name in old.borders):
            kept = {old.name} if any(each.name in twin.borders for twin in twins) else set()
            changes[at] = {"borders": sorted(set(each.borders) - {old.name} | {name} | kept)}
    return changed(map_file, changes)


def with_places(map_file: MapFile, places: Iterable[Place]) -> MapFile:
    """Copy these places' terrain, marks, values, dots, owners and any names into the map's entries."""
    positions = {entry.id: at for at, entry in enumerate(map_file.entries)}
    by_position = {positions[place.id]: place for place in places}
    printed = [field for field in Entry.model_fields if field != "name"]
    changes = {at: {each: getattr(place, each) for each in printed} for at, place in by_position.items()}
    map_file = changed(map_file, changes)
    for at, place in by_position.items():
        if place.name and place.name != map_file.entries[at].name:
            map_file = renamed(map_file, at, place.name)
    return map_file


def retitled(map_file: MapFile, name: str) -> MapFile:
    if not (name := revised(Entry(), name=name.strip()).name):
        raise BadInput(_WANTED["name"])
    return map_file.but(name=name)


def shared_out(map_file: MapFile, players: int, rng: Chance) -> MapFile:
    if not (board := map_file.sketch(map_file.lens)) or len(board) < players:
        raise BadInput(f"There are too few places to share among {players} players.")
    owners = {place: number for number, share in enumerate(shares(board, players, rng), start=1) for place in share}
    return changed(map_file, {at: {"owner": owners[place]} for at, place in enumerate(board)})


def with_owners(board: Board, owners: Mapping[str, int]) -> Board:
    """Return the same board with these starting owners and no others."""
    map_file = map_file_of(board).but(players=max(owners.values(), default=None))
    return changed(map_file, {at: {"owner": owners.get(place)} for at, place in enumerate(board)}).board()


def read_value(typed: str) -> float | None:
    """Read a place's value, typed as `2`, `1.5`, `1,5`, `1½` or `1 1/2`. An empty text is no value."""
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


def with_picture_in(map_file: MapFile, box: Box) -> MapFile:
    if not map_file.picture:
        raise BadInput("Upload a picture first.")
    return map_file.but(picture={"box": box, "jpeg": map_file.picture.jpeg})
