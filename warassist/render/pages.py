"""HTML and SVG from templates. Everything that a user typed is escaped on the way in."""

from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from warassist.engine.standings import side_totals
from warassist.engine.words import halves, percent, signed
from warassist.rules import find_clause


def decimal(number: Fraction | float) -> str:
    return f"{float(number):.2f}".rstrip("0").rstrip(".")


def ink(colour: str) -> str:
    """Black or white, whichever reads better on a colour."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#10141b" if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else "#ffffff"


_ENVIRONMENT = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters.update(percent=percent, decimal=decimal, ink=ink, signed=signed, halves=halves)
_ENVIRONMENT.globals.update(find_clause=find_clause, side_totals=side_totals)


def draw(macro: str, /, *arguments: Any, **keywords: Any) -> Markup:
    """`draw("campaign.log", entries)` calls the macro `log` in templates/campaign.html."""
    template, name = macro.split(".")
    return Markup(getattr(_ENVIRONMENT.get_template(f"{template}.html").module, name)(*arguments, **keywords))


@cache
def stylesheet() -> Markup:
    """Every sheet in styles/, with base.css first so that the others can build on it."""
    sheets = sorted((files(__package__) / "styles").iterdir(), key=lambda sheet: (sheet.name != "base.css", sheet.name))
    return Markup("<style>{}</style>").format(Markup("\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)))
