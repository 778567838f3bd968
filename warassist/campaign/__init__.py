"""The one door to a campaign: create, open, do, undo, view."""

from warassist.campaign.create import create_journal
from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.view import Preview, View

__all__ = ["OpenCampaign", "Preview", "View", "create_journal"]
