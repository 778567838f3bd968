"""What a server that is left running needs: its bookmark, a quiet log, and nothing left in the temp folder."""

import asyncio
import signal
import sys
import time

import psutil
import pytest

from tests.server.running import start
from warassist.server.bookmark import bookmarked
from warassist.server.endpoint import Endpoint
from warassist.server.keys import Keyring
from warassist.widgets.session.polling import keep_doing


@pytest.fixture
def serving(tmp_path):
    for name in "spring", "autumn":
        (tmp_path / name).touch()
    keyring = Keyring(tmp_path / "state" / "keys", tmp_path)
    return lambda name, port=8866, resume=False: bookmarked(tmp_path, keyring, Endpoint(port=port), name, resume=resume)


def test_resume_opens_the_campaign_that_was_last_open_for_as_long_as_it_exists(serving, tmp_path):
    with serving("spring", resume=True) as folder:
        assert folder.current() == "spring"
        folder.make_current("autumn")
    with serving("") as folder:
        assert folder.current() == ""
    with serving("spring", resume=True) as folder:
        assert folder.current() == "autumn"
    (tmp_path / "autumn").unlink()
    with serving("", resume=True) as folder:
        assert folder.current() == ""


def test_two_servers_of_one_folder_keep_their_own_campaigns_and_leave_no_bookmark(serving, tmp_path):
    with serving("spring") as one, serving("autumn", port=8867) as other:
        assert (one.current(), other.current()) == ("spring", "autumn")
    assert list((tmp_path / "state").iterdir()) == []


def test_a_bookmark_that_has_been_deleted_is_made_again(serving):
    with serving("spring") as folder:
        folder.bookmark.unlink()
        assert folder.names() == []
        folder.make_current("autumn")
        assert folder.current() == "autumn"


def test_a_page_logs_a_lasting_fault_once(caplog):
    async def left_open():
        polls = iter(range(1_000, -1, -1))
        await keep_doing(lambda: 1 / 0, 0, lambda: next(polls), print)

    asyncio.run(left_open())
    assert len(caplog.records) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no such signals.")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT"])
def test_a_signal_that_is_sent_again_and_again_leaves_no_kernel_and_no_temp_folder(
    name, tmp_path, short_tmp_path, monkeypatch
):
    temp = short_tmp_path
    monkeypatch.setenv("TMPDIR", str(temp))
    # A server inherits a signal that is ignored, as it is for tests that are run in the background.
    before = signal.signal(number := signal.Signals[name], signal.default_int_handler)
    process = start(tmp_path, "serve").process
    signal.signal(number, before)
    while not (kernels := psutil.Process(process.pid).children()):
        time.sleep(0.01)
    assert list(temp.iterdir())
    while process.poll() is None:
        process.send_signal(number)
        time.sleep(0.005)
    process.communicate()
    assert (process.returncode, list(temp.iterdir())) == (0, [])
    assert not any(kernel.is_running() for kernel in kernels)
