"""The register of rule sets. Each is imported when it is first asked for."""

from importlib import import_module
from typing import Any

from warassist.engine.clauses import Clause, Rulebook
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet

# The folder of each rule set, and the class in its ruleset.py if campaigns can be played under it.
_REGISTER: dict[str, str | None] = {
    "culdor": "Culdor",
    "advanced": "Advanced",
    "endurance": "Endurance",
    "vogen": "Vogen",
    "ladder": "Ladder",
}

NAMES = tuple(_REGISTER)
PLAYABLE = tuple(name for name, rule_set_class in _REGISTER.items() if rule_set_class)


def rule_set(name: str) -> RuleSet[Any]:
    folder = name.strip().lower()
    if not (class_name := _REGISTER.get(folder)):
        problem = f"{name} has only calculators" if folder in _REGISTER else f"There is no rule set {name!r}"
        raise BadInput(f"{problem}. Campaigns can be played under {listed(PLAYABLE)}.")
    rules: RuleSet[Any] = getattr(import_module(f"{__name__}.{folder}.ruleset"), class_name)()
    return rules


def rulebook(name: str) -> Rulebook:
    book: Rulebook = import_module(f"{__name__}.{name}").RULEBOOK
    return book


def find_clause(clause_id: str) -> Clause | None:
    name = clause_id.partition("/")[0]
    return rulebook(name).clauses.get(clause_id) if name in _REGISTER else None
