"""The longest and oddest names that a campaign allows, for bots to play under."""

import json
import random
from collections.abc import Sequence
from functools import cache
from typing import Any

from warassist.board import Board, read_map_text
from warassist.mechanics.ruleset import RuleSet
from warassist.mechanics.sides import SIDE_FIELD
from warassist.rules import Source, rule_set

LONGEST = 60
_ODDITIES = (
    "=1+1, <b>&amp;</b> @everyone ",
    "Khârn's \"Ørks\" / 'Ard Boyz. ",
    "{0} %s \\n $x [a](b) *_`|~ ",
    "戦団 مرحبا שלום 💀 İßǅ ",
    "-- a.b.c: x=y; (pass) #1 ",
    "0 gm public draw None ",
)
"""Formulas, markup, quotes, separators, format codes, other scripts, and words that mean something to a command."""


def odd_name(number: int, oddity: int) -> str:
    """Return a name of the greatest length. Names differ only at the very end, so cutting one short makes namesakes."""
    ending = f"~{number}"
    return (_ODDITIES[oddity % len(_ODDITIES)] * LONGEST)[: LONGEST - len(ending)] + ending


def odd_entrants(rules: RuleSet[Any], count: int, seed: int) -> Sequence[dict[str, str]]:
    """Return players with odd names, split between two oddly named sides if the rule set has sides."""
    rng = random.Random(seed)
    entrants = [{"name": odd_name(number, rng.randrange(len(_ODDITIES)))} for number in range(count)]
    if any(field.name == SIDE_FIELD.name and not field.choices for field in rules.entrant_fields):
        for number, entrant in enumerate(entrants):
            entrant[SIDE_FIELD.name] = odd_name(count + (2 * number >= count), seed)
    return entrants


@cache
def odd_map(rules_name: Source) -> Board:
    """Return the rule set's sample map, with an odd name for every place. A hex keeps its id, such as F7."""
    if not (rules := rule_set(rules_name)).has_map:
        return rules.sample_map()
    map_file = json.loads(rules.sample_map().text)
    for number, place in enumerate(map_file.get("hexes", ()), start=100):
        place["name"] = odd_name(number, number)
    territories = map_file.get("territories", ())
    names = {place["name"]: odd_name(number, number) for number, place in enumerate(territories, start=100)}
    for place in territories:
        place.update(name=names[place["name"]], borders=[names[each] for each in place["borders"]])
    return read_map_text(json.dumps(map_file))
