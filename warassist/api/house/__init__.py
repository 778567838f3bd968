"""A club's own rule set, written in a notebook as a few clauses on a plain frame of attacks and battles."""

from warassist.api.house.position import Position
from warassist.api.house.writing import HouseRuleSet

__all__ = ["HouseRuleSet", "Position"]
