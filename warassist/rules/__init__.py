"""The register of rule sets. Each is imported when it is first asked for."""

from importlib import import_module
from os import PathLike, fspath
from os.path import isfile
from pathlib import Path
from types import ModuleType
from typing import Any

from warassist.engine.clauses import Clause, Rulebook
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet, RulesFile

NAMES = "culdor", "advanced", "endurance", "vogen", "ladder"
"""The folder of each rule set, whose ruleset.py declares `RULES`."""
CLUB = "club"
"""The name of every rule set that is made from a club's own rules file."""

Source = str | PathLike[str] | RulesFile


def rule_set(name: Source) -> RuleSet[Any]:
    """Return one of the five rule sets by its name, or a club's own from a template's name, a file or its text."""
    if isinstance(name, str) and (folder := name.strip().lower()) in NAMES:
        rules: RuleSet[Any] = import_module(f"{__name__}.{folder}.ruleset").RULES
        return rules
    file = name if isinstance(name, RulesFile) else _rules_file(fspath(name))
    club: RuleSet[Any] = import_module(f"{__name__}.{CLUB}.ruleset").club_rule_set(file)
    return club


def is_a_club_file(name: str) -> bool:
    """Return whether `name` stands for a club's own rules: a template, a file, or what is meant to be one."""
    # Unlike this, Path.is_file raises for a name that is too long.
    return name.lower().endswith(".toml") or isfile(name) or name.strip().lower() in _loading().templates()  # noqa: PTH113


def _rules_file(name: str) -> RulesFile:
    if not is_a_club_file(name):
        advice = f"Campaigns can be played under {listed(NAMES)}. A club's own rules are a file such as ours.toml."
        raise BadInput(f"There is no rule set {name!r}. {advice}")
    file: RulesFile = _loading().read_rules_file(_loading().templates().get(name.strip().lower(), Path(name)))
    return file


def _loading() -> ModuleType:
    return import_module(f"{__name__}.{CLUB}.file.loading")


def rulebook(name: str) -> Rulebook:
    book: Rulebook = import_module(f"{__name__}.{name}").RULEBOOK
    return book


def find_clause(clause_id: str) -> Clause | None:
    name = clause_id.partition("/")[0]
    return rulebook(name).clauses.get(clause_id) if name in NAMES else None
