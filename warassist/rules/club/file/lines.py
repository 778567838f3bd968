"""Finding the line of a rules file that a path leads to."""

from typing import Any

from warassist.rules.club.file.fields import Path


def line_of(text: str, path: Path) -> int:
    """Return the line of the deepest thing along `path` that the file has. Steps that it lacks are passed over.

    tomlkit keeps no positions, but it writes a file back as it was. So the thing is marked, and the mark is found.
    """
    # It is slow to import, and a file with no mistake does not need it.
    import tomlkit
    from tomlkit.exceptions import TOMLKitError
    from tomlkit.items import AoT, InlineTable, Table

    mark = "mark"
    while mark in text:
        mark += str(len(mark))
    try:
        document = tomlkit.parse(text)
        item: Any = document
        parent, last = None, None
        for step in path:
            if step in item if isinstance(item, dict) else isinstance(item, list) and step in range(len(item)):
                parent, last, item = item, step, item[step]
        while isinstance(item, dict | AoT) and not isinstance(item, InlineTable):
            if isinstance(item, Table) and not item.is_super_table():
                item.comment(mark)
                break
            if parent is None or not item:
                return 1
            parent, last = item, 0 if isinstance(item, AoT) else next(iter(item))
            item = item[last]
        else:
            assert parent is not None
            parent[last] = mark
        before, found, _ = document.as_string().partition(mark)
    except TOMLKitError:
        return 1
    return before.count("\n") + 1 if found else 1
