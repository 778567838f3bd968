"""The modifiers to initiative, and the chance of going first."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from warassist.errors import BadInput
from warassist.mechanics.arguments import whole
from warassist.mechanics.turn_order import Contender, Modifier, chances_of_going_first
from warassist.rules.culdor.house_rules import ClubRules, HouseRules

_MOST_PLAYERS = 30
_LARGEST_MODIFIER = 1_000


def initiative_modifier(
    *, won: bool = False, lost: bool = False, hexes: int = 0, house_rules: ClubRules = None, **numbers: object
) -> int:
    """Return what a player adds to their initiative roll (`culdor/initiative`).

    `won` and `lost` are about last round, and each counts once (`culdor/initiative-modifiers`). `hexes` is the sum of
    the modifiers of the hexes that they hold.

    >>> culdor.initiative_modifier(won=True, hexes=1)
    2
    >>> culdor.initiative_modifier(won=True, lost=True)
    0
    """
    rules = HouseRules.of(house_rules, numbers)
    battles = bool(won) * rules.win_initiative - bool(lost) * rules.loss_initiative
    return battles + whole("hexes", hexes, -_LARGEST_MODIFIER, _LARGEST_MODIFIER)


def first_to_go(
    modifiers: Mapping[str, int], *, house_rules: ClubRules = None, **numbers: object
) -> dict[str, Fraction]:
    """Return each player's chance of going first, from what each adds to their roll (`culdor/initiative`).

    Ties are rolled off with no modifiers (`culdor/initiative-ties`).

    >>> culdor.first_to_go({"Red": 1, "Blue": -1})
    {'Red': Fraction(7, 9), 'Blue': Fraction(2, 9)}
    """
    rules = HouseRules.of(house_rules, numbers)
    if not isinstance(modifiers, Mapping) or not 1 <= len(modifiers) <= _MOST_PLAYERS:
        raise BadInput(f'Give from 1 to {_MOST_PLAYERS} players with their modifiers, as in {{"Red": 1, "Blue": 0}}.')
    amounts = {name: whole(name, each, -_LARGEST_MODIFIER, _LARGEST_MODIFIER) for name, each in modifiers.items()}
    return chances_of_going_first([contender(name, rules, hexes=[Modifier(n, "")]) for name, n in amounts.items()])


def contender(
    name: str, rules: HouseRules, *, won: str | None = None, lost: str | None = None, hexes: Iterable[Modifier] = ()
) -> Contender:
    """Return a player with their modifiers. `won` and `lost` say where or when, as in "at F7"."""
    modifiers = (
        Modifier(initiative_modifier(won=bool(won), house_rules=rules), f"won {won}"),
        Modifier(initiative_modifier(lost=bool(lost), house_rules=rules), f"lost {lost}"),
        *hexes,
    )
    return Contender(name, tuple(modifier for modifier in modifiers if modifier.amount), sides=rules.initiative_die)
