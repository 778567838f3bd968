"""The Vogen campaign: two sides, sealed pins, and a city whose districts have rules of their own."""

from warassist.engine.clauses import Rulebook

RULEBOOK = Rulebook(__name__, "Vogen", credit="After the Attraignnor IV adaptation of the Vogen campaign.")
