"""The manual's rules pages, from the clauses and house rules: `python -m warassist.reports.rulebooks FOLDER`."""

import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic.fields import FieldInfo

from warassist.mechanics.house_rules import HouseRule, HouseRules
from warassist.mechanics.ruleset import RuleSet
from warassist.rules import NAMES, rule_set

_HOW_TO_SET = (
    "Choose these on the new-campaign form, or with `--house-rule NAME=VALUE`. "
    "The GM can change one during the campaign, unless it is for set-up only."
)


def rules_page(rules: RuleSet[Any]) -> str:
    """Return a rule set's page as Markdown: its clauses by topic, then the table of its house rules."""
    book = rules.rulebook
    parts = [
        f"<!-- Written by `make docs` from rulebook.toml and house_rules.py in warassist/rules/{book.name}/. -->",
        f"# {book.title} rules",
        f"{book.credit} The wording is ours, and so is each ruling.",
    ]
    for topic, clauses in groupby(book.clauses.values(), key=lambda clause: clause.topic):
        parts.append(f"## {topic}")
        parts += [f"**{each.title}** · {each.origin.label} · `{each.id}`\\\n{each.text}" for each in clauses]
    if rules.house_rules.declared():
        parts += ["## House rules", _HOW_TO_SET, house_rules_table(rules.house_rules)]
    return "\n\n".join(parts) + "\n"


def house_rules_table(model: type[HouseRules]) -> str:
    """Return a Markdown table with a row for each house rule that `model` declares."""
    rows = [("House rule", "Name", "Values", "Default", "Set-up only"), ("---",) * 5]
    for name, rule in model.declared().items():
        field = model.model_fields[name]
        condition = " (with `{}={}`)".format(*rule.only_if) if rule.only_if else ""
        default = rule.hint or "Not set" if field.default is None else f"`{field.default}`"
        default = f"`{rule.number.written(field.default)}`" if rule.number else default
        values = rule.number.allowed() if rule.number else "<br>".join(_values(rule, field))
        rows.append((rule.label + condition, f"`{name}`", values, default, "Yes" if rule.set_up_only else "No"))
    return "\n".join("| {} |".format(" | ".join(cell.replace("|", r"\|") for cell in row)) for row in rows)


def _values(rule: HouseRule, field: FieldInfo) -> Iterator[str]:
    """Yield each choice with its meaning, or else the range of a number."""
    if rule.choices:
        yield from (f"`{value}`: {meaning}" for value, meaning in rule.choices.items())
        return
    bounds = {"ge": "from", "gt": "above", "le": "up to", "lt": "below"}
    limits = (
        f"{words} {getattr(constraint, bound)}"
        for bound, words in bounds.items()
        for constraint in field.metadata
        if hasattr(constraint, bound)
    )
    yield " ".join(["A number", *limits])


if __name__ == "__main__":
    for name in NAMES:
        Path(sys.argv[1], f"{name}.md").write_text(rules_page(rule_set(name)), encoding="utf-8")
