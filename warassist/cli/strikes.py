"""`warassist strike`."""

from argparse import Namespace

from warassist.cli.campaigns import read_house_rules
from warassist.cli.command import HOUSE_RULE, command, flag
from warassist.cli.odds import print_odds
from warassist.dice import Odds
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.targets import MAX_TARGETS, NO_SAVE, numbered_targets
from warassist.mechanics.volleys import MAX_TURNS
from warassist.rules.culdor import RULEBOOK
from warassist.rules.culdor.calculators import nuke
from warassist.rules.culdor.calculators.bombardments import artillery, bombardment
from warassist.rules.culdor.calculators.strikes import Strike
from warassist.rules.culdor.house_rules import HouseRules

_BOMBARDMENTS = [each.value for each in Strike if each is not Strike.ORBITAL]
_REPEATING = [name for name in _BOMBARDMENTS if Strike(name).repeats]
_UNITS = range(MAX_TARGETS + 1)
# Each numeric flag's range, the strikes that take it, and its help.
_FLAGS = {
    "units": (_UNITS, _BOMBARDMENTS, "units struck; for artillery, those in the splash that are not characters"),
    "turns": (range(1, MAX_TURNS + 1), _REPEATING, "devastating and sustained: turns of bombardment (default 1)"),
    "save": (range(2, NO_SAVE + 1), ["naval"], "naval: the units' save, such as 3 or 3+ (default none)"),
    "towers": (
        range(100),
        _BOMBARDMENTS,
        "add the bonus of this many Comm Towers once, to the first unit, hit or miss",
    ),
    "models": (range(1, 101), ["artillery"], "artillery: models in the unit aimed at (default 1)"),
    "inner": (_UNITS, ["nuke"], 'nuke: units in the inner band, usually 12"'),
    "middle": (_UNITS, ["nuke"], 'nuke: units in the middle band, usually to 24"'),
    "outer": (_UNITS, ["nuke"], "nuke: units beyond"),
    "fallout": (range(MAX_TURNS + 1), ["nuke"], "nuke: battle rounds of fallout afterwards"),
}
_LIMITS = {**_FLAGS, "character": (range(2), ["artillery"], "")}


def save(text: str) -> int:
    return int(text.removesuffix("+"))


@command(
    flag("name", metavar="NAME", help="naval, artillery, devastating, sustained, airstrip, arsenal or nuke"),
    *(flag(f"--{name}", type=save if name == "save" else int, metavar="N", help=_FLAGS[name][2]) for name in _FLAGS),
    flag("--character", action="store_true", default=None, help="artillery: aimed at a character"),
    HOUSE_RULE,
)
def strike(options: Namespace) -> None:
    name = options.name.lower()
    if name not in (*_BOMBARDMENTS, "nuke"):
        raise BadInput(f"There is no strike {options.name!r}. The strikes are {listed([*_BOMBARDMENTS, 'nuke'])}.")
    given = {option: value for option in _LIMITS if (value := getattr(options, option)) is not None}
    for option, value in given.items():
        allowed, takers, _ = _LIMITS[option]
        if value not in allowed:
            raise BadInput(f"--{option} must be from {allowed[0]} to {allowed[-1]}.")
        if name not in takers and (option, value) != ("turns", 1):
            raise BadInput(f"--{option} does not apply to {name}; it is for {listed(takers)}.")
    rules = HouseRules.of(read_house_rules(options.house_rule))
    if name == "nuke":
        title, clause, odds = "Nuke", "culdor/nuke", _nuke(given, rules)
    else:
        title, _, clause = Strike(name).profile(rules)
        odds = _bombardment(Strike(name), given, rules)
    changes = RULEBOOK.with_figures(rules.figures()).clauses[clause].changes if options.house_rule else ()
    mark = f" (House rule. {' '.join(changes)})" if changes else ""
    print_odds(title + mark, odds, as_json=options.json)


def _bombardment(kind: Strike, flags: dict[str, int], rules: HouseRules) -> Odds:
    units, towers = flags.get("units", 0), flags.get("towers", 0)
    if kind is Strike.ARTILLERY:
        models, is_character = flags.get("models", 1), "character" in flags
        return artillery(models, character=is_character, nearby=units, towers=towers, house_rules=rules)
    if not units:
        raise BadInput(f"Say how many units are struck, with --units 1 to {MAX_TARGETS}.")
    return bombardment(
        kind, units, save=flags.get("save"), turns=flags.get("turns", 1), towers=towers, house_rules=rules
    )


def _nuke(flags: dict[str, int], rules: HouseRules) -> Odds:
    bands = [band for band in nuke.Band for _ in range(flags.get(band, 0))]
    if not bands:
        raise BadInput("Say how many units are in each band, with --inner, --middle and --outer.")
    targets = numbered_targets(len(bands))
    total = nuke.blast_volley(
        targets, {unit.name: band for unit, band in zip(targets, bands, strict=True)}, rules
    ).odds()
    return total + nuke.fallout_volley(targets, rules).odds(flags["fallout"]) if flags.get("fallout") else total
