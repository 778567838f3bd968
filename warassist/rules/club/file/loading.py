"""Rules files on disk, and the templates that come with warassist."""

from pathlib import Path

from warassist.errors import BadInput
from warassist.mechanics.ruleset import RulesFile
from warassist.uploads.files import decoded, read_saved

MAX_CHARACTERS = 100_000
MAX_MAP_BYTES = 20_000_000
_BYTES_PER_CHARACTER = 4
_TEMPLATES = Path(__file__).parent.parent / "templates"


def templates() -> dict[str, Path]:
    """Return the file of each template, by its name."""
    return {path.stem: path for path in sorted(_TEMPLATES.glob("*.toml"))}


def rules_text(saved: bytes, source: str) -> str:
    """Return the text of a rules file that was uploaded or read, or raise `BadInput`."""
    if len(saved) > _BYTES_PER_CHARACTER * MAX_CHARACTERS:
        raise BadInput(f"{source} is too large: a rules file can be {MAX_CHARACTERS:,} characters long at most.")
    return decoded(saved, source, "a rules file", "Save it as plain text")


def map_beside(path: Path) -> Path:
    """Return where the map of a rules file would be."""
    return path.with_suffix(".json")


def read_rules_file(path: Path) -> RulesFile:
    """Return a rules file's text with that of any map beside it. Neither is checked yet."""
    text = rules_text(read_saved(path, _BYTES_PER_CHARACTER * MAX_CHARACTERS, "the rules file"), path.name)
    if not (beside := map_beside(path)).is_file():
        return RulesFile(text)
    if len(saved := read_saved(beside, MAX_MAP_BYTES, "the map")) > MAX_MAP_BYTES:
        raise BadInput(f"{beside.name} is too large: a map beside a rules file can be {MAX_MAP_BYTES:,} bytes at most.")
    return RulesFile(text, decoded(saved, beside.name, "a warassist map", "Save it as JSON"))
