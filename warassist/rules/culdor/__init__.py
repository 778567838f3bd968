"""Culdor: expand from a seven-hex base, raid for story hexes, and race through three stages."""

from warassist.engine.clauses import Rulebook

RULEBOOK = Rulebook(__name__, "Culdor", credit="After the Culdor campaign rules, version 1.0.")
