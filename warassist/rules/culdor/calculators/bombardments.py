"""The odds of a whole strike, from a count of the units under it."""

from warassist.dice import Odds
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.arguments import member, whole
from warassist.mechanics.targets import MAX_TARGETS, NO_SAVE, Target, numbered_targets
from warassist.mechanics.volleys import MAX_TURNS
from warassist.rules.culdor.calculators.strikes import Strike, volley
from warassist.rules.culdor.house_rules import ClubRules, HouseRules


def bombardment(
    name: str,
    units: int = 1,
    *,
    save: int | None = None,
    turns: int = 1,
    towers: int = 0,
    house_rules: ClubRules = None,
    **numbers: object,
) -> Odds:
    """Return the total wounds that a bombardment does to some `units`, which are all those that are not exempt.

    `name` is `naval` (`culdor/naval-stratagem`), `devastating` (`culdor/devastating`), `sustained`
    (`culdor/sustained`), `airstrip` or `arsenal` (`culdor/bx-bombardment`). Only the naval one allows a `save`, and
    only the next two last for several `turns`. With `artillery`, the first unit is a small one that is aimed at and
    the rest are in the splash; the function `artillery` can aim at others. `towers` adds the Comm Tower bonus.

    >>> round(culdor.bombardment("naval", units=10, save=3).mean, 3)
    5.833
    >>> culdor.bombardment("sustained", units=9, turns=5).mean
    30.0
    """
    rules, strike = HouseRules.of(house_rules, numbers), member("name", name, Strike)
    if whole("turns", turns, 1, MAX_TURNS) > 1 and not strike.repeats:
        lasting = listed([Strike.DEVASTATING, Strike.SUSTAINED])
        raise BadInput(f"The {strike} bombardment lands once, so `turns` does not apply; it is for {lasting}.")
    if save not in (None, NO_SAVE) and strike is not Strike.NAVAL:
        raise BadInput(f"The {strike} bombardment does mortal wounds, so `save` does not apply; it is for naval.")
    targets = numbered_targets(whole("units", units, 1, MAX_TARGETS))
    save = NO_SAVE if save is None else whole("save", save, 2, NO_SAVE)
    return volley(strike, targets, rules, save=save, towers=towers).odds(turns)


def artillery(
    models: int = 1,
    *,
    character: bool = False,
    nearby: int = 0,
    towers: int = 0,
    house_rules: ClubRules = None,
    **numbers: object,
) -> Odds:
    """Return the total mortal wounds from an Artillery Bombardment (`culdor/artillery-stratagem`).

    It is aimed at a unit of so many `models`, or at a `character`. `nearby` counts the other units in the splash that
    are not characters.

    >>> culdor.artillery(models=10, nearby=2).mean
    5.5
    """
    aim = Target(name="Aim", models=whole("models", models, 1, 100), character=bool(character))
    splashed = numbered_targets(nearby) if whole("nearby", nearby, 0, MAX_TARGETS) else []
    return volley(Strike.ARTILLERY, [aim, *splashed], HouseRules.of(house_rules, numbers), towers=towers).odds()


def orbital_strike(
    damage: str = "D3",
    *,
    hits_on: int = 4,
    units: int = 1,
    towers: int = 0,
    house_rules: ClubRules = None,
    **numbers: object,
) -> Odds:
    """Return the total mortal wounds from a codex's orbital strike, with the Comm Tower bonus (`culdor/tower-bonus`).

    The codex gives `damage` and `hits_on`, where 1 always hits.

    >>> culdor.orbital_strike("D3", hits_on=4, towers=2).mean
    4.0
    """
    rules, targets = HouseRules.of(house_rules, numbers), numbered_targets(whole("units", units, 1, MAX_TARGETS))
    needs = whole("hits_on", hits_on, 1, 6)
    return volley(Strike.ORBITAL, targets, rules, towers=towers, hits_on=needs, damage=str(damage)).odds()
