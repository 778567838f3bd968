"""The aerial bombardment: whether it arrives, where it lands, and what it does there."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from warassist.dice import Chance, Dice, Successes, Unsaved
from warassist.engine.rolls import DiceSource, Roll
from warassist.engine.seats import GM
from warassist.errors import BadInput
from warassist.mechanics.targets import NO_SAVE, Target
from warassist.mechanics.volleys import Volley

SCATTER = Dice.read("2D6")
USUAL_RESERVES = 3


@dataclass(frozen=True)
class Reserves:
    """The roll that a defender's shot waits for. A Communications Tower re-rolls a failure."""

    needs: int
    tower: bool = False

    @property
    def chance(self) -> Fraction:
        miss = Fraction(self.needs - 1, 6)
        return 1 - (miss * miss if self.tower else miss)


@dataclass(frozen=True)
class Landing:
    """One call for the shot: its reserve rolls, and how far and which way it scattered."""

    reserve_rolls: tuple[int, ...]
    scatter: tuple[int, ...] = ()
    """Empty if the shot did not arrive."""
    clock: int = 0

    def __str__(self) -> str:
        reserves = f"Reserve roll: {', then '.join(map(str, self.reserve_rolls))}. " if self.reserve_rolls else ""
        if not self.scatter:
            return f"{reserves}It does not arrive this turn."
        inches = f'{" + ".join(map(str, self.scatter))} = {sum(self.scatter)}"'
        return f"{reserves}It scatters {inches} towards {self.clock} o'clock."


def call_in(dice: DiceSource, key: str, reserves: Reserves | None = None, owner: str = GM) -> Landing:
    """Roll for arrival and scatter. The attacker has no `reserves`. Twelve o'clock is away from the caller's edge."""
    rolls: list[int] = []
    if reserves:
        rolls.append(dice.roll(Roll(f"{key}/reserves", "the reserve roll", owner)))
        if rolls[0] < reserves.needs and reserves.tower:
            rolls.append(dice.roll(Roll(f"{key}/tower", "the Tower's re-roll", owner)))
        if rolls[-1] < reserves.needs:
            return Landing(tuple(rolls))
    (term,) = SCATTER.terms
    distance = Roll(f"{key}/scatter", "the scatter distance", owner, dice=term.dice, sides=term.sides)
    direction = Roll(f"{key}/direction", "the direction, as the hour that your scatter die points to", owner, sides=12)
    scatter, (clock,) = dice.roll_all([distance, direction])
    return Landing(tuple(rolls), scatter, clock)


def blast(targets: Sequence[Target], *, wounds_on: int, save: int = NO_SAVE) -> Volley:
    """Return the strike on the `models` under the template. `wounds_on` is for Strength 6 against their Toughness."""
    if not 2 <= wounds_on <= 6:
        raise BadInput("A roll to wound is from 2+ to 6+.")
    if not 2 <= save <= NO_SAVE:
        raise BadInput("A save is from 2+ to 6+, or 7 for none.")

    def damage(target: Target) -> Chance:
        wounds, armour = Successes(target.models, wounds_on), target.save or save
        return wounds if armour == NO_SAVE else Unsaved(wounds, armour)

    return Volley([(target, damage(target)) for target in targets if not target.exempt])
