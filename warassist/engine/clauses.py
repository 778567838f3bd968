"""A rule set's rulebook: the clauses that refusals, log lines and briefings cite."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from importlib.resources import files


class Origin(StrEnum):
    SOURCE = "source"
    RULING = "ruling"
    SAMPLE = "sample"

    @property
    def label(self) -> str:
        return {"source": "From the source", "ruling": "Our ruling", "sample": "Invented sample"}[self]


@dataclass(frozen=True)
class Clause:
    id: str
    topic: str
    title: str
    text: str
    origin: Origin


class Rulebook:
    """Read from the `rulebook.toml` in a rule set's package, on first use."""

    def __init__(self, package: str, title: str, credit: str) -> None:
        self.name = package.rpartition(".")[2]
        self.title = title
        self.credit = credit
        self._package = package

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        topics = tomllib.loads((files(self._package) / "rulebook.toml").read_text(encoding="utf-8"))
        clauses = (
            Clause(f"{self.name}/{key}", topic, entry["title"], _unwrap(entry["text"]), Origin(entry["origin"]))
            for topic, entries in topics.items()
            for key, entry in entries.items()
        )
        return {clause.id: clause for clause in clauses}


def _unwrap(text: str) -> str:
    return " ".join(text.split())
