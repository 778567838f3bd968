"""Comparing two campaigns that differ only in a secret, under any rule set."""

from contextlib import closing
from dataclasses import replace

from warassist.campaign import Door, found
from warassist.campaign.moment import Moment
from warassist.engine.log import Line, Step
from warassist.engine.rolls import Cup
from warassist.engine.seats import GM
from warassist.store import Row, Table


def door_on(rules, state):
    """A campaign that stands at this state, with nothing in its log to tell how it got there."""
    journal = found(rules, list(state.players), title="Twins", board=state.board, seed=0)
    step = Step(Cup(None), [Line("Play resumes.")])
    with journal.transaction(writing=True):
        journal.add(Row(GM, Table(), step.lines, snapshot=Moment.after(step, state, rules, {}).snapshot))
    return closing(Door(journal))


def seen(door, seat):
    return replace(door.view(seat), board=None), [entry.lines for entry in door.log(seat)]


def previewed(door, seat, command):
    preview = door.preview(seat, command)
    return preview.lines, preview.refusal and (str(preview.refusal), preview.refusal.clause)
