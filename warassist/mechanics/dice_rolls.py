"""Rolling a dice expression that a club may have changed, as keyed rolls that real dice can answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from warassist.dice import Dice
from warassist.engine.rolls import Roll


def rolls_for(dice: Dice, usual: Roll) -> list[Roll]:
    """Return a roll for each term of `dice`. `usual` is the source's roll, whose key serves only for its own dice."""
    return [
        usual
        if (index, term.dice, term.sides) == (0, usual.dice, usual.sides)
        else replace(usual, key=f"{usual.key}/{index}/{term}", dice=term.dice, sides=term.sides)
        for index, term in enumerate(dice.terms)
    ]


def parts_of(dice: Dice, faces: Iterable[Sequence[int]]) -> tuple[int, ...]:
    """Return the numbers that add up to the total of `dice`, given the faces for each of `rolls_for`."""
    signed = [term.sign * face for term, shown in zip(dice.terms, faces, strict=True) for face in shown]
    return (*signed, dice.bonus) if dice.bonus else tuple(signed)
