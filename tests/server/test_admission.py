"""Who gets a place and a kernel, and what a page may cost, with stand-ins for the kernels and the sockets."""

import asyncio
from itertools import count

import pytest

from tests.server.builders import a_server
from warassist.errors import Refused
from warassist.server import pool, relay
from warassist.server.admission import Admission, ServerFull
from warassist.server.keys import Holder
from warassist.server.settings import Handshake

MB = 1_000_000


class EchoKernel:
    alive = True

    def __init__(self, id):
        self.id = id

    async def show(self, handshake, to_page, notify):
        self.send = to_page

    async def is_alive(self):
        return self.alive

    async def disconnect(self, at_once):
        self.stopped_at_once = at_once


class FakePool(pool.KernelPool):
    """The real queue. Its kernels finish starting only while `starts` is set."""

    def __init__(self):
        super().__init__(manager=self)
        self._most_starting, self.ids = 2, count()
        self.running, self.started, self.starts, self.broken = {}, 0, asyncio.Event(), False
        self.starts.set()

    async def _start(self):
        self.started += 1
        await self.starts.wait()
        if self.broken:
            raise OSError("No memory")
        kernel = EchoKernel(next(self.ids))
        self.running[kernel.id] = kernel
        return kernel

    async def shutdown_kernel(self, id, now):
        del self.running[id]


class FakeSocket:
    def __init__(self):
        self.frames, self.closed, self.unsent = [], False, 0

    def send(self, message):
        if isinstance(message, bytes):
            self.frames.append(message)
        else:
            self.status = message

    def close(self):
        self.closed = True


class Club:
    def __init__(self, settings, runner):
        self.settings, self.pool, self._runner = settings, FakePool(), runner
        self.admission = Admission(settings, self.pool)

    def do(self, action=lambda: None):
        """Call `action` in the event loop, and let all that it sets off run."""

        async def do():
            result = action()
            for _ in range(50):
                await asyncio.sleep(0)
            return result

        return self._runner.run(do())

    def arrive(self, seat=None, **handshake):
        def arrive():
            if visit := self.admission.admit(Handshake(**handshake)):
                visit.connect(FakeSocket(), handshake.get("received", 0))
            return visit

        if seat:
            handshake["key"] = self.settings.keyring.key(Holder(seat))
        return self.do(arrive)

    def disconnect(self, visit, on_purpose=False):
        self.do(lambda: self.admission.disconnected(visit, on_purpose=on_purpose))

    def sweep(self):
        self.do(lambda: asyncio.create_task(self.admission.sweep()))

    def has(self, *visits):
        return [bool(self.admission.admit(Handshake(ticket=visit.ticket))) for visit in visits]


@pytest.fixture
def club(tmp_path, monkeypatch):
    """It has room for two pages besides the GM's, and keeps no spare kernels."""
    monkeypatch.setattr(pool, "SPARES", 0)
    with asyncio.Runner() as runner:
        yield Club(a_server(tmp_path, viewers=2), runner)


@pytest.fixture
def busy(club):
    """It has room for forty, and its kernels are slow to start."""
    club.settings.viewers = 40
    club.pool.starts.clear()
    return club


def test_spares_that_keep_dying_on_an_idle_server_are_replaced_and_never_pile_up(club, monkeypatch):
    monkeypatch.setattr(pool, "SPARES", 2)
    club.do(club.pool.refill)
    for _ in range(42):
        next(iter(club.pool.running.values())).alive = False
        club.sweep()
        assert [kernel.alive for kernel in club.pool.running.values()] == [True, True]
    assert club.pool.started == 44


def test_a_wrong_key_starts_no_kernel(club):
    with pytest.raises(Refused):
        club.arrive(key="wrong")
    assert club.pool.started == 0


def test_past_the_limit_a_keyless_page_waits_until_another_falls_asleep_and_the_gm_gets_in(club):
    first, _ = club.arrive(), club.arrive()
    with pytest.raises(ServerFull, match="at most 2"):
        club.arrive()
    assert club.arrive("gm").kernel
    club.disconnect(first)
    assert club.arrive().kernel
    assert len(club.pool.running) == 3
    assert club.has(first) == [False]


def test_a_player_takes_the_place_of_the_newest_keyless_page(club):
    tv, viewer = club.arrive(), club.arrive()
    assert club.has(club.arrive("Red"), tv, viewer) == [True, True, False]


def test_a_sleeping_player_outranks_every_keyless_page(club):
    red, viewer = club.arrive("Red"), club.arrive()
    club.disconnect(red)
    with pytest.raises(ServerFull):
        club.arrive()
    assert club.has(club.arrive("Blue"), red, viewer) == [True, True, False]


def test_one_players_many_tabs_keep_no_other_player_out(club):
    first, second = club.arrive("Red"), club.arrive("Red")
    assert club.has(club.arrive("Blue"), first, second) == [True, True, False]
    for seat in "Red", "Green":
        with pytest.raises(ServerFull):
            club.arrive(seat)


def test_a_players_only_page_gives_way_when_asleep_but_not_to_anyones_second_tab(club):
    red, blue = club.arrive("Red"), club.arrive("Blue")
    club.disconnect(red)
    with pytest.raises(ServerFull):
        club.arrive("Blue")
    assert club.has(club.arrive("Green"), red, blue) == [True, False, True]


@pytest.mark.parametrize("on_purpose", [True, False])
def test_thirty_visits_that_leave_at_once_cost_the_gm_no_wait_and_the_laptop_no_kernel(busy, on_purpose):
    for _ in range(30):
        busy.disconnect(busy.arrive(), on_purpose)
    gm = busy.arrive("gm")
    busy.do(busy.pool.starts.set)
    assert (gm.kernel.id, busy.pool.started) == (0, 1)


def test_the_queue_is_bounded_by_seat_and_serves_the_gm_then_players_then_the_rest_in_turn(busy):
    viewers = [busy.arrive() for _ in range(8)]
    with pytest.raises(ServerFull, match="Many pages are opening"):
        busy.arrive()
    red, gm = busy.arrive("Red"), busy.arrive("gm")
    assert busy.pool.started == 2
    busy.do(busy.pool.starts.set)
    assert [visit.kernel.id for visit in (gm, red, *viewers)] == list(range(10))
    assert busy.arrive().kernel


def test_a_kernel_that_cannot_start_ends_its_visit_and_is_not_retried_for_ever(club, monkeypatch):
    monkeypatch.setattr(pool, "SPARES", 2)
    club.pool.broken = True
    club.do(club.pool.refill)
    assert club.has(club.arrive()) == [False]
    assert club.pool.started == 3


def test_a_spare_that_has_died_is_not_handed_out(club, monkeypatch):
    monkeypatch.setattr(pool, "SPARES", 2)
    club.do(club.pool.refill)
    club.pool.running[0].alive = False
    assert (club.arrive().kernel.id, list(club.pool.running)) == (1, [1])


def test_a_closed_tab_may_finish_its_last_step_only_if_it_has_a_seat(club):
    for seat, at_once in ("Red", False), (None, True):
        club.disconnect(visit := club.arrive(seat), on_purpose=True)
        assert visit.kernel.stopped_at_once is at_once


def test_after_a_break_a_page_is_sent_just_what_it_missed_and_told_what_got_through(club):
    visit = club.arrive()
    old = visit.socket
    for frame in b"one", b"two", b"three":
        visit.to_kernel(frame)
    assert club.arrive(ticket=visit.ticket, received=1) is visit
    assert (visit.socket.frames, visit.socket.status["received"], old.closed) == ([b"two", b"three"], 3, True)


def test_a_long_sleep_or_a_dead_kernel_ends_a_visit(club, monkeypatch):
    asleep, awake = club.arrive(), club.arrive()
    socket = awake.socket
    club.disconnect(asleep)
    club.sweep()
    assert len(club.pool.running) == 2
    monkeypatch.setattr(relay, "RESUME_SECONDS", -1)
    club.sweep()
    assert list(club.pool.running.values()) == [awake.kernel]
    awake.kernel.alive = False
    club.sweep()
    assert (club.pool.running, socket.closed) == ({}, True)


@pytest.mark.parametrize(("seat", "megabytes"), [(None, 8), ("Red", 300), ("gm", 1000)])
def test_a_page_may_send_only_its_seats_share(club, seat, megabytes):
    visit, frame = club.arrive(seat), bytes(MB)
    visit.kernel.send = lambda frame: None
    for _ in range(megabytes):
        visit.to_kernel(frame)
    assert club.has(visit) == [True]
    club.do(lambda: visit.to_kernel(b""))
    assert club.has(visit) == [False]


@pytest.mark.parametrize(("seat", "megabytes"), [(None, 24), ("Red", 48), ("gm", 400)])
def test_a_page_may_leave_only_its_seats_share_unread(club, seat, megabytes):
    visit, frame = club.arrive(seat), bytes(MB - 1000)
    for round in 1, 2:
        for _ in range(megabytes):
            visit.kernel.send(frame)
        assert club.has(visit) == [True]
        if round == 1:
            visit.confirm(megabytes)
    club.do(lambda: visit.kernel.send(b""))
    assert (club.has(visit), club.pool.running) == ([False], {})


def test_confirming_what_is_still_queued_on_the_socket_does_not_lift_the_limit(club):
    visit = club.arrive()
    visit.socket.unsent = 24 * MB + 1
    club.do(lambda: visit.confirm(10**9))
    assert club.has(visit) == [False]
