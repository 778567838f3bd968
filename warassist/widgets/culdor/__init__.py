"""Culdor's own forms and panels."""

from functools import partial

from warassist.mechanics.table.abilities import DUE
from warassist.rules.culdor.battle.results import ReportResult
from warassist.rules.culdor.calculators.nuke_abilities import STRIKES
from warassist.rules.culdor.calculators.table_abilities import calculator_abilities
from warassist.widgets.culdor.extras import EXTRAS, Extras
from warassist.widgets.culdor.initiative import Initiative, campaign_initiative
from warassist.widgets.culdor.result import ResultForm
from warassist.widgets.culdor.xp import XP, CampaignXP
from warassist.widgets.kits import Kit, Topic
from warassist.widgets.table.in_campaign import tables_panel
from warassist.widgets.table.panel import ARMIES

_NO_BATTLE = "No battle is being fought. Each side's strikes appear here when one is."

KIT = Kit(
    calculators={
        Topic.INITIATIVE: Initiative,
        Topic.REINFORCEMENTS: Extras,
        Topic.XP: XP,
    },
    panels={
        Topic.INITIATIVE: campaign_initiative,
        Topic.BOMBARDMENT: partial(tables_panel, only=(DUE, STRIKES, ARMIES), idle=_NO_BATTLE),
        Topic.REINFORCEMENTS: EXTRAS,
        Topic.XP: CampaignXP,
    },
    forms={ReportResult.verb: ResultForm},
    strikes=calculator_abilities,
)
