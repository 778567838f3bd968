"""Culdor's own forms and panels."""

from warassist.rules.culdor.battle.results import ReportResult
from warassist.widgets.culdor.bombardment import Bombardment, CampaignBombardment
from warassist.widgets.culdor.extras import CampaignExtras, Extras
from warassist.widgets.culdor.initiative import Initiative, campaign_initiative
from warassist.widgets.culdor.result import ResultForm
from warassist.widgets.culdor.xp import XP, CampaignXP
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
        Topic.BOMBARDMENT: CampaignBombardment,
        Topic.REINFORCEMENTS: CampaignExtras,
        Topic.XP: CampaignXP,
    },
    forms={ReportResult.verb: ResultForm},
)
