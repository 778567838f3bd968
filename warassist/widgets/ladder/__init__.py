"""Ladder's own forms and panels."""

from functools import partial

from warassist.mechanics.table.abilities import DUE
from warassist.rules.ladder.battle.concealment import Hide
from warassist.rules.ladder.battle.options import Defend, Schedule
from warassist.rules.ladder.battle.results import ReportResult
from warassist.rules.ladder.calculators.table_abilities import OPTIONS, calculator_abilities
from warassist.rules.ladder.setup.begin import Open
from warassist.rules.ladder.turn.calendar import SetDate
from warassist.widgets.kits import Kit, Topic
from warassist.widgets.ladder.days import DayForm, OpeningForm
from warassist.widgets.ladder.defence import DefenceForm, NoteForm
from warassist.widgets.ladder.overview import Overview
from warassist.widgets.ladder.result import ResultForm
from warassist.widgets.table.in_campaign import tables_panel
from warassist.widgets.table.panel import ARMIES

_NO_BATTLE = "A battle's table appears here once there is a challenge."

KIT = Kit(
    strikes=calculator_abilities,
    panels={Topic.BOMBARDMENT: partial(tables_panel, only=(DUE, OPTIONS, ARMIES), idle=_NO_BATTLE)},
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
