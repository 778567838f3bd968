from tests.campaigns import a_campaign
from tests.widgets.screen import labels, text
from warassist.widgets.parts.basics import Html
from warassist.widgets.parts.per_battle import PerBattle
from warassist.widgets.session import SeatSession


def test_a_lone_battle_is_named_in_a_heading_and_several_get_a_switch():
    session = SeatSession(a_campaign(), "gm")
    one = PerBattle(session, lambda: {1: "Battle for A1"}, lambda key: Html(), "")
    assert labels(one) == []
    assert "Battle for A1" in text(one)
    two = PerBattle(session, lambda: {1: "Battle for A1", 2: "Battle for B2"}, lambda key: Html(), "")
    assert labels(two) == ["Battle for A1", "Battle for B2"]
