"""Changing one value in a TOML file, and leaving its comments and its layout as they were."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, Comment, InlineTable, Item, Null, Table, Whitespace

from warassist.errors import BadInput
from warassist.rules.club.file.fields import Path


def value_at(data: Any, path: Path) -> Any:
    """Return what is at `path` in a file's data, or None if nothing is."""
    for step in path:
        is_there = step in data if isinstance(data, dict) else isinstance(data, list) and step in range(len(data))
        data = data[step] if is_there else None
    return data


def edited(text: str, path: Path, value: Any) -> str:
    """Return the file with `value` at `path`. None removes what is there, and an index past a list's end adds to it."""
    # tomlkit cannot write every layout back, so its work is read again.
    with suppress(TOMLKitError, ValueError, TypeError, LookupError):
        document = tomlkit.parse(text.rstrip("\n") + "\n")
        introductions = list(_lift_introductions(document, []))
        _put(document, path, value)
        for table, introduction in introductions:
            table.trivia.indent = introduction
        written = tomllib.loads(result := document.as_string())
        if value is None or value_at(written, path) == value:
            return result
    raise BadInput("The forms cannot make that change to the file as it is written. Make it under Text.")


def _lift_introductions(container: Container, run: list[tuple[Container, int]]) -> Iterator[tuple[Table, str]]:
    """Take out the comments above each table's heading, and yield them with the table.

    tomlkit counts them as the end of the table before, so it would add keys after them, and delete them with it.
    """
    for index, (_, item) in enumerate(container.body):
        if isinstance(item, Comment | Whitespace):
            run.append((container, index))
        elif isinstance(item, Table | AoT):
            for table in item.body if isinstance(item, AoT) else [item]:
                if not table.is_super_table():
                    yield table, "".join(holder.body[at][1].as_string() for holder, at in run) + table.trivia.indent
                    for holder, at in run:
                        holder.body[at] = None, Null()
                    run.clear()
                yield from _lift_introductions(table.value, run)
        else:
            run.clear()


def _put(parent: Any, path: Path, value: Any, *, is_top: bool = True) -> None:
    step, rest = path[0], path[1:]
    child = value_at(parent, (step,))
    if child is None and value is None:
        return
    if child is None and isinstance(parent, list):
        parent.append(_section(value) if isinstance(parent, AoT) else _item(_nested(rest, value)))
    elif child is None:
        new = _nested(rest, value)
        has_sections = is_top or (isinstance(parent, Table) and parent.is_super_table())
        parent[step] = _section(new) if has_sections and isinstance(new, dict) else _item(new)
    elif rest and isinstance(child, InlineTable) and (rest[0] not in child or (value is None and len(rest) == 1)):
        # Written afresh, because tomlkit loses track of the commas and spaces in one that gains or loses a key.
        parts = {key: child.item(key) for key in child} | {rest[0]: _nested(rest[1:], value)}
        parent[step] = _item({key: part for key, part in parts.items() if part is not None})
    elif rest:
        _put(child, rest, value, is_top=False)
    elif value is not None:
        parent[step] = _item(value)
    else:
        remark = child.trivia.comment if isinstance(child, Item) and isinstance(parent, Table | Container) else ""
        del parent[step]
        if remark and not isinstance(child, Table):
            parent.add(tomlkit.comment(remark.lstrip("# ")))


def _nested(path: Path, value: Any) -> Any:
    for step in reversed(path):
        value = [value] if isinstance(step, int) else {step: value}
    return value


def _section(values: Mapping[str, Any]) -> Table:
    """Return a table with a heading of its own, or with one for each table in it if it holds nothing else."""
    holds_only_tables = bool(values) and all(isinstance(each, dict) for each in values.values())
    table = tomlkit.table(holds_only_tables)
    for key, value in values.items():
        table[key] = _section(value) if holds_only_tables else _item(value)
    table.trivia.indent = "" if holds_only_tables else "\n"
    return table


def _item(value: Any) -> Item:
    item = tomlkit.value(_written(value))
    return item.multiline(True) if isinstance(item, Array) and len(item) > 1 and isinstance(item[0], dict) else item


def _written(value: Any) -> str:
    if isinstance(value, Item):
        return value.as_string()
    if isinstance(value, dict):
        pairs = ", ".join(f"{tomlkit.key(key).as_string()} = {_written(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    if isinstance(value, str) and "\n" in value and "'''" not in f"{value}''":
        return f"'''\n{value}'''"
    return str(tomlkit.item(value).as_string())
