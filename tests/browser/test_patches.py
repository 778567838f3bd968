"""Contract tests for server/page/patches.js: each fails if its patch no longer takes hold of the library."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import answered, awaits, go, map_is_fitted, map_is_still, press
from tests.campaigns import a_campaign, in_round_one
from tests.server.running import start


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("patched")
    in_round_one(a_campaign()).journal.save_as(folder / "war.warassist")
    server = start(folder, "serve", "war.warassist")
    yield server
    server.stop()


def test_a_page_is_drawn_although_a_busy_device_runs_its_short_timers_late(server, visit):
    """ipywidgets gives up on a model if its 100 ms wait ends more than two seconds after it began to look."""
    late = "const wait = setTimeout; setTimeout = (call, ms, ...rest) => wait(call, ms === 100 ? 20000 : ms, ...rest);"
    loads = []

    def watch(page):
        page.add_init_script(late)
        page.on("load", loads.append)

    awaits(visit(server.public, watch=watch), "expansion move 1")
    assert len(loads) == 1


def test_voila_uses_our_socket_and_keeps_it_and_a_file_input_is_attached_and_has_a_limit(serve, visit, tmp_path):
    server, sockets = serve("serve"), []
    page = visit(server.gm, watch=lambda page: page.on("websocket", lambda socket: sockets.append(socket.url)))
    press(page, "Start Advanced")
    press(page, "Map")
    expect(page.get_by_role("heading", name="The Kessin Marches")).to_be_visible()
    assert set(sockets) == {f"ws://127.0.0.1:{server.port}/line"}
    page.evaluate("dispatchEvent(new Event('beforeunload'))")
    press(page, "Upload")

    with (tmp_path / "huge.png").open("wb") as file:
        file.truncate(91_000_000)
    with page.expect_file_chooser() as chooser:
        page.locator(".wa-any-map").click()
    assert chooser.value.element.evaluate("input => input.isConnected"), "An iPhone needs the input to be on the page"
    alerts = []
    page.on("dialog", lambda dialog: (alerts.append(dialog.message), dialog.accept()))
    with page.expect_event("dialog"):
        chooser.value.set_files(tmp_path / "huge.png")
    assert "No upload from this page may pass 90 MB" in alerts[0]


def test_leaflet_sends_only_taps_forgives_a_slip_and_follows_its_own_box(server, visit):
    sent = []

    def watch(page):
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(str(frame))))

    page = visit(server.public, phone=True, watch=watch)
    go(page, "Map")
    answered(page)
    map_is_still(page)
    box = page.locator(".wa-map").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y, steps=5)
    page.mouse.down()
    page.mouse.move(x + 6, y)
    page.mouse.up()
    expect(page.locator(".wa-place")).to_be_visible()
    interactions = [frame for frame in sent if '"event":"interaction"' in frame]
    assert ['"type":"click"' in frame for frame in interactions] == [True]

    press(page, "Zoom in")
    press(page, "Whole map")
    page.evaluate("document.querySelector('.wa-map').style.setProperty('width', '200px', 'important')")
    map_is_fitted(page)
    assert not any('"center"' in frame for frame in sent if '"method":"update"' in frame)


def test_a_sliders_handle_takes_its_name_from_the_label(server, visit):
    history = go(visit(server.public), "History")
    expect(history.get_by_role("slider")).to_have_accessible_name("Step")
