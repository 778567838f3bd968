"""What the tables of a rules file share."""

import re
from collections.abc import Collection, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from warassist.engine.fields import Model, Name, Prose
from warassist.engine.words import did_you_mean, sentence

MAX_KEY = 30
MAX_ENTRIES = 200
MAX_COUNT = 1_000_000

Path = tuple[str | int, ...]
"""The keys and positions that lead to something in the file."""


class Mistake(ValueError):
    """Something wrong in a rules file, at a `path` from the top of it, or from the table that is being read."""

    def __init__(self, text: str, path: Sequence[str | int] = ()) -> None:
        super().__init__(text)
        self.path: Path = tuple(path)


class UnknownKey(Mistake):
    """A key that its table does not have. `advice` suggests the nearest one that it has, if any is near."""

    def __init__(self, name: str, known: Collection[str]) -> None:
        self.advice = did_you_mean(name.lower(), known)
        advice = self.advice or f" The keys here are {', '.join(known)}."
        super().__init__(f"there is no key called {name[:40]!r} here.{advice}", [name])


def checked_key(name: str) -> str:
    if len(name) > MAX_KEY or name != name.lower() or not re.fullmatch(r"[^\W\d]\w*", name):
        plain = re.sub(r"\W+", "_", name.lower()).strip("_0123456789")[:MAX_KEY]
        advice = f" Did you mean {plain!r}?" if plain else ""
        raise ValueError(f"{name[:40]!r} cannot be a name: use up to {MAX_KEY} small letters, digits and _.{advice}")
    return name


Key = Annotated[str, AfterValidator(checked_key)]
"""The name of a counter, an order or the like, as formulas and commands spell it."""
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Amount = Annotated[float, Field(ge=-MAX_COUNT, le=MAX_COUNT, multiple_of=0.5, allow_inf_nan=False)]


def as_title(name: str) -> str:
    return sentence(name.replace("_", " ").strip() or name)


def key(description: str, default: Any = ..., **settings: Any) -> Any:
    """Declare a key of a table. Its description goes into the reference and the JSON Schema."""
    return Field(default, description=description, validate_default=True, **settings)


class Table(Model):
    """A table of a rules file. A subclass's docstring introduces it in the reference."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _only_known_keys(cls, written: Any) -> Any:
        known = cls.typed_fields()
        for name in written if isinstance(written, dict) else ():
            if name not in known:
                raise UnknownKey(name, known)
        return written


class Rule(Table):
    """A table that becomes a clause of the rulebook."""

    title: Name | None = key("What players see it called. The default comes from its name.", None)
    text: Prose = key("The rule in the club's own words. Refusals quote it, and search finds it.", "")
    ruling: bool = key("Marks the clause as a ruling, where the club's rules were silent.", False)

    def called(self, name: str) -> str:
        """Return its title, given the name that it has in the file."""
        return self.title or as_title(name)
