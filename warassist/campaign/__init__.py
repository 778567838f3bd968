"""The one door to a campaign: create, open, do, undo, view."""

from warassist.campaign.door import Door
from warassist.campaign.founding import found
from warassist.campaign.view import Preview, View

__all__ = ["Door", "Preview", "View", "found"]
