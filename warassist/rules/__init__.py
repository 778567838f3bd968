"""The register of rule sets. Each is imported when it is first asked for."""

from importlib import import_module
from typing import Any

from warassist.engine.clauses import Clause, Rulebook
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet

NAMES = "culdor", "advanced", "endurance", "vogen", "ladder"
"""The folder of each rule set, whose ruleset.py declares `RULES`."""


def rule_set(name: str) -> RuleSet[Any]:
    if (folder := name.strip().lower()) not in NAMES:
        raise BadInput(f"There is no rule set {name!r}. Campaigns can be played under {listed(NAMES)}.")
    rules: RuleSet[Any] = import_module(f"{__name__}.{folder}.ruleset").RULES
    return rules


def rulebook(name: str) -> Rulebook:
    book: Rulebook = import_module(f"{__name__}.{name}").RULEBOOK
    return book


def find_clause(clause_id: str) -> Clause | None:
    name = clause_id.partition("/")[0]
    return rulebook(name).clauses.get(clause_id) if name in NAMES else None
