"""The base model and the field types that states and commands share."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationInfo
from pydantic.fields import FieldInfo

from warassist.uploads.names import find_name, normal_name

PALETTE = {
    "Red": "#e5484d",
    "Blue": "#3e8ef7",
    "Green": "#2fb36b",
    "Gold": "#f2b92b",
    "Purple": "#a565e8",
    "Orange": "#f57d28",
    "Teal": "#1fc2c0",
    "Pink": "#f580c0",
    "White": "#f2f2ee",
    "Black": "#24262d",
    "Lime": "#b6dd3c",
    "Brown": "#94603a",
    "Navy": "#27408f",
    "Maroon": "#861f36",
    "Sky": "#9fd4fb",
    "Olive": "#7c7f22",
    "Magenta": "#d926c8",
    "Mint": "#a4f0c6",
    "Grey": "#8d9099",
    "Peach": "#ffbf9b",
    "Forest": "#175e34",
    "Lavender": "#cfbcf7",
    "Lemon": "#fbf56b",
    "Plum": "#642a78",
    "Sand": "#c7ac76",
    "Petrol": "#126b7d",
    "Indigo": "#5346f0",
    "Rose": "#b86b7e",
    "Sage": "#8fae8b",
    "Slate": "#4d5a6b",
}


@dataclass(frozen=True)
class Spellings:
    """The validation context that says how this campaign spells its players and places.

    What is built by a rule is validated with no context, and its names stay exactly as they are.
    """

    players: Sequence[str] = ()
    find_place: Callable[[str], str | None] = lambda typed: None
    typed: bool = True
    """False for a stored command. An old save may call Red `red`, but what else it holds is not tidied."""


def _one_line(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    if text.isprintable():
        return text
    return "".join(character for character in text if unicodedata.category(character) not in ("Cc", "Cs"))


def _paragraphs(value: object) -> object:
    if not isinstance(value, str):
        return value
    return re.sub(r"\n{3,}", "\n\n", "\n".join(str(_one_line(line)) for line in value.splitlines()).strip())


def _name(value: object, info: ValidationInfo) -> object:
    return normal_name(value) if info.context and info.context.typed and isinstance(value, str) else _one_line(value)


def _player(value: object, info: ValidationInfo) -> object:
    if not (info.context and isinstance(value, str)):
        return value
    return find_name(value, info.context.players) or _name(value, info)


def _place(value: object, info: ValidationInfo) -> object:
    if not (info.context and isinstance(value, str)):
        return value
    return info.context.find_place(value) or _name(value, info)


def _colour(value: object) -> object:
    return PALETTE.get(value.strip().title(), value.strip().lower()) if isinstance(value, str) else value


IS_PLACE = "names a place"
IS_PLAYER = "names a player"

Name = Annotated[str, StringConstraints(min_length=1, max_length=60), BeforeValidator(_name)]
PlayerName = Annotated[str, StringConstraints(min_length=1, max_length=60), BeforeValidator(_player), IS_PLAYER]
"""Refers to a player. However it is typed, it is read as the campaign spells it."""
PlayerOrNobody = Annotated[str, StringConstraints(max_length=200), BeforeValidator(_player), IS_PLAYER]
PlaceName = Annotated[str, StringConstraints(min_length=1, max_length=60), BeforeValidator(_place), IS_PLACE]
"""Refers to a place. However it is typed, it is read as the map spells it."""
Words = Annotated[str, StringConstraints(max_length=200), BeforeValidator(_one_line)]
Reason = Annotated[str, StringConstraints(min_length=1, max_length=500), BeforeValidator(_one_line)]
OptionalReason = Annotated[str, StringConstraints(max_length=500), BeforeValidator(_one_line)]
Prose = Annotated[str, StringConstraints(max_length=4_000), BeforeValidator(_paragraphs)]
"""Longer text, which keeps its line breaks."""
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$"), BeforeValidator(_colour)]


class Model(BaseModel):
    """The base of every state, command and form. A field's `alias`, if it has one, is its name when typed or stored."""

    model_config = ConfigDict(extra="forbid", serialize_by_alias=True)

    @classmethod
    def typed_fields(cls) -> dict[str, FieldInfo]:
        """Return the fields in order, by the names that they are typed and stored under."""
        return {field.alias or name: field for name, field in cls.model_fields.items()}

    @classmethod
    def typed_name(cls, attribute: str) -> str:
        """Return the name that an attribute is typed and stored under."""
        return cls.model_fields[attribute].alias or attribute

    @classmethod
    @cache
    def fields_marked(cls, mark: str) -> tuple[str, ...]:
        """Return the typed names of the fields that hold places (`IS_PLACE`) or players (`IS_PLAYER`)."""

        def marks(field: FieldInfo) -> list[object]:
            inner = (each for kind in get_args(field.annotation) for each in getattr(kind, "__metadata__", ()))
            return [*field.metadata, *inner]

        return tuple(name for name, field in cls.typed_fields().items() if mark in marks(field))

    def values_marked(self, mark: str) -> tuple[str, ...]:
        """Return the places (`IS_PLACE`) or the players (`IS_PLAYER`) that this names, in order and once each."""
        values = filter(None, map(self.typed_value, self.fields_marked(mark)))
        return tuple(dict.fromkeys(name for each in values for name in ([each] if isinstance(each, str) else each)))

    def typed_value(self, name: str) -> Any:
        """Return the value of the field that is typed and stored under `name`."""
        return next(getattr(self, each) for each in type(self).model_fields if self.typed_name(each) == name)
