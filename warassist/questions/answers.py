"""What a question gets back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from warassist.engine.clauses import Clause
from warassist.engine.log import Line
from warassist.engine.prompts import described
from warassist.engine.scene import Scene
from warassist.engine.words import listed
from warassist.mechanics.ruleset import RuleSet


@dataclass(frozen=True)
class Citation:
    """A clause, with the house rules that one campaign has set for it."""

    clause: Clause
    book: str
    house_rules: tuple[tuple[str, str], ...] = ()
    """Each house rule that bears on it, and its setting, in words."""

    @property
    def origin(self) -> str:
        return "house rule" if self.house_rules else self.clause.origin.value

    @property
    def label(self) -> str:
        return "This campaign's house rule" if self.house_rules else self.clause.origin.label

    def __str__(self) -> str:
        heading = f"{self.clause.title} · {self.label} · {self.clause.id}"
        return "\n".join([heading, self.clause.text, *(f"{label}: {value}" for label, value in self.house_rules)])


@dataclass(frozen=True)
class Answer:
    text: str
    lines: tuple[Line, ...] = ()
    """The reasons, or the working."""
    clause: str | None = None
    """The one behind `text`."""
    subject: str = ""
    """What to search the rulebook for, if it cites no clause."""
    citations: tuple[Citation, ...] = ()
    """Every clause that it cites, or if it cites none, the nearest."""
    declined: bool = False
    """The question was not understood, so the citations are all that is offered."""

    def __str__(self) -> str:
        lines = Line(self.text, self.clause), *self.lines
        texts = [f"{line.text} [{line.clause}]" if line.clause else line.text for line in lines]
        if self.citations and not any(line.clause for line in lines):
            texts.append(f"See {listed(f'{each.clause.title} [{each.clause.id}]' for each in self.citations)}.")
        return "\n- ".join(texts)


def joined(answers: Iterable[Answer | None]) -> Answer | None:
    """Return several answers as one, with the lines that cite a clause first. With none, return None."""
    if len(given := [each for each in answers if each]) < 2:
        return given[0] if given else None
    lines = sorted(dict.fromkeys(line for each in given for line in each.lines), key=lambda line: not line.clause)
    text = " ".join(dict.fromkeys(each.text for each in given))
    return Answer(text, tuple(lines), given[0].clause, " ".join(each.subject for each in given).strip())


def cite(clauses: Iterable[Clause], rules: RuleSet[Any], scene: Scene) -> list[Citation]:
    fields = rules.house_rules.form_fields()
    settings, usual = dict(scene.house_rules), dict(described(fields, {field.name: field.default for field in fields}))
    usual.update(rules.house_rules().described())

    def setting(label: str) -> tuple[str, str]:
        return label, settings[label] + " (the default)" * (settings[label] == usual.get(label))

    def citation(clause: Clause) -> Citation:
        bearing = *clause.house_rules, *(name for name in clause.numbers if clause.changes)
        labels = (field.label for field in fields if field.name in bearing and field.label in settings)
        return Citation(clause, rules.rulebook.title, tuple(map(setting, labels)))

    return [citation(clause) for clause in clauses]
