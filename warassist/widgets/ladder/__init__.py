"""Ladder's own forms and panels."""

from warassist.rules.ladder.battle.concealment import Hide
from warassist.rules.ladder.battle.options import Defend, Schedule
from warassist.rules.ladder.battle.results import ReportResult
from warassist.rules.ladder.setup.begin import Open
from warassist.rules.ladder.turn.calendar import SetDate
from warassist.widgets.kits import Kit, Topic
from warassist.widgets.ladder.aerial import CAMPAIGN_SHOTS, AerialPanel
from warassist.widgets.ladder.days import DayForm, OpeningForm
from warassist.widgets.ladder.defence import DefenceForm, NoteForm
from warassist.widgets.ladder.overview import Overview
from warassist.widgets.ladder.result import ResultForm

KIT = Kit(
    calculators={Topic.BOMBARDMENT: AerialPanel},
    panels={Topic.BOMBARDMENT: CAMPAIGN_SHOTS},
    overview=Overview,
    forms={
        Open.verb: OpeningForm,
        Defend.verb: DefenceForm,
        Hide.verb: NoteForm,
        Schedule.verb: DayForm,
        SetDate.verb: DayForm,
        ReportResult.verb: ResultForm,
    },
)
