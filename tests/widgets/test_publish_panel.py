import ipywidgets as w
import pytest

from tests.campaigns import a_campaign, at_battle
from tests.hostile import NAMES, hostile_campaign
from tests.widgets.screen import labels, shown, tap, text
from warassist.rules import NAMES as RULE_SETS
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.dashboard.publish_panel import PublishPanel
from warassist.widgets.parts.basics import Switcher
from warassist.widgets.patches import dispose
from warassist.widgets.session import SeatSession


def test_the_bulletin_is_written_on_demand_and_dropped_once_it_is_stale():
    session = SeatSession(at_battle(a_campaign()), "gm")
    panel = PublishPanel(session)
    assert "Red attacks Blue" not in text(panel)
    tap(panel, "Bulletin for Discord", "Briefings")
    assert "## News - Battle for I13" in text(panel)
    assert "Test briefings.html" in text(panel)
    session.do({"do": "result", "hex": "I13", "winner": "draw"})
    assert "News" not in text(panel)
    assert "briefings.html" not in text(panel)
    tap(panel, "The one before", "Bulletin for email")
    assert "Red founds an HQ" in text(panel)


def test_a_post_is_public_unless_its_sender_says_otherwise():
    panel = PublishPanel(SeatSession(at_battle(a_campaign()), "Red"))
    tap(panel, "Bulletin for email")
    assert "Round 1 As seen by Red" not in text(panel).replace(" · ", " ")
    tap(panel, "Me, with my secrets", "Bulletin for email")
    assert "Round 1 · As seen by Red" in text(panel)
    assert "Me, with my secrets" not in labels(PublishPanel(SeatSession(a_campaign(), "public")))


def every_tab(widget):
    """Opens each panel in turn, and the tabs within it."""
    yield
    for switcher in [each for each in shown(widget) if isinstance(each, Switcher)]:
        for _, name in switcher.choice.options:
            switcher.choice.value = name
            yield from every_tab(switcher.children[1])


@pytest.mark.parametrize("seat", ["gm", "<b>x</b>"])
@pytest.mark.parametrize("rules", RULE_SETS)
def test_names_stay_plain_text_throughout_the_dashboard(rules, seat):
    page = Dashboard(SeatSession(hostile_campaign(rules), seat))
    for _ in every_tab(page):
        assert not [each.value for each in shown(page) if isinstance(each, w.HTML) and "<b>x</b>" in each.value]
        assert not any(getattr(each, "description_allow_html", False) for each in shown(page))
    assert all(name in text(page) for name in NAMES)
    dispose(page)


def test_hero_cards_are_offered_once_there_is_a_hero():
    panel = PublishPanel(session := SeatSession(at_battle(a_campaign()), "gm"))
    assert "Hero cards" not in labels(panel)
    session.do({"do": "name", "player": "Red", "rank": "hero", "name": "Champion"})
    assert "Hero cards" in labels(panel)
