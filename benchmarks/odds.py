"""Times our odds beside the fastest way that we know to ask icepool. Exits with 1 if a target is missed.

Both sides start from plain numbers on every call. icepool keeps sums on each `Die`, and `icepool.d6` is one
shared `Die`, so its dice are made afresh. It is given each unit's damage already folded into one weighted die,
which is work that our side has to do.
"""

import math
import platform
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from importlib.metadata import version
from timeit import Timer
from typing import Any, TypeAlias

from icepool import Die, Reroll  # type: ignore[import-untyped]

from warassist.dice import Odds
from warassist.mechanics.targets import Target, numbered_targets
from warassist.mechanics.turn_order import Contender, Modifier, chances_of_going_first
from warassist.rules.advanced.calculators.recovery import Casualty, recovery
from warassist.rules.culdor.calculators.nuke import nuke, nuke_chance
from warassist.rules.culdor.calculators.strikes import Strike, volley
from warassist.rules.culdor.house_rules import HouseRules

CULDOR = HouseRules()

Form: TypeAlias = Callable[[], Any]

BATCH_SECONDS = 0.02
ROUNDS = 5
BLOCKS = 3, 6, 12, 20, 30, 60
TOLERANCE = 1e-11
SMALLEST_COMPARED = 1e-290
"""Nearer than this to underflow, a chance is short of the tails that were dropped on the way."""

D6 = [1, 2, 3, 4, 5, 6]
D3_ON_4 = {0: 3, 1: 1, 2: 1, 3: 1}
D3_ON_5 = {0: 6, 1: 1, 2: 1, 3: 1}


@dataclass(frozen=True)
class Case:
    name: str
    ours: Form
    forms: Mapping[str, Form]
    target: int = 1
    """How many times faster we must be."""


def doubled(times: int, die: Die) -> Die:
    total = die
    for bit in f"{times:b}"[1:]:
        total += total
        if bit == "1":
            total += die
    return total


def sums(times: int, one: Callable[[], Die]) -> dict[str, Form]:
    """The ways to add up `times` rolls. `Die.pool(n).sum()` is left out: it is slower than `n @ die`."""

    def in_blocks(size: int) -> Die:
        return (times // size) @ doubled(size, one())

    return {
        "n @ die": lambda: times @ one(),
        "doubling": lambda: doubled(times, one()),
        **{f"blocks of {size}": partial(in_blocks, size) for size in BLOCKS if size < times and not times % size},
    }


def bombardment(strike: Strike, units: int, turns: int, target: int = 1) -> Case:
    weights, hit = (D3_ON_5, {0: 2, 1: 1}) if strike is Strike.SUSTAINED else (D3_ON_4, {0: 1, 1: 1})
    forms = sums(units * turns, lambda: Die(weights))
    forms["hits @ damage"] = lambda: doubled(units * turns, Die(hit)) @ Die([1, 2, 3])
    name = f"{strike.title()}, {units} units, {turns} turn{'s' * (turns > 1)}"
    return Case(name, lambda: volley(strike, numbered_targets(units), CULDOR).odds(turns), forms, target)


def naval() -> Case:
    def unsaved() -> Die:
        return Die([0] * 6 + D6) @ Die({0: 2, 1: 1})

    forms = sums(10, unsaved)
    forms["wounds @ save"] = lambda: doubled(10, Die([0] * 6 + D6)) @ Die({0: 2, 1: 1})
    return Case(
        "Naval, 10 units saving on 3+", lambda: volley(Strike.NAVAL, numbered_targets(10), CULDOR, save=3).odds(), forms
    )


def artillery() -> Case:
    def ours() -> Odds:
        return volley(Strike.ARTILLERY, [Target(name="Aim", models=10), *numbered_targets(2)], CULDOR).odds()

    forms: dict[str, Form] = {
        "n @ die": lambda: Die(D6) + 2 @ Die(D3_ON_4),
        "doubling": lambda: Die(D6) + doubled(2, Die(D3_ON_4)),
    }
    return Case("Artillery, 10 models, 2 in the splash", ours, forms)


def nuke_blast() -> Case:
    def at_least_12(form: Form) -> Any:
        return form().probability(">=", 12)

    forms: dict[str, Form] = {name: partial(at_least_12, form) for name, form in sums(4, lambda: Die(D6)).items()}
    return Case('Nuke within 12", 12 wounds or more', lambda: nuke(12, house_rules=CULDOR).odds().at_least(12), forms)


def countdown(turn: int) -> Case:
    needs = [6, 5, 4][: turn - 1]

    def any_of(goes_off: Callable[[int], Die]) -> Any:
        gone = goes_off(needs[0])
        for each in needs[1:]:
            gone |= goes_off(each)
        return gone.probability(True)

    forms: dict[str, Form] = {
        "d6 >= n": lambda: any_of(lambda n: Die(D6) >= n),
        "weighted coins": lambda: any_of(lambda n: Die({False: n - 1, True: 7 - n})),
        "product of misses": lambda: 1 - math.prod(Die({0: n - 1, 1: 7 - n}).probability(0) for n in needs),
    }
    return Case(f"Nuke gone off by turn {turn}", lambda: nuke_chance(turn, house_rules=CULDOR), forms)


def initiative() -> Case:
    def ours() -> Fraction:
        players = [Contender("Winner", (Modifier(1, "won"),)), Contender("Loser", (Modifier(-1, "lost"),))]
        return chances_of_going_first(players)["Winner"]

    def half_the_ties() -> Any:
        gap = (d6 := Die(D6)) - d6
        return gap.probability(">", -2) + gap.probability(-2) / 2

    def rolled_off() -> Any:
        gap = (d6 := Die(D6)) - d6
        roll_off = gap.map(lambda lead: lead > 0 if lead else Reroll)
        return gap.map(lambda lead: roll_off if lead == -2 else lead > -2).probability(True)

    return Case("Winner goes before loser", ours, {"half the ties": half_the_ties, "roll-off": rolled_off})


def healing(*, in_capital: bool) -> Case:
    faces = [2, 1, 1, 1, 0, 0] if in_capital else [1, 1, 1, 0, 0, 0]
    forms: dict[str, Form] = {
        "map": lambda: Die(D6).map(lambda face: faces[face - 1]),
        "table of faces": lambda: Die(faces),
    }
    name = "Healing at Toughness 4" + ", in the capital" * in_capital
    return Case(name, lambda: recovery(Casualty(name="Hurt", lost=2, in_capital=in_capital)).odds(), forms)


CASES = [
    bombardment(Strike.DEVASTATING, 12, 1),
    bombardment(Strike.SUSTAINED, 9, 5),
    naval(),
    artillery(),
    nuke_blast(),
    countdown(3),
    countdown(4),
    initiative(),
    healing(in_capital=False),
    healing(in_capital=True),
    bombardment(Strike.DEVASTATING, 30, 6),
    bombardment(Strike.DEVASTATING, 200, 6, target=1_000),
]


def agree(ours: Any, theirs: Any) -> bool:
    if not isinstance(ours, Odds):
        return math.isclose(ours, theirs, rel_tol=TOLERANCE)
    if (ours.mean, ours.min, ours.max) != (theirs.mean(), theirs.min_outcome(), theirs.max_outcome()):
        return False
    rolls = theirs.denominator()
    return all(
        math.isclose(ours.exactly(total), ways / rolls, rel_tol=TOLERANCE, abs_tol=SMALLEST_COMPARED * TOLERANCE)
        for total, ways in theirs.items()
    )


class Stopwatch:
    """Processor time for one call, which other programs on the machine disturb less than they do the clock."""

    def __init__(self, form: Form) -> None:
        self._timer, self._calls = Timer(form, timer=time.process_time), 1
        start = time.process_time()
        self.answer = form()
        elapsed = time.process_time() - start
        while elapsed < BATCH_SECONDS:
            self._calls *= 2
            elapsed = self._timer.timeit(self._calls)
        self.best = elapsed / self._calls

    def again(self) -> None:
        self.best = min(self.best, self._timer.timeit(self._calls) / self._calls)


def race(case: Case) -> bool:
    """Print one row, and say whether the case met its target."""
    ours, forms = Stopwatch(case.ours), {name: Stopwatch(form) for name, form in case.forms.items()}
    for _ in range(ROUNDS - 1):
        # A form that takes seconds is timed again only while it could still be the fastest.
        fastest = min(watch.best for watch in forms.values())
        for watch in [ours, *(each for each in forms.values() if each.best < max(0.5, 1.1 * fastest))]:
            watch.again()
    name = min(forms, key=lambda name: forms[name].best)
    ratio = forms[name].best / ours.best
    if not all(agree(ours.answer, watch.answer) for watch in forms.values()):
        verdict = "ANSWERS DIFFER"
    else:
        verdict = "ok" if ratio >= case.target else f"MISSED {case.target:,}x"
    times = f"{ours.best * 1e6:>9,.1f} {forms[name].best * 1e6:>13,.1f}"
    print(f"{case.name:<40}{times} {ratio:>8,.1f}x  {name:<19}{verdict}", flush=True)
    return verdict == "ok"


def main() -> int:
    # `n @ die` recurses once for each die.
    sys.setrecursionlimit(10_000)
    print(f"Python {platform.python_version()}, numpy {version('numpy')}, icepool {version('icepool')}")
    print(f"{'Case':<40}{'ours, us':>9} {'icepool, us':>13} {'faster':>9}  icepool's best form")
    met = [race(case) for case in CASES]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
