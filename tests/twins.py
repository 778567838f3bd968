"""Comparing two campaigns that differ only in a secret, under any rule set."""

from contextlib import closing
from dataclasses import replace

from warassist.campaign import OpenCampaign, create_journal
from warassist.campaign.saved_state import SavedState
from warassist.engine.log import Line, Step
from warassist.engine.rolls import DiceSource
from warassist.engine.seats import GM
from warassist.store import Row, Table


def campaign_at(rules, state):
    """A campaign that stands at this state, with nothing in its log to tell how it got there."""
    journal = create_journal(rules, list(state.players), title="Twins", board=state.board, seed=0)
    step = Step(DiceSource(None), [Line("Play resumes.")])
    with journal.transaction(writing=True):
        journal.add(Row(GM, Table(), step.lines, snapshot=SavedState.after(step, state, rules, {}).snapshot))
    return closing(OpenCampaign(journal))


def seen(campaign, seat):
    return replace(campaign.view(seat), board=None), [entry.lines for entry in campaign.log(seat)]


def previewed(campaign, seat, command):
    preview = campaign.preview(seat, command)
    return preview.lines, preview.refusal and (str(preview.refusal), preview.refusal.clause)
