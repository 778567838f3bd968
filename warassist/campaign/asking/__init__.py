"""Questions in plain words: which clause covers this, and why things are as they are."""

from warassist.campaign.asking.answers import Answer, Citation, cite
from warassist.campaign.asking.examples import examples
from warassist.campaign.asking.searching import search, search_campaign
from warassist.campaign.asking.why import explain, why

__all__ = ["Answer", "Citation", "cite", "examples", "explain", "search", "search_campaign", "why"]
