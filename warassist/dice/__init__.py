"""Dice expressions. One object defines both a roll and its exact odds, so they cannot disagree."""

from warassist.dice.chance import (
    Ask,
    ByFace,
    Chance,
    OnRoll,
    Plus,
    Rolled,
    Successes,
    Throw,
    Unsaved,
    roll_so_far,
    roll_together,
)
from warassist.dice.expression import Dice, read_faces
from warassist.dice.odds import Odds
from warassist.dice.rng import Rng

__all__ = [
    "Ask",
    "ByFace",
    "Chance",
    "Dice",
    "Odds",
    "OnRoll",
    "Plus",
    "Rng",
    "Rolled",
    "Successes",
    "Throw",
    "Unsaved",
    "read_faces",
    "roll_so_far",
    "roll_together",
]
