"""Frontier, the small rule set that docs/rule-sets.md walks through."""

from warassist.engine.clauses import Rulebook

RULEBOOK = Rulebook(__name__, "Frontier", credit="An invented example.")
