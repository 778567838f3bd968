"""Under every rule set, whatever a season throws up at whatever moment, the campaign can be played to its end."""

import random
from contextlib import suppress

import pytest

from tests.seasons import SOAK, assert_sound, in_mid_play, plausible, runs, tool
from warassist.engine.seats import GM
from warassist.errors import BadInput, Refused
from warassist.mechanics.battles import Ruling
from warassist.rules import NAMES
from warassist.simulation.bots import STEP_CAP, take_a_step

pytestmark = pytest.mark.parametrize("name", NAMES)

PATIENCE = 400


def leave(campaign, rng):
    """Someone who is awaited, if anyone is, since that is the hard case."""
    playing = [choice.value for choice in tool(campaign, "leave").fields[0].choices]
    awaited = [
        seat for prompt in campaign.prompts() for seat in prompt.seats if seat in playing and not prompt.optional
    ]
    who = rng.choice(awaited or playing)
    campaign.do(GM, {"do": "leave", "who": who})
    assert next(row for row in campaign.view().standings if row.player == who).out
    return True


def join(campaign, rng):
    name = f"Late {len(campaign.players)}"
    with suppress(Refused):
        if form := tool(campaign, "join"):
            campaign.do(GM, form.filled(name=name))
            assert not next(row for row in campaign.view(name).standings if row.player == name).out
            return True
    return False


def change_a_house_rule(campaign, rng):
    form = tool(campaign, "house-rule")
    field, before = rng.choice(form.fields), campaign.state.house_rules
    value = rng.choice(field.choices).value if field.choices else plausible(field, campaign, rng)
    if isinstance(value, int) and value > 20:
        return False
    with suppress(Refused, BadInput):
        lines = campaign.do(GM, form.filled(**{field.name: value}))
        assert campaign.state.house_rules != before
        assert f"from now on. {field.label}" in lines[0].text
        return True
    assert campaign.state.house_rules == before
    return False


def rule_on_a_battle(rulings):
    def rule(campaign, rng):
        for action in (each for prompt in campaign.prompts() for each in prompt.actions if each.verb == "unplayed"):
            offered = [choice.value for choice in next(b for b in action.fields if b.name == "ruling").choices]
            campaign.do(GM, action.filled(ruling=rng.choice([each for each in offered if each in rulings])))
            return True
        return False

    return rule


forfeit = rule_on_a_battle({Ruling.ATTACKER_FORFEITS, Ruling.DEFENDER_FORFEITS})
void = rule_on_a_battle({Ruling.VOID})
UPSETS = {"leave": leave, "join": join, "house rule": change_a_house_rule, "forfeit": forfeit, "void": void}


def step(campaign, rng):
    take_a_step(campaign, rng)
    assert_sound(campaign)


def upset(campaign, rng, how):
    """At the first chance. Returns whether there was one."""
    for _ in range(PATIENCE):
        if campaign.state.verdict:
            break
        if how(campaign, rng):
            assert_sound(campaign)
            return True
        step(campaign, rng)
    return False


@pytest.mark.parametrize("run", runs(SOAK))
def test_bots_play_on_to_an_ending_after_every_kind_of_upset(name, run):
    """If a campaign ends before every kind has had its chance, the rest befall another."""
    left = set(UPSETS)
    for again in range(3):
        if left:
            left -= play_through_upsets(name, run + again, left)
    assert run or not left


def play_through_upsets(name, run, kinds):
    campaign, rng = in_mid_play(name, run, 0), random.Random(run)
    befell = set()
    for kind in rng.sample(sorted(kinds), len(kinds)):
        for _ in range(rng.randrange(15 if run < 3 else 40)):
            campaign.state.verdict or step(campaign, rng)
        if upset(campaign, rng, UPSETS[kind]):
            befell.add(kind)
    for _ in range(STEP_CAP):
        if campaign.state.verdict:
            break
        step(campaign, rng)
    assert campaign.state.verdict.by_rule
    assert not set(campaign.state.verdict.winners) & set(campaign.state.left)
    return befell


@pytest.mark.parametrize("run", runs(SOAK // 4))
def test_at_any_moment_a_player_can_leave_or_join_and_the_gm_can_call_an_end(name, run):
    campaign, rng = in_mid_play(name, run, 0), random.Random(run)
    for _ in range(60 if SOAK else 8):
        for how in leave, join, change_a_house_rule:
            scratch = campaign.scratch()
            how(scratch, rng)
            assert_sound(scratch)
            for _ in range(3):
                scratch.state.verdict or step(scratch, rng)
        ended = campaign.scratch()
        ended.do(GM, "end-campaign")
        assert ended.view().over
        for _ in range(rng.randint(1, 4 if SOAK else 14)):
            campaign.state.verdict or step(campaign, rng)
        if campaign.state.verdict:
            break


def test_the_campaign_ends_when_too_few_are_left(name):
    campaign, rng = in_mid_play(name, 0, 40), random.Random(0)
    while not campaign.state.verdict:
        leave(campaign, rng)
    assert len(campaign.state.left) < len(campaign.players)
    assert campaign.state.verdict.winners
    assert not set(campaign.state.verdict.winners) & set(campaign.state.left)


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("leave Nobody", "no player called Nobody"),
        ("join red", "a player called Red"),
        ("join Ash colour=Red", "Red has that colour"),
        ("join gm", "name of a seat"),
        ("join Ash Atlantis", "called Atlantis"),
        ("house-rule", "change no house rule"),
        ("house-rule weather=fine", "no house rule 'weather'"),
        ("set-list recipes", "no list called 'recipes'"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused_with_its_cause(name, command, complaint):
    campaign = in_mid_play(name, 0, 40)
    details = {key: value for key, value in tool(campaign, "join").filled().items() if key not in ("do", "colour")}
    typed = command + "".join(f' {key}="{value}"' for key, value in details.items() if command.startswith("join"))
    with pytest.raises((Refused, BadInput), match=complaint):
        campaign.do(GM, typed)


def test_these_steps_are_the_gms_alone(name):
    campaign = in_mid_play(name, 0, 40)
    for command in "leave Blue", "join Ash", "house-rule", "end-campaign", "set-list missions":
        with pytest.raises(Refused, match="for the GM to do"):
            campaign.do("Red", command)


def test_the_house_rule_form_changes_nothing_until_it_is_touched(name):
    campaign = in_mid_play(name, 1, 0)
    assert "change no house rule" in str(campaign.preview(GM, tool(campaign, "house-rule").filled()).refusal)
