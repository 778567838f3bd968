"""Questions in plain words: which clause covers this, and why things are as they are."""

from warassist.questions.answers import Answer, Citation, cite
from warassist.questions.examples import examples
from warassist.questions.searching import search, search_campaign
from warassist.questions.why import explain, why

__all__ = ["Answer", "Citation", "cite", "examples", "explain", "search", "search_campaign", "why"]
