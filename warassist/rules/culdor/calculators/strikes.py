"""The bombardments, as dice."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from warassist.dice import Chance, Dice, OnRoll, Plus, Unsaved
from warassist.errors import BadInput
from warassist.mechanics.targets import NO_SAVE, Target
from warassist.mechanics.volleys import Volley

D3, D6 = Dice.read("D3"), Dice.read("D6")
LARGE_UNIT = 10
MAX_ORBITAL_DAMAGE = 60


class Strike(StrEnum):
    NAVAL = "naval"
    ARTILLERY = "artillery"
    DEVASTATING = "devastating"
    SUSTAINED = "sustained"
    AIRSTRIP = "airstrip"
    ARSENAL = "arsenal"
    ORBITAL = "orbital"

    @property
    def profile(self) -> "Profile":
        return _PROFILES[self]

    @property
    def repeats(self) -> bool:
        """Whether it can land in every turn, and not just once in a battle."""
        return self in (Strike.DEVASTATING, Strike.SUSTAINED, Strike.ORBITAL)

    @property
    def opens_the_battle(self) -> bool:
        return self in (Strike.AIRSTRIP, Strike.ARSENAL)


class Profile(NamedTuple):
    title: str
    text: str
    clause: str


_OPENING = "Free, once, in your first Movement phase: each enemy unit takes D3 mortal wounds on a 4+."
_PROFILES = {
    Strike.NAVAL: Profile(
        "Naval Bombardment (3 CP)",
        "Pay before the battle, used or not. Once, at the start of an enemy Movement phase: each enemy unit "
        'takes D6 wounds on a 4+, with normal saves. Units in combat or within 1" of yours are exempt.',
        "culdor/naval-stratagem",
    ),
    Strike.ARTILLERY: Profile(
        "Artillery Bombardment (3 CP)",
        "Once, at the start of an enemy Movement phase, on a unit not in combat: D6 mortal wounds if it has "
        '10 or more models, D3 if fewer, 1 if it is a character. Other units within 6", yours too, take D3 '
        "on a 4+; characters there take none.",
        "culdor/artillery-stratagem",
    ),
    Strike.DEVASTATING: Profile(
        "Devastating Naval Bombardment",
        "At the start of each of your Movement phases: each attacking unit takes D3 mortal wounds on a 4+.",
        "culdor/devastating",
    ),
    Strike.SUSTAINED: Profile(
        "Sustained Artillery Bombardment",
        "Only if you field no Lord of War, and in place of the extra points. At the start of each of your "
        "Movement phases: each attacking unit takes D3 mortal wounds on a 5+.",
        "culdor/sustained",
    ),
    Strike.AIRSTRIP: Profile("Airstrip bombardment", _OPENING, "culdor/bx-bombardment"),
    Strike.ARSENAL: Profile("Arsenal bombardment", _OPENING, "culdor/bx-bombardment"),
    Strike.ORBITAL: Profile(
        "Orbital strike",
        "A strike from your codex, such as an orbital bombardment, causes extra mortal wounds: once, on the unit "
        "aimed at, hit or miss.",
        "culdor/tower-bonus",
    ),
}


def tower_bonus(towers: int) -> int:
    return 3 if towers >= 2 else towers


def volley(
    strike: Strike,
    targets: Sequence[Target],
    *,
    save: int = NO_SAVE,
    towers: int = 0,
    hits_on: int = 4,
    damage: str = "D3",
) -> Volley:
    """Return the damage that each target faces.

    A strike is aimed at the first target that is not exempt, which alone takes the bonus for `towers`. For artillery,
    the rest are in its splash. `save` is for naval targets with none of their own. `hits_on` and `damage` describe a
    codex's orbital strike.
    """
    if not 2 <= save <= NO_SAVE:
        raise BadInput("A save is from 2+ to 6+, or 7 for none.")
    if not 1 <= hits_on <= 6:
        raise BadInput("A strike hits on 2+ to 6+, or 1 for always.")
    if towers < 0:
        raise BadInput("The number of Comm Towers cannot be negative.")
    shots = _shots(strike, [target for target in targets if not target.exempt], save, hits_on, damage)
    if shots and towers:
        aim, wounds = shots[0]
        shots[0] = aim, Plus(wounds, tower_bonus(towers))
    return Volley(shots)


def _shots(strike: Strike, struck: list[Target], save: int, hits_on: int, damage: str) -> list[tuple[Target, Chance]]:
    if strike is Strike.NAVAL:
        by_save = {n: OnRoll(4, D6 if n == NO_SAVE else Unsaved(D6, n)) for n in {t.save or save for t in struck}}
        return [(target, by_save[target.save or save]) for target in struck]
    if strike is Strike.ARTILLERY and struck:
        aim, *nearby = struck
        direct = Dice(bonus=1) if aim.character else D6 if aim.models >= LARGE_UNIT else D3
        return [(aim, direct), *((unit, OnRoll(4, D3)) for unit in nearby if not unit.character)]
    if strike is Strike.ORBITAL:
        wounds = orbital_damage(damage)
        each: Chance = OnRoll(hits_on, wounds) if hits_on > 1 else wounds
    else:
        each = OnRoll(5 if strike is Strike.SUSTAINED else 4, D3)
    return [(target, each) for target in struck]


def orbital_damage(typed: str) -> Dice:
    damage = Dice.read(typed)
    odds = damage.odds()
    if odds.min < 0 or odds.max > MAX_ORBITAL_DAMAGE:
        raise BadInput(f"A strike's damage must stay between 0 and {MAX_ORBITAL_DAMAGE}; {damage} does not.")
    return damage
