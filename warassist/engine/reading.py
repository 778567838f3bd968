"""Reading commands and forms, with errors that name the field and the cause."""

import json
import shlex
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import ValidationError

from warassist.engine.commands import Command
from warassist.engine.fields import Model, Spellings
from warassist.engine.migrations import migrated
from warassist.engine.numbers import with_plain_figures
from warassist.errors import BadInput

M = TypeVar("M", bound=Model)

MAX_COMMAND_LENGTH = 100_000

_TYPED = Spellings()

Commands = Mapping[str, type[Command[Any]]]


def by_verb(commands: Iterable[type[Command[Any]]]) -> Commands:
    return {command.verb: command for command in commands}


def validated(model: type[M], values: Mapping[str, Any], whose: str = "", spellings: Spellings | None = _TYPED) -> M:
    """Return the model that typed `values` amount to, or raise `BadInput` with a message that starts with `whose`.

    With no `spellings`, the values were stored and not typed, and are taken as they are.
    """
    try:
        plain = with_plain_figures(values, model) if spellings and spellings.typed else values
        return model.model_validate(plain, context=spellings)
    except BadInput as error:
        raise BadInput(f"{whose}{error}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        names = [part for part in fault["loc"] if isinstance(part, str)]
        field = " ".join(names[-1].replace("_", " ").split()).capitalize() if names else ""
        cause = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").removeprefix("String ")
        if fault["type"] in ("missing", "string_too_short") or fault["input"] is None:
            problem = f"{field} must be filled in"
        elif fault["type"] == "extra_forbidden":
            problem = f"There is no field {names[-1]!r}; the fields are {', '.join(model.typed_fields()) or 'none'}"
        elif fault["type"] == "string_pattern_mismatch":
            problem = f"{field} cannot be {fault['input']!r}"
        else:
            problem = f"{field} {cause}" if cause.startswith("should") else cause
        raise BadInput(f"{whose}{problem}.") from None


def command_values(typed: str | Mapping[str, Any], commands: Commands) -> dict[str, Any]:
    """Return the fields of a command given as a mapping, as JSON, or as words like `expand F7 move=barracks`."""
    if not isinstance(typed, str):
        return dict(typed)
    if len(typed) > MAX_COMMAND_LENGTH:
        raise BadInput(f"A command can be {MAX_COMMAND_LENGTH:,} characters long at most.")
    try:
        if typed.lstrip().startswith("{"):
            return dict(json.loads(typed))
        verb, *words = _split(typed) or [""]
    except (ValueError, RecursionError) as error:
        raise BadInput(f"Cannot read that command: {error}.") from None
    fields = _command_type(verb, commands).typed_fields()
    named = dict(word.split("=", 1) for word in words if "=" in word)
    values: dict[str, Any] = {name.replace("-", "_"): value for name, value in named.items()}
    unnamed = [word for word in words if "=" not in word]
    free = [name for name in fields if name != "player" and name not in values]
    if len(unnamed) > len(free):
        advice = "Words that belong together go in double quotes."
        raise BadInput(f"{verb} does not know what to do with {unnamed[len(free)]!r}. {advice}")
    return {"do": verb.lower(), **dict(zip(free, unnamed, strict=False)), **values}


def read_command(values: Mapping[str, Any], commands: Commands, spellings: Spellings | None = None) -> Command[Any]:
    """Return the command that `values` describe. A field `a.b` fills the entry `b` of the mapping `a`."""
    fields: dict[str, Any] = {}
    for name, value in values.items():
        mapping, dot, entry = str(name).partition(".")
        if dot and isinstance(fields.setdefault(mapping, {}), dict):
            fields[mapping] = {**fields[mapping], entry: value}
        else:
            fields[name] = value
    command = _command_type(str(fields.pop("do", "")), commands)
    if (version := fields.pop("version", command.version)) not in range(1, command.version + 1):
        raise BadInput(f"This warassist cannot read version {version!r} of the {command.verb} command.")
    try:
        current = migrated(fields, command, int(version))
    except (LookupError, TypeError, AttributeError):
        raise BadInput(f"That is not what version {version} of the {command.verb} command looked like.") from None
    return validated(command, current, spellings=spellings)


def _split(typed: str) -> list[str]:
    """Split a typed command into words. Only double quotes group them, so an apostrophe in a name is plain text."""
    words = shlex.shlex(typed, posix=True)
    words.whitespace_split, words.commenters, words.quotes, words.escape = True, "", '"', ""
    return list(words)


def _command_type(verb: str, commands: Commands) -> type[Command[Any]]:
    if command := commands.get(verb.lower()):
        return command
    close = get_close_matches(verb.lower(), commands, n=1)
    advice = f"Did you mean {close[0]}?" if close else f"The commands are {', '.join(sorted(commands))}."
    raise BadInput(f"There is no command {verb[:40]!r}. {advice}")
