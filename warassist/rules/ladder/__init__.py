"""The Ladder campaign: three months of challenges for hexes."""

from warassist.engine.clauses import Rulebook

RULEBOOK = Rulebook(__name__, "Ladder", credit="After a club's July to September hex campaign.")
