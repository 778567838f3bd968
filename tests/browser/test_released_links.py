"""Links that a release gave out still open the same seats."""

import hashlib
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import button, map_is_fitted
from warassist.store import Journal

RELEASED = Path(__file__).parents[1] / "fixtures" / "culdor-format-1.warassist"
GM_KEY, RED_KEY = "g" * 32, "r" * 32


def write_released_keys(folder, file):
    """Write a key file as the first release did, with none of today's code."""
    with closing(Journal.open(file)) as journal:
        fingerprint = hashlib.sha256(f"culdor/{journal.header.seed}".encode()).hexdigest()[:16]
    rows = [(str(folder), "gm", "", "", GM_KEY), (str(folder), "Red", file.name, fingerprint, RED_KEY)]
    with closing(sqlite3.connect(folder / "keys")) as keys, keys:
        keys.execute(
            "CREATE TABLE keys (folder TEXT, seat TEXT, campaign TEXT, fingerprint TEXT, key TEXT,"
            " PRIMARY KEY (folder, seat, campaign, fingerprint))"
        )
        keys.executemany("INSERT INTO keys VALUES (?, ?, ?, ?, ?)", rows)


def test_each_released_link_opens_its_seat(serve, visit, tmp_path):
    write_released_keys(tmp_path.resolve(), shutil.copy(RELEASED, tmp_path / "war.warassist"))
    address = f"http://127.0.0.1:{serve('serve', 'war.warassist').port}/"

    page = visit(f"{address}#key={RED_KEY}", phone=True)
    expect(page.locator(".wa-status h1 b")).to_have_text("Red")
    expect(button(page, "Undo")).to_have_count(0)

    page = visit(f"{address}#key={GM_KEY}")
    expect(page.locator(".wa-seat")).to_have_text("GM")
    expect(button(page, "Manage")).to_be_visible()
    page.goto(f"{address}#display")
    expect(page.locator(".wa-display")).to_be_visible()
    map_is_fitted(page)
    page.goto(address)
    expect(page.locator(".wa-seat")).to_have_text("The public")
    expect(button(page, "Manage")).to_have_count(0)
