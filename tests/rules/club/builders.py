"""Small campaigns under rules files."""

import re
from pathlib import Path

from warassist.campaign import OpenCampaign, create_journal
from warassist.mechanics.ruleset import RulesFile
from warassist.rules import rule_set

CAMPAIGNS = Path(__file__).parent / "campaigns"
REFERENCE = Path(__file__).parents[3] / "docs/reference/club-rules-reference.md"
BORDER_WARS = re.search(r"```toml\n(.*?)```", REFERENCE.read_text(encoding="utf-8"), re.S)[1]


def text_of(name):
    return (CAMPAIGNS / f"{name}.toml").read_text(encoding="utf-8")


def playing(text, players=("Red", "Blue"), seed=1):
    text = text if re.search("^title =", text, re.M) else f'title = "Test"\n{text}'
    return OpenCampaign(create_journal(rule_set(RulesFile(text)), list(players), title="Test", seed=seed))


def gm(campaign, *commands):
    """Make corrections, each with a reason."""
    for command in commands:
        campaign.do("gm", f"{command} reason=test")
    return campaign


def said(campaign, seat, command, **more):
    return " ".join(line.text for line in campaign.do(seat, command, **more))


def counter(campaign, name, *whose):
    return campaign.state.counter(name, whose)


def actions(campaign, seat):
    return {action.label: action for prompt in campaign.view(seat).prompts for action in prompt.actions}


def lit(campaign, seat, label):
    return {choice.value for choice in actions(campaign, seat)[label].fields[0].choices}


def sizes(campaign):
    return {side.name: side.points for side in campaign.view().briefings[0].sides}


def a_round(campaign, **orders):
    """Seal these orders, pass for everyone else, and reveal."""
    dice = orders.pop("dice", ())
    for player in campaign.state.in_play:
        campaign.do(player, f"seal {orders.get(player, 'nothing')}")
    return said(campaign, "gm", "reveal", dice=dice)
