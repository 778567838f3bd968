"""Culdor's own forms and panels."""

from warassist.rules.culdor.battle.results import ReportResult
from warassist.widgets.culdor.bombardment import BOMBARDMENT, Bombardment
from warassist.widgets.culdor.extras import EXTRAS, Extras
from warassist.widgets.culdor.initiative import Initiative, campaign_initiative
from warassist.widgets.culdor.result import ResultForm
from warassist.widgets.culdor.xp import TALLIES, XP
from warassist.widgets.kits import Kit, Topic

KIT = Kit(
    calculators={
        Topic.INITIATIVE: Initiative,
        Topic.BOMBARDMENT: Bombardment,
        Topic.REINFORCEMENTS: Extras,
        Topic.XP: XP,
    },
    panels={
        Topic.INITIATIVE: campaign_initiative,
        Topic.BOMBARDMENT: BOMBARDMENT,
        Topic.REINFORCEMENTS: EXTRAS,
        Topic.XP: TALLIES,
    },
    forms={ReportResult.verb: ResultForm},
)
