"""A rule set's rulebook: the clauses that refusals, log lines and briefings cite."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from importlib.resources import files
from typing import Any


class Origin(StrEnum):
    SOURCE = "source"
    RULING = "ruling"
    SAMPLE = "sample"
    HOUSE = "house rule"

    @property
    def label(self) -> str:
        labels = {"source": "From the source", "ruling": "Our ruling", "sample": "Invented sample"}
        return labels.get(self, "House rule")


@dataclass(frozen=True)
class Clause:
    id: str
    topic: str
    title: str
    text: str
    origin: Origin
    house_rules: tuple[str, ...] = ()
    """The names of the house rules that change it."""
    scores: tuple[str, ...] = ()
    """The parts of a score that it explains, by their labels."""


@dataclass(frozen=True)
class TableTalk:
    """The words that players use for a rulebook's clauses and commands. Each entry is phrases between commas."""

    synonyms: Sequence[str] = ()
    clauses: Mapping[str, str] = field(default_factory=dict)
    """By the clause's key."""
    commands: Mapping[str, str] = field(default_factory=dict)
    """By the command's verb. The first phrase is how an answer says it, as in `expand into`."""


class Rulebook:
    """A rule set's clauses, read on first use from the `rulebook.toml` and `words.toml` in its package."""

    def __init__(self, package: str, title: str, credit: str) -> None:
        self.name = package.rpartition(".")[2]
        self.title = title
        self.credit = credit
        self._package = package

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        clauses = (
            Clause(
                f"{self.name}/{key}",
                topic,
                entry["title"],
                " ".join(entry["text"].split()),
                Origin(entry["origin"]),
                tuple(entry.get("house_rules", ())),
                tuple(entry.get("scores", ())),
            )
            for topic, entries in self._read("rulebook.toml").items()
            for key, entry in entries.items()
        )
        return {clause.id: clause for clause in clauses}

    @cached_property
    def talk(self) -> TableTalk:
        has_words = (files(self._package) / "words.toml").is_file()
        return TableTalk(**self._read("words.toml")) if has_words else TableTalk()

    def _read(self, name: str) -> dict[str, Any]:
        return tomllib.loads((files(self._package) / name).read_text(encoding="utf-8"))
