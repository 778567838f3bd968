"""The commands that give odds."""

import json
from argparse import Namespace

from warassist.dice import Dice, Odds
from warassist.engine.words import listed, percent
from warassist.errors import BadInput
from warassist.mechanics.targets import MAX_TARGETS, NO_SAVE, Target, numbered_targets
from warassist.mechanics.volleys import MAX_TURNS
from warassist.rules.culdor.calculators import nuke
from warassist.rules.culdor.calculators.strikes import Strike, volley

_BAR_WIDTH = 30
_NEGLIGIBLE = 0.00005

# The range of each flag, and the strikes that take it.
_BOMBARDMENTS = [each.value for each in Strike if each is not Strike.ORBITAL]
_FLAGS = {
    "units": (range(MAX_TARGETS + 1), _BOMBARDMENTS),
    "turns": (range(1, MAX_TURNS + 1), [name for name in _BOMBARDMENTS if Strike(name).repeats]),
    "save": (range(2, NO_SAVE + 1), ["naval"]),
    "towers": (range(100), _BOMBARDMENTS),
    "models": (range(1, 101), ["artillery"]),
    "character": (range(2), ["artillery"]),
    "fallout": (range(MAX_TURNS + 1), ["nuke"]),
    **{band.value: (range(MAX_TARGETS + 1), ["nuke"]) for band in nuke.Band},
}


def odds(options: Namespace) -> None:
    dice = Dice.read(" ".join(options.words))
    _show(str(dice), dice.odds(), as_json=options.json)


def strike(options: Namespace) -> None:
    name = options.name.lower()
    if name not in (*_BOMBARDMENTS, "nuke"):
        raise BadInput(f"There is no strike {options.name!r}. The strikes are {listed([*_BOMBARDMENTS, 'nuke'])}.")
    given = {flag: value for flag in _FLAGS if (value := getattr(options, flag)) is not None}
    for flag, value in given.items():
        allowed, takers = _FLAGS[flag]
        if value not in allowed:
            raise BadInput(f"--{flag} must be from {allowed[0]} to {allowed[-1]}.")
        if name not in takers and (flag, value) != ("turns", 1):
            raise BadInput(f"--{flag} does not apply to {name}; it is for {listed(takers)}.")
    if name == "nuke":
        _show("Nuke", _nuke(given), as_json=options.json)
    else:
        _show(Strike(name).profile.title, _bombardment(Strike(name), given), as_json=options.json)


def _bombardment(kind: Strike, flags: dict[str, int]) -> Odds:
    units = flags.get("units", 0)
    targets = numbered_targets(units) if units else []
    if kind is Strike.ARTILLERY:
        targets.insert(0, Target(name="Aim", models=flags.get("models", 1), character="character" in flags))
    if not targets:
        raise BadInput(f"Say how many units are struck, with --units 1 to {MAX_TARGETS}.")
    shots = volley(kind, targets, save=flags.get("save", NO_SAVE), towers=flags.get("towers", 0))
    return shots.odds(flags.get("turns", 1))


def _nuke(flags: dict[str, int]) -> Odds:
    bands = [band for band in nuke.Band for _ in range(flags.get(band, 0))]
    if not bands:
        raise BadInput("Say how many units are in each band, with --inner, --middle and --outer.")
    targets = numbered_targets(len(bands))
    total = nuke.blast(targets, {target.name: band for target, band in zip(targets, bands, strict=True)}).odds()
    return total + nuke.fallout(targets).odds(flags["fallout"]) if flags.get("fallout") else total


def _show(title: str, chances: Odds, *, as_json: bool) -> None:
    pmf = chances.pmf
    if as_json:
        print(json.dumps({"mean": float(chances.mean), "min": chances.min, "max": chances.max, "pmf": pmf}))
        return
    exact = f" ({chances.mean})" if chances.mean.denominator > 1 else ""
    print(f"{title}: mean {float(chances.mean):.10g}{exact}, from {chances.min} to {chances.max}")
    print(f"{'total':>7} {'exactly':>8} {'at least':>9}")
    tallest = max(pmf.values())
    shown = {total: chance for total, chance in pmf.items() if chance >= _NEGLIGIBLE or chance == tallest}
    for total, chance in shown.items():
        exactly, at_least = percent(chance, decimals=2), percent(chances.at_least(total), decimals=2)
        print(f"{total:>7} {exactly:>8} {at_least:>9} {'#' * round(_BAR_WIDTH * chance / tallest)}")
    if len(shown) < len(pmf):
        print(f"Totals rarer than {_NEGLIGIBLE:.3%} are left out; --json has them.")
