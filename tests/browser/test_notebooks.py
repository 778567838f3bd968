"""notebooks/dashboard.ipynb under stock Voila and in JupyterLab, where none of the server's scripts is loaded."""

import json
import os
import secrets
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import warassist
from tests.browser.conftest import LAPTOP, PATIENCE_MS
from tests.browser.pages import press
from tests.campaigns import a_campaign, in_round_one
from warassist.board import sample_map
from warassist.render.land_picture import frame

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "dashboard.ipynb"
LIGHT, DARK = "rgb(241, 238, 230)", "rgb(15, 19, 26)"
IS_FITTED = """(map) => {
    const [land, box] = [map.querySelector(".leaflet-land-pane img"), map].map((each) => each?.getBoundingClientRect());
    return land && Math.abs(Math.max(land.width / box.width, land.height / box.height) - 1) < 0.03
        && Math.abs(land.x + land.width / 2 - box.x - box.width / 2) < 4 && box.height > 300;
}"""


@pytest.fixture
def campaign(tmp_path):
    """The notebook is beside its file, with the GM's seat. It is Red's turn."""
    in_round_one(a_campaign()).journal.save_as(tmp_path / "sample.warassist")
    notebook = NOTEBOOK.read_text(encoding="utf-8").replace(r"seat = \"public\"", r"seat = \"gm\"")
    (tmp_path / NOTEBOOK.name).write_text(notebook, encoding="utf-8")
    with warassist.load(tmp_path / "sample.warassist") as campaign:
        yield campaign


@pytest.fixture
def page(browser):
    """A page with no internet. Stock Voila asks for some fonts there, and does without."""
    with browser.new_context(**LAPTOP) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", lambda route: route.abort())
        yield context.new_page()


@contextmanager
def serving(folder, *words):
    """Run a Jupyter program on loopback, with settings of its own, and yield its address."""
    homes = {f"JUPYTER_{name}_DIR": str(folder / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    command = [sys.executable, "-m", *words, "--no-browser", f"--port={address[1]}"]
    with subprocess.Popen(command, cwd=folder, env={**os.environ, **homes}) as process:
        try:
            # JupyterLab prints its address before it listens there.
            while not is_listening(address):
                with suppress(subprocess.TimeoutExpired):
                    pytest.fail(f"{words[0]} exited with status {process.wait(0.1)}.")
            yield f"http://127.0.0.1:{address[1]}"
        finally:
            process.terminate()


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def tap(widget, place):
    """Wait until a widget's map just fits its box, and tap a place on it."""
    map, board = widget.locator(".wa-map"), sample_map("culdor")
    map.scroll_into_view_if_needed()
    widget.page.wait_for_function(IS_FITTED, arg=map.element_handle())
    expect(map.locator(".leaflet-zoom-anim, .leaflet-pan-anim")).to_have_count(0)
    land, ((left, top), (right, bottom)) = map.locator(".leaflet-land-pane img").bounding_box(), frame(board)
    x, y = board[place].centre
    across, down = (x - left) / (right - left), (y - top) / (bottom - top)
    widget.page.mouse.click(land["x"] + across * land["width"], land["y"] + down * land["height"])
    expect(widget.locator(".wa-place")).to_contain_text(place)


def play(page, campaign):
    """Use each widget, while another program also plays."""
    dashboard, battlefields, standings, log, rules = (page.locator(".wa-notebook").nth(index) for index in range(5))
    press(dashboard, "Forces")
    expect(dashboard.locator(".wa-map")).to_be_hidden()
    page.set_viewport_size({"width": 1280, "height": 800})
    press(dashboard, "Play")
    tap(dashboard, "D10")
    press(dashboard.locator(".wa-dock"), "Expand")
    expect(log).to_contain_text("D10")
    assert campaign.places().filter(place="D10")["owner"].item() == "Red"

    dashboard.locator(".wa-rank").filter(has_text="Blue").click()
    expect(dashboard.locator(".wa-right")).to_contain_text("Back to the turn")
    press(dashboard, "Undo")
    dialog, box = dashboard.locator(".wa-dialog:visible").bounding_box(), dashboard.bounding_box()
    assert box["y"] < dialog["y"] < dialog["y"] + dialog["height"] < box["y"] + box["height"]
    press(dashboard, "Undo it")
    expect(log).to_contain_text("The GM undoes")

    campaign.do("Red", "raid I13")
    campaign.do("gm", "result I13 attacker")
    expect(standings.locator("td.total").first).to_have_text(str(campaign.standings()["vp"][0]))
    tap(battlefields, "I13")
    expect(battlefields).to_contain_text("battles: 1")

    rules.get_by_label("Search the rules, or ask why").fill("nuke")
    page.keyboard.press("Enter")
    expect(rules.locator(".wa-examples")).to_be_hidden()
    expect(rules.get_by_text("The nuke", exact=True).first).to_be_visible()


def test_the_clubs_page_under_stock_voila(page, campaign, tmp_path):
    with serving(tmp_path, "voila", NOTEBOOK.name, "--Voila.ip=127.0.0.1", "--theme=dark") as address:
        page.goto(address)
        expect(page.get_by_text("It has no keys")).to_be_visible()
        play(page, campaign)
        expect(page.locator(".wa-embedded")).to_have_css("background-color", DARK)


def test_the_clubs_page_in_jupyterlab(page, campaign, tmp_path):
    token = secrets.token_hex()
    offline = {"news_url": None, "check_for_updates_class": "jupyterlab.NeverCheckForUpdate"}
    settings = {
        "ServerApp": {"ip": "127.0.0.1", "allow_root": True},
        "IdentityProvider": {"token": token},
        "LabApp": {"expose_app_in_browser": True, "extension_manager": "readonly", **offline},
    }
    (tmp_path / "lab.json").write_text(json.dumps(settings))
    with serving(tmp_path, "jupyterlab", "--config=lab.json") as address:
        page.goto(f"{address}/lab/tree/{NOTEBOOK.name}?token={token}")
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        play(page, campaign)
        expect(page.locator(".wa-embedded")).to_have_css("background-color", LIGHT)
        page.evaluate("void jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})")
        expect(page.locator(".wa-embedded")).to_have_css("background-color", DARK)
