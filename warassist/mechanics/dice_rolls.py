"""Rolling a dice expression that a club may have changed, as keyed rolls that real dice can answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from warassist.dice import Dice
from warassist.engine.rolls import DiceSource, Roll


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


def roll_totals(source: DiceSource, wanted: Iterable[tuple[Dice, Roll]]) -> list[int]:
    """Roll several expressions in one go, each given with the source's roll for it, and return their totals."""
    planned = [(dice, rolls_for(dice, usual)) for dice, usual in wanted]
    faces = iter(source.roll_all([roll for _, rolls in planned for roll in rolls]))
    return [sum(parts_of(dice, [next(faces) for _ in rolls])) for dice, rolls in planned]
