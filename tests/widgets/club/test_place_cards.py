"""A campaign with no map shows its places as cards."""

import base64
import re

import pytest

from tests.rules.club.builders import gm, playing, text_of
from tests.widgets.screen import labels, shown, tap, text
from warassist.reports.exports import render
from warassist.widgets.dashboard.display import Display
from warassist.widgets.dashboard.page import PageOptions, dashboard
from warassist.widgets.parts.hexmap import HexMap
from warassist.widgets.session import SeatSession
from warassist.widgets.start.thumbnail import thumbnail

POOL = """
[pool]
places = ["Docks", "Mill", "<b>Keep"]
[orders.claim]
target = "neutral"
do = ["take the place"]
"""


@pytest.mark.parametrize("phone", [False, True])
def test_legal_places_are_lit_and_two_taps_take_one(phone):
    campaign = gm(playing(POOL), "set-owner Mill Blue")
    page = dashboard(SeatSession(campaign, "Red"), PageOptions(phone=phone))
    tap(page, "Places" if phone else "Play")
    assert not any(isinstance(each, HexMap) for each in shown(page))
    assert [each for each in labels(page) if "Tap to pick" in each] == ["Docks Tap to pick", "<b>Keep Tap to pick"]
    tap(page, "Docks Tap to pick", "Docks Picked")
    assert campaign.state.owners == {"Mill": "Blue", "Docks": "Red"}


def test_the_tv_has_cards_with_nothing_to_tap():
    page = Display(SeatSession(gm(playing(POOL), "set-owner Mill Blue"), "public"))
    assert "Docks Mill B Blue <b>Keep" in text(page)
    assert not labels(page)


def test_history_shows_the_cards_as_they_were():
    page = dashboard(SeatSession(gm(playing(POOL), "set-owner Mill Blue"), "gm"), PageOptions())
    tap(page, "Manage", "History")
    assert "Docks Mill B Blue" in text(page)
    tap(page, "Back")
    assert "Docks Mill <b>Keep" in text(page)


def test_pictures_have_the_places_in_play_and_no_blanks():
    campaign = playing(text_of("stakes"))
    view = campaign.view()
    exports = ("map", ".svg"), ("bulletin", ".html"), ("replay", ".html")
    pictures = [render(campaign, name, suffix, "public", None).decode() for name, suffix in exports]
    pictures.append(base64.b64decode(thumbnail(view.board, view.scene).partition(",")[2]).decode())
    for picture in pictures:
        assert set(re.findall(r">(T\d+)</text>", picture)) == {"T1", "T2", "T3", "T4", "T5", "T6"}
