import asyncio

import pytest

from tests.server.builders import a_server
from warassist.errors import Refused
from warassist.server import lobby
from warassist.server.keys import Holder
from warassist.server.lobby import Full, Lobby
from warassist.server.settings import Greeting


class Parrot:
    """A kernel that says back what it is sent."""

    alive = True

    async def show(self, greeting, to_page, tell):
        self.send = to_page

    async def is_alive(self):
        return self.alive


class Stable:
    def __init__(self):
        self.running = []

    async def take(self):
        self.running.append(Parrot())
        return self.running[-1]

    async def stop(self, kernel):
        self.running.remove(kernel)


class Line:
    def __init__(self):
        self.frames, self.closed = [], False

    def say(self, message):
        if isinstance(message, bytes):
            self.frames.append(message)
        else:
            self.news = message

    def close(self):
        self.closed = True


class Club:
    """A lobby for two viewers, in a loop of its own."""

    def __init__(self, tmp_path):
        self.settings, self.stable = a_server(tmp_path, viewers=2), Stable()
        self.lobby = Lobby(self.settings, self.stable)

    def arrive(self, **greeting):
        async def arrive():
            if visit := self.lobby.admit(Greeting(**greeting)):
                visit.connect(Line(), greeting.get("heard", 0))
            await asyncio.sleep(0)
            return visit

        return asyncio.run(arrive())

    def sweep(self):
        async def sweep():
            await self.lobby.sweep()
            await asyncio.sleep(0)

        asyncio.run(sweep())


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path)


def test_a_wrong_key_starts_no_kernel(club):
    with pytest.raises(Refused):
        club.arrive(key="wrong")
    assert not club.stable.running


def test_past_the_limit_only_the_gm_gets_in_until_a_page_falls_asleep(club):
    first, _ = club.arrive(), club.arrive()
    with pytest.raises(Full, match="at most 2"):
        club.arrive()
    assert club.arrive(key=club.settings.keyring.key(Holder())).seat == "gm"
    first.line = None
    assert club.arrive()
    assert len(club.stable.running) == 3
    assert club.arrive(ticket=first.ticket) is None


def test_after_a_break_a_page_is_sent_just_what_it_missed_and_told_what_got_through(club):
    visit = club.arrive()
    old = visit.line
    for frame in b"one", b"two", b"three":
        visit.to_kernel(frame)
    assert club.arrive(ticket=visit.ticket, heard=1) is visit
    assert (visit.line.frames, visit.line.news["heard"], old.closed) == ([b"two", b"three"], 3, True)


def test_a_long_sleep_or_a_dead_kernel_ends_a_visit(club, monkeypatch):
    asleep, awake = club.arrive(), club.arrive()
    asleep.line = None
    club.sweep()
    assert len(club.stable.running) == 2
    monkeypatch.setattr(lobby, "ASLEEP_SECONDS", -1)
    club.sweep()
    assert club.stable.running == [awake.kernel]
    awake.kernel.alive = False
    club.sweep()
    assert (club.stable.running, awake.line.closed) == ([], True)
