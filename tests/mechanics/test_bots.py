import random
from functools import partial

import pytest

from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.prompts import Action, Choice, FormField, Kind, Prompt, choose, pick_place
from warassist.errors import BadInput
from warassist.mechanics.bots import can_be_filled, fill, pick_choices, random_bot, tempting
from warassist.rules import NAMES, rule_set
from warassist.simulation.bots import take_a_step

MOST_STEPS = 120
MADE_TO_MEASURE = {("advanced", "enlist"), ("advanced", "buy")}
"""These forms take a list of units, which no field describes."""


def demo_positions(name):
    """Yield the campaign before each step that the bots take towards a rule set's demo, and once it is ready."""
    rules = rule_set(name)
    demo = rules.demo
    campaign = OpenCampaign(
        create_journal(rules, demo.entrants, title="T", house_rules=demo.house_rules, seed=demo.seed)
    )
    rng = random.Random(demo.seed)
    for _ in range(MOST_STEPS):
        yield campaign
        if demo.is_ready(campaign.state):
            return
        take_a_step(campaign, rng)


@pytest.mark.parametrize("name", NAMES)
def test_whatever_is_filled_in_on_the_way_to_a_demo_can_be_read_as_a_command(name):
    rng, read, unreadable = random.Random(0), set(), {}
    for campaign in demo_positions(name):
        state, prompts = campaign.state, campaign.prompts()
        actions = [action for prompt in (*prompts, *campaign.referee.tools(state)) for action in prompt.actions]
        commands = [fill(action, rng, partial(list, state.board)) for action in actions if can_be_filled(action)]
        for command in (*commands, random_bot(prompts, partial(campaign.rules.scene, state), rng)):
            try:
                read.add(campaign.read("gm", command, None, state, prompts.copy).command.verb)
            except BadInput as error:
                unreadable[command["do"]] = f"{command}: {error}"
    assert {verb: why for verb, why in unreadable.items() if (name, verb) not in MADE_TO_MEASURE} == {}
    assert {"unplayed", "set-owner", "join"} <= read
    assert read & {"result", "report"}


def test_the_random_bot_answers_only_what_is_awaited_and_can_be_filled():
    stuck = Action("Attack", "attack", fields=(pick_place("place", "Target", []),))
    prompts = [
        Prompt("extra", ("Red",), "", (Action("Rename", "rename"),), optional=True),
        Prompt("turn", ("Red",), "", (stuck, Action("Pass", "pass", {"player": "Red"}))),
    ]
    for seed in range(10):
        assert random_bot(prompts, None, random.Random(seed)) == {"do": "pass", "player": "Red"}


def test_a_choice_that_depends_on_the_place_is_made_only_there():
    units = FormField(
        "unit", "Unit", Kind.CHOICE, (Choice("Tank", "", places=("A1",)), Choice("Boat", "", places=("B1",)))
    )
    action = Action("Move", "move", fields=(pick_place("place", "To", ["A1", "B1"]), units))
    filled = [fill(action, random.Random(seed)) for seed in range(20)]
    assert {(each["place"], each["unit"]) for each in filled} == {("A1", "Tank"), ("B1", "Boat")}


def test_choices_can_be_picked_in_one_kind_of_field_while_the_rest_keep_their_defaults():
    action = Action("Go", "go", fields=(pick_place("place", "To", ["A1", "B1"]), choose("pace", "", ["slow", "fast"])))
    picked = [pick_choices(action, random.Random(seed), Kind.PLACE) for seed in range(20)]
    assert {(each["place"], each["pace"]) for each in picked} == {("A1", "slow"), ("B1", "slow")}


def test_an_action_is_kept_unless_its_verb_has_a_low_chance():
    attack, wait = Action("Attack", "attack"), Action("Pass", "pass")
    assert tempting([attack, wait], {"pass": 0}, random.Random(0)) == [attack]
