"""Frontier, the small rule set that docs/contributing/writing-a-rule-set.md walks through."""

from warassist.engine.clauses import Rulebook

RULEBOOK = Rulebook(__name__, "Frontier", credit="An invented example.")
