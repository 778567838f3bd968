"""The register of rule sets. Each is imported when it is first asked for."""

from importlib import import_module
from importlib.resources import files
from typing import Any

from warassist.engine.clauses import Clause, Rulebook
from warassist.engine.ruleset import RuleSet
from warassist.engine.words import listed
from warassist.errors import BadInput

# The folder of each rule set, and the class in its ruleset.py. Until it has one, it offers only calculators.
_REGISTER = {"culdor": "Culdor", "advanced": "Advanced", "endurance": "Endurance", "vogen": "Vogen", "ladder": "Ladder"}

NAMES = tuple(name for name in _REGISTER if (files(__name__) / name / "rulebook.toml").is_file())
PLAYABLE = tuple(name for name in NAMES if (files(__name__) / name / "ruleset.py").is_file())


def rule_set(name: str) -> RuleSet[Any]:
    folder = name.strip().lower()
    if folder not in PLAYABLE:
        problem = f"{name} has only calculators" if folder in NAMES else f"There is no rule set {name!r}"
        raise BadInput(f"{problem}. Campaigns can be played under {listed(PLAYABLE)}.")
    rules: RuleSet[Any] = getattr(import_module(f"{__name__}.{folder}.ruleset"), _REGISTER[folder])()
    return rules


def rulebook(name: str) -> Rulebook:
    book: Rulebook = import_module(f"{__name__}.{name}").RULEBOOK
    return book


def find_clause(clause_id: str) -> Clause | None:
    name = clause_id.partition("/")[0]
    return rulebook(name).clauses.get(clause_id) if name in NAMES else None
