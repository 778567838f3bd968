"""Under every rule set, whatever a season throws up at whatever moment, the campaign can be played to its end."""

import random
from contextlib import suppress

import pytest

from tests.seasons import SOAK, assert_sound, in_mid_play, plausible, runs, tool
from warassist.campaign.bots import STEP_CAP, take_a_step
from warassist.engine.seats import GM
from warassist.engine.unplayed import Ruling
from warassist.errors import BadInput, Refused
from warassist.rules import PLAYABLE

pytestmark = pytest.mark.parametrize("name", PLAYABLE)

PATIENCE = 400


def leave(door, whim):
    """Someone who is awaited, if anyone is, since that is the hard case."""
    playing = [choice.value for choice in tool(door, "leave").blanks[0].choices]
    awaited = [seat for prompt in door.prompts() for seat in prompt.seats if seat in playing and not prompt.optional]
    who = whim.choice(awaited or playing)
    door.do(GM, {"do": "leave", "who": who})
    assert next(row for row in door.view().standings if row.player == who).out
    return True


def join(door, whim):
    name = f"Late {len(door.players)}"
    with suppress(Refused):
        if form := tool(door, "join"):
            door.do(GM, form.filled(name=name))
            assert not next(row for row in door.view(name).standings if row.player == name).out
            return True
    return False


def change_a_house_rule(door, whim):
    form = tool(door, "house-rule")
    blank, before = whim.choice(form.blanks), door.state.house_rules
    value = whim.choice(blank.choices).value if blank.choices else plausible(blank, door, whim)
    if isinstance(value, int) and value > 20:
        return False
    with suppress(Refused, BadInput):
        lines = door.do(GM, form.filled(**{blank.name: value}))
        assert door.state.house_rules != before
        assert f"from now on. {blank.label}" in lines[0].text
        return True
    assert door.state.house_rules == before
    return False


def rule_on_a_battle(rulings):
    def rule(door, whim):
        for action in (each for prompt in door.prompts() for each in prompt.actions if each.verb == "unplayed"):
            offered = [choice.value for choice in next(b for b in action.blanks if b.name == "ruling").choices]
            door.do(GM, action.filled(ruling=whim.choice([each for each in offered if each in rulings])))
            return True
        return False

    return rule


forfeit = rule_on_a_battle({Ruling.ATTACKER_FORFEITS, Ruling.DEFENDER_FORFEITS})
void = rule_on_a_battle({Ruling.VOID})
UPSETS = {"leave": leave, "join": join, "house rule": change_a_house_rule, "forfeit": forfeit, "void": void}


def step(door, whim):
    take_a_step(door, whim)
    assert_sound(door)


def upset(door, whim, how):
    """At the first chance. Returns whether there was one."""
    for _ in range(PATIENCE):
        if door.state.verdict:
            break
        if how(door, whim):
            assert_sound(door)
            return True
        step(door, whim)
    return False


@pytest.mark.parametrize("run", runs(SOAK))
def test_bots_play_on_to_an_ending_after_every_kind_of_upset(name, run):
    door, whim = in_mid_play(name, run, 0), random.Random(run)
    befell = set()
    for kind in whim.sample(sorted(UPSETS), len(UPSETS)):
        for _ in range(whim.randrange(15 if run == 0 else 40)):
            door.state.verdict or step(door, whim)
        if upset(door, whim, UPSETS[kind]):
            befell.add(kind)
    for _ in range(STEP_CAP):
        if door.state.verdict:
            break
        step(door, whim)
    assert door.state.verdict.by_rule
    assert not set(door.state.verdict.winners) & set(door.state.left)
    assert run or befell == set(UPSETS)


@pytest.mark.parametrize("run", runs(SOAK // 4))
def test_at_any_moment_a_player_can_leave_or_join_and_the_gm_can_call_an_end(name, run):
    door, whim = in_mid_play(name, run, 0), random.Random(run)
    for _ in range(60 if SOAK else 8):
        for how in leave, join, change_a_house_rule:
            trial = door.scratch()
            how(trial, whim)
            assert_sound(trial)
            for _ in range(3):
                trial.state.verdict or step(trial, whim)
        ended = door.scratch()
        ended.do(GM, "end-campaign")
        assert ended.view().over
        for _ in range(whim.randint(1, 4 if SOAK else 14)):
            door.state.verdict or step(door, whim)
        if door.state.verdict:
            break


def test_the_campaign_ends_when_too_few_are_left(name):
    door, whim = in_mid_play(name, 0, 40), random.Random(0)
    while not door.state.verdict:
        leave(door, whim)
    assert len(door.state.left) < len(door.players)
    assert door.state.verdict.winners
    assert not set(door.state.verdict.winners) & set(door.state.left)


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("leave Nobody", "no player called Nobody"),
        ("join red", "a player called Red"),
        ("join Ash colour=Red", "Red has that colour"),
        ("join gm", "name of a seat"),
        ("join Ash Atlantis", "called Atlantis"),
        ("house-rule", "change no house rule"),
        ("house-rule weather=fine", "no field 'weather'"),
        ("set-list recipes", "no list called 'recipes'"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused_with_its_cause(name, command, complaint):
    door = in_mid_play(name, 0, 40)
    details = {key: value for key, value in tool(door, "join").filled().items() if key not in ("do", "colour")}
    typed = command + "".join(f' {key}="{value}"' for key, value in details.items() if command.startswith("join"))
    with pytest.raises((Refused, BadInput), match=complaint):
        door.do(GM, typed)


def test_these_steps_are_the_gms_alone(name):
    door = in_mid_play(name, 0, 40)
    for command in "leave Blue", "join Ash", "house-rule", "end-campaign", "set-list missions":
        with pytest.raises(Refused, match="for the GM to do"):
            door.do("Red", command)


def test_the_house_rule_form_changes_nothing_until_it_is_touched(name):
    door = in_mid_play(name, 1, 0)
    assert "change no house rule" in str(door.preview(GM, tool(door, "house-rule").filled()).refusal)
