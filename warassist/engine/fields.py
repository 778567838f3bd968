"""The base model and the field types that states and commands share."""

import unicodedata
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints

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


def _one_line(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    if text.isprintable():
        return text
    return "".join(character for character in text if unicodedata.category(character) not in ("Cc", "Cs"))


def _colour(value: object) -> object:
    return PALETTE.get(value.strip().title(), value.strip().lower()) if isinstance(value, str) else value


Name = Annotated[str, StringConstraints(min_length=1, max_length=60), BeforeValidator(_one_line)]
Words = Annotated[str, StringConstraints(max_length=200), BeforeValidator(_one_line)]
Reason = Annotated[str, StringConstraints(min_length=1, max_length=500), BeforeValidator(_one_line)]
Prose = Annotated[str, StringConstraints(max_length=4_000), BeforeValidator(_one_line)]
IS_PLACE = "names a place"
PlaceName = Annotated[Name, IS_PLACE]
"""The door puts a command's place into the map's own spelling before the command is read."""
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$"), BeforeValidator(_colour)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")
