"""Ladder's own forms and panels."""

from warassist.rules.ladder.battle.concealment import Hide, Reveal
from warassist.rules.ladder.battle.options import Defend, Schedule
from warassist.rules.ladder.battle.results import ReportResult
from warassist.rules.ladder.setup.begin import Open, ShareOut
from warassist.rules.ladder.turn.ending import Close
from warassist.rules.ladder.turn.tokens import Pass
from warassist.widgets.kits import Kit, Topic
from warassist.widgets.ladder.aerial import AerialPanel, campaign_shots
from warassist.widgets.ladder.days import OpeningForm, ScheduleForm
from warassist.widgets.ladder.defence import DefenceForm, NoteForm
from warassist.widgets.ladder.overview import Overview
from warassist.widgets.ladder.result import ResultForm
from warassist.widgets.parts.actions import ActionForm

# These have nothing to fill in, but are too weighty for one stray tap.
_PREVIEWED = Pass, Reveal, ShareOut, Close

KIT = Kit(
    calculators={Topic.BOMBARDMENT: AerialPanel},
    panels={Topic.BOMBARDMENT: campaign_shots},
    overview=Overview,
    forms={
        Open.verb: OpeningForm,
        Defend.verb: DefenceForm,
        Hide.verb: NoteForm,
        Schedule.verb: ScheduleForm,
        ReportResult.verb: ResultForm,
        **{command.verb: ActionForm for command in _PREVIEWED},
    },
)
