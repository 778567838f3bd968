"""Campaigns of any rule set at any depth, and commands of every quality to throw at them."""

import json
import os
import random
import re
from functools import cache

from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.fields import PALETTE
from warassist.engine.prompts import Kind
from warassist.engine.seats import GM
from warassist.rules import rule_set
from warassist.rules.club.file.loading import templates
from warassist.simulation.bots import house_rules_of_run, take_a_step

TEMPLATES = tuple(templates())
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
    campaign = OpenCampaign(
        create_journal(rules, players, title="Test", house_rules=house_rules_of_run(rules, run), seed=run)
    )
    rng = random.Random(run)
    for _ in range(steps):
        take_a_step(campaign, rng)
        if campaign.state.verdict:
            campaign.undo()
            break
    return campaign.journal


def in_mid_play(name, run, steps):
    """Bots have taken that many steps, or all but the last. `run` picks the house rules, players and dice."""
    return OpenCampaign(_journal(name, run, steps).copy())


def tool(campaign, verb):
    return next((each for prompt in campaign.view(GM).tools for each in prompt.actions if each.verb == verb), None)


def plausible(field, campaign, rng):
    """What a person might put in the blank, which is not always what the rules allow."""
    values = [choice.value for choice in field.choices or ()]
    if field.kind is Kind.MANY:
        return rng.sample(values, rng.randint(0, len(values)))
    if field.kind is Kind.FLAG:
        return rng.random() < 0.5
    if field.kind is Kind.PLACE and (not values or rng.random() < 0.3):
        return rng.choice(list(campaign.board))
    if values:
        return rng.choice(values)
    if field.default is not None and rng.random() < 0.6:
        return field.default
    if field.kind is Kind.NUMBER:
        return rng.choice([-3, 0, 1, 2, 3, 5, 12, 60, 1000])
    return rng.choice(["Ash", "Birch", "Cedar", "Elm", "Fir", *campaign.players])


_schema = cache(lambda command: command.model_json_schema())


class Inventor:
    """Fills in any command from its schema, with names that the campaign knows."""

    def __init__(self, campaign, rng):
        self.rng, state = rng, campaign.state
        battles = campaign.rules.briefings(state)
        self.places = [each.place for each in battles] * len(campaign.board) + list(campaign.board)
        self.players = [*campaign.players, *(side.name for each in battles for side in each.sides)]
        self.names = re.findall(r'"(?:name|label|id)": "([^"]+)"', json.dumps(state.saved()))

    def fields(self, command):
        return self._value(_schema(command), "", _schema(command).get("$defs", {}))

    def _value(self, schema, field, known):
        rng = self.rng
        schema = rng.choice(schema.get("anyOf", [schema]))
        schema = known.get(schema.get("$ref", "").rpartition("/")[2], schema)
        match schema:
            case {"enum": options}:
                return rng.choice(options)
            case {"properties": fields}:
                given = (name for name in fields if name in schema.get("required", ()) or rng.random() < 0.4)
                return {name: self._value(fields[name], name, known) for name in given}
            case {"items": item}:
                return [self._value(item, field, known) for _ in range(rng.randint(schema.get("minItems", 0), 2))]
            case {"type": "integer" | "number"}:
                return rng.choice([schema.get("minimum", -1), schema.get("maximum", 9), 1, 2, 3])
            case {"type": "boolean"}:
                return rng.random() < 0.5
            case {"type": "string"} if re.search("player|owner|who|side", field):
                return rng.choice(self.players)
            case {"type": "string"}:
                return rng.choice(self.places if re.search("hex|place|battle|^to$|target", field) else self.names)
        return None


def assert_sound(campaign):
    """The invariants hold, and unless the campaign is over, somebody who is still in it is awaited."""
    state = campaign.state
    assert list(campaign.rules.all_faults(state)) == []
    awaited = [prompt for prompt in campaign.prompts() if not prompt.optional]
    assert state.verdict or awaited
    assert not [prompt.text for prompt in awaited if prompt.seats and set(prompt.seats) <= set(state.left)]
