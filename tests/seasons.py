"""Campaigns of any rule set at any depth, and commands of every quality to throw at them."""

import json
import os
import random
import re
from functools import cache

from warassist.campaign import Door, found
from warassist.campaign.bots import house_rules_of_run, take_a_step
from warassist.engine.fields import PALETTE
from warassist.engine.prompts import Kind
from warassist.engine.seats import GM
from warassist.rules import rule_set

SOAK = int(os.environ.get("SOAK", "0"))
"""`make soak` sets this, to multiply the number of campaigns tried."""
SEED = int(os.environ.get("SOAK_SEED", "0"))
"""`make soak` sets this too, so that it tries other campaigns each time."""


def runs(extra):
    """Run 0, which plays the default house rules, and that many more from the seed."""
    return [0, *range(SEED + 1, SEED + 1 + extra)]


@cache
def _journal(name, run, steps):
    rules = rule_set(name)
    counts = [count for count in (4, 3, 5, 2) if count in rules.player_counts]
    players = list(PALETTE)[: counts[run % len(counts)]]
    door = Door(found(rules, players, title="Test", house_rules=house_rules_of_run(rules, run), seed=run))
    whim = random.Random(run)
    for _ in range(steps):
        take_a_step(door, whim)
        if door.state.verdict:
            door.undo()
            break
    return door.journal


def in_mid_play(name, run, steps):
    """Bots have taken that many steps, or all but the last. `run` picks the house rules, players and dice."""
    return Door(_journal(name, run, steps).copy())


def tool(door, verb):
    return next((each for prompt in door.view(GM).tools for each in prompt.actions if each.verb == verb), None)


def plausible(blank, door, whim):
    """What a person might put in the blank, which is not always what the rules allow."""
    values = [choice.value for choice in blank.choices or ()]
    if blank.kind is Kind.MANY:
        return whim.sample(values, whim.randint(0, len(values)))
    if blank.kind is Kind.FLAG:
        return whim.random() < 0.5
    if blank.kind is Kind.PLACE and (not values or whim.random() < 0.3):
        return whim.choice(list(door.board))
    if values:
        return whim.choice(values)
    if blank.default is not None and whim.random() < 0.6:
        return blank.default
    if blank.kind is Kind.NUMBER:
        return whim.choice([-3, 0, 1, 2, 3, 5, 12, 60, 1000])
    return whim.choice(["Ash", "Birch", "Cedar", "Elm", "Fir", *door.players])


_schema = cache(lambda command: command.model_json_schema())


class Inventor:
    """Fills in any command from its schema, with names that the campaign knows."""

    def __init__(self, door, whim):
        self.whim, state = whim, door.state
        battles = door.rules.briefings(state)
        self.places = [each.place for each in battles] * len(door.board) + list(door.board)
        self.players = [*door.players, *(side.name for each in battles for side in each.sides)]
        self.names = re.findall(r'"(?:name|label|id)": "([^"]+)"', json.dumps(state.saved()))

    def fields(self, command):
        return self._value(_schema(command), "", _schema(command).get("$defs", {}))

    def _value(self, schema, field, known):
        whim = self.whim
        schema = whim.choice(schema.get("anyOf", [schema]))
        schema = known.get(schema.get("$ref", "").rpartition("/")[2], schema)
        match schema:
            case {"enum": options}:
                return whim.choice(options)
            case {"properties": fields}:
                given = (name for name in fields if name in schema.get("required", ()) or whim.random() < 0.4)
                return {name: self._value(fields[name], name, known) for name in given}
            case {"items": item}:
                return [self._value(item, field, known) for _ in range(whim.randint(schema.get("minItems", 0), 2))]
            case {"type": "integer" | "number"}:
                return whim.choice([schema.get("minimum", -1), schema.get("maximum", 9), 1, 2, 3])
            case {"type": "boolean"}:
                return whim.random() < 0.5
            case {"type": "string"} if re.search("player|owner|who|side", field):
                return whim.choice(self.players)
            case {"type": "string"}:
                return whim.choice(self.places if re.search("hex|place|battle|^to$|target", field) else self.names)
        return None


def assert_sound(door):
    """The invariants hold, and unless the campaign is over, somebody who is still in it is awaited."""
    state = door.state
    assert list(door.rules.faults(state)) == []
    awaited = [prompt for prompt in door.prompts() if not prompt.optional]
    assert state.verdict or awaited
    assert not [prompt.text for prompt in awaited if prompt.seats and set(prompt.seats) <= set(state.left)]
