"""Finding what would keep someone from reading or using a page."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import MAP, answered, map_is_still, open_each_destination

AXE = Path(__file__).parents[2] / "build" / "axe" / "node_modules" / "axe-core" / "axe.min.js"
SMALLEST_TEXT_PX = 11
SMALLEST_TARGET_PX = 44


def faults(page):
    """Return axe-core's serious and critical findings in both themes, small text, and what does not suit a phone."""
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No axe-core; `make journeys` fetches it.")
    if not page.evaluate("'audit' in window"):
        for script in AXE, Path(__file__).with_suffix(".js"):
            page.evaluate(script.read_text(encoding="utf-8"))
    checks = ["axeFindings()", f"smallText({SMALLEST_TEXT_PX})"]
    if page.evaluate("navigator.maxTouchPoints"):
        checks += ["sidewaysOverflow()", f"smallTargets({SMALLEST_TARGET_PX})"]
    return [fault for check in checks for fault in page.evaluate(f"audit.{check}")]


class Audit:
    """Gathers the faults of several views of a page, so that one run reports them all."""

    def __init__(self, page):
        self._page, self._found, self.seen = page, {}, set()

    def look(self, name):
        expect(self._page.locator(".wa-page")).to_be_visible()
        answered(self._page)
        if self._page.locator(MAP).count():
            map_is_still(self._page)
        self.seen.add(name)
        for fault in faults(self._page):
            self._found.setdefault(fault, name)

    def look_at_each_destination(self, skip=()):
        for name in open_each_destination(self._page, skip):
            self.look(name)

    def report(self):
        """Return a line for each fault, with the view in which it was first seen."""
        return "\n".join(f"{name}: {fault}" for fault, name in self._found.items())
