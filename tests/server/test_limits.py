"""The limits on bytes, against the real server on loopback."""

import asyncio
import json
import struct
from http.client import HTTPConnection

import psutil
import pytest
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from tornado.websocket import WebSocketClosedError, websocket_connect

from tests.campaigns import a_campaign
from tests.server.running import start
from warassist.server.kernels import widget_message
from warassist.server.keys import Holder, Keyring

MB = 1_000_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("limits")


@pytest.fixture(scope="module")
def server(folder):
    a_campaign().journal.save_as(folder / "war.warassist")
    server = start(folder, "serve", "war.warassist")
    yield server
    server.stop()


def frame(kind, **content):
    session = Session()
    return serialize_msg_to_ws_v1(session.msg(kind, content, metadata={"version": "1.0.0"}), "shell", session.pack)


async def connect(server, handshake, **options):
    socket = await websocket_connect(f"ws://127.0.0.1:{server.port}/line", **options)
    await socket.write_message(json.dumps(handshake))
    return socket, json.loads(await socket.read_message() or "null")


def run(journey):
    return asyncio.run(asyncio.wait_for(journey, 90))


@pytest.mark.parametrize("compression", [None, {}])
@pytest.mark.parametrize(
    ("seat", "size", "taken"),
    [(None, MB, True), (None, 2 * MB, False), ("Red", 12 * MB, True), ("Red", 31 * MB, False), ("gm", 31 * MB, True)],
)
def test_the_largest_message_goes_by_seat_whether_or_not_it_is_compressed(
    server, folder, seat, size, taken, compression
):
    async def send():
        key = seat and Keyring(folder / "keys", folder.resolve()).key(Holder(seat))
        socket, _ = await connect(server, {"key": key}, compression_options=compression)
        try:
            await socket.write_message(bytes(size), binary=True)
            await socket.write_message("0")
        except WebSocketClosedError:
            return False
        while (news := await socket.read_message()) and not json.loads(news)["received"]:
            pass
        socket.close(1001)
        return bool(news)

    assert run(send()) == taken


def test_a_socket_that_has_not_been_admitted_may_send_little_and_no_route_takes_a_body(server):
    assert run(connect(server, {"padding": " " * 40_000}))[1] is None
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("POST", "/", headers={"Content-Length": str(MB)})
    assert connection.getresponse().status == 400


@pytest.mark.parametrize("confirms", [False, True])
def test_a_page_that_asks_for_state_and_never_reads_it_is_cut_off_before_the_server_grows(server, confirms):
    process = psutil.Process(server.process.pid)

    async def ask():
        socket, news = await connect(server, {})
        sizes = [process.memory_info().rss]
        await socket.write_message(frame("comm_open", comm_id="all", target_name="jupyter.widget.control"), True)
        with pytest.raises(WebSocketClosedError):  # noqa: PT012
            for _ in range(7_000):
                await socket.write_message(frame("comm_msg", comm_id="all", data={"method": "request_states"}), True)
                await socket.write_message(str(10**9 if confirms else 0))
                await asyncio.sleep(0.005)
                sizes.append(process.memory_info().rss)
        assert (await connect(server, {"ticket": news["ticket"]}))[1] == {"ended": True}
        return max(sizes) - sizes[0]

    assert run(ask()) < 80 * MB


@pytest.mark.parametrize(
    "nonsense",
    [
        b"",
        b"\xff" * 8,
        struct.pack("<7Q", 6, 56, 61, 0, 99, 0, 99) + b"shell",
        frame("execute_request", code="1"),
        frame("comm_open", comm_id="new", target_name="jupyter.widget"),
        frame("comm_open"),
    ],
    ids=["empty", "endless offsets", "overlapping parts", "code", "a new widget", "no target"],
)
def test_only_what_a_widget_would_send_reaches_a_kernel(nonsense):
    assert widget_message(frame("comm_msg", comm_id="page"))
    assert widget_message(nonsense) is None
