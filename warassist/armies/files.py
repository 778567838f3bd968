"""Telling a list's format by its content."""

from pathlib import Path

from warassist.armies.lists import ArmyList
from warassist.errors import BadInput

MAX_BYTES = 5_000_000


def read_list_file(path: Path) -> ArmyList:
    raise BadInput(f"{path.name} is in no format that can be read.")


def read_list(saved: bytes, source: str = "The list") -> ArmyList:
    raise BadInput(f"{source} is in no format that can be read.")


def read_list_text(text: str) -> ArmyList:
    return read_list(text.encode())
