import pytest

from tests.campaigns import a_campaign, an_advanced_campaign, deployed, in_round_one
from tests.widgets.screen import fill, labels, tap, text
from warassist.widgets.dashboard.rules_panel import RulesPanel
from warassist.widgets.session import SeatSession


@pytest.fixture
def session():
    return SeatSession(in_round_one(a_campaign(hq_raids="banned")), "gm")


def ask(panel, question):
    fill(panel, "Search the rules", question)
    return text(panel).partition("This campaign's house rules")[0]


def test_a_search_lists_clauses_and_says_which_are_house_rules(session):
    found = ask(RulesPanel(session), "can I riad an hq")
    assert found.startswith("Raiding an HQ This campaign's house rule")
    assert "Raiding an HQ: Banned: expansion only" in found
    assert "Raid From the source" in found


def test_an_answer_follows_the_campaign(session):
    panel = RulesPanel(session)
    assert ask(panel, "why can't Blue raid F7").startswith("Blue cannot raid F7 now. It is Red's turn. § A turn")
    session.do({"do": "pass"})
    session.do({"do": "pass"})
    assert text(panel).startswith("Blue can raid F7 now.")


def test_this_is_the_hex_last_tapped(session):
    panel = RulesPanel(session)
    session.page.tapped.emit("I14")
    assert ask(panel, "why can't Red raid this").startswith("Red cannot raid I14 now.")
    session.page.tapped.emit("F7")
    tap(panel, "Ask")
    assert text(panel).startswith("Red can raid F7 now.")


def test_each_example_has_an_answer(session):
    examples = [label for label in labels(RulesPanel(session)) if label.endswith("?")]
    for example, answer in zip(examples, ["Draws", "Red cannot expand", "Red has 7 VP"], strict=True):
        panel = RulesPanel(session)
        tap(panel, example)
        assert text(panel).startswith(answer)


def test_a_question_that_finds_nothing_or_is_too_long_says_so(session):
    panel = RulesPanel(session)
    assert ask(panel, "<img src=x>zzz").startswith("No clause fits.")
    assert "500 characters" in ask(panel, "raid " * 200)


def test_only_the_player_is_told_of_their_units():
    campaign, question = deployed(an_advanced_campaign()), "why can't Red attack Harrow"
    assert "in Sunscar" in ask(RulesPanel(SeatSession(campaign, "Red")), question)
    assert all(
        "Sunscar" not in ask(RulesPanel(SeatSession(campaign, seat)), question) for seat in ("gm", "Blue", "public")
    )
