"""`warassist odds`, and the table of odds that it prints."""

import json
from argparse import Namespace

from warassist.cli.command import command, flag
from warassist.dice import Dice, Odds
from warassist.engine.words import percent

_BAR_WIDTH = 30
_NEGLIGIBLE = 0.00005


@command(flag("words", nargs="+", metavar="EXPR", help="such as 4d6 or 2d6+d3-1"))
def odds(options: Namespace) -> None:
    dice = Dice.read(" ".join(options.words))
    print_odds(str(dice), dice.odds(), as_json=options.json)


def print_odds(title: str, chances: Odds, *, as_json: bool) -> None:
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
