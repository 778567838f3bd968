"""What the real server answers, on loopback."""

import asyncio
import json
from http.client import HTTPConnection

import pytest
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from tests.campaigns import a_campaign
from tests.server.running import start


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    a_campaign().journal.save_as(folder / "war.warassist")
    (folder / "map.png").write_bytes(b"a picture")
    return folder


@pytest.fixture(scope="module")
def server(folder):
    server = start(folder, "serve", "war.warassist")
    yield server
    server.stop()


def get(server, route, **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", route, headers=headers)
    response = connection.getresponse()
    return response.status, response.read()


@pytest.mark.parametrize("prefix", ["/", "/files/", "/voila/files/", "/api/contents/", "/assets/", "/assets/../"])
def test_no_file_can_be_fetched(server, prefix):
    assert {get(server, prefix + name)[0] for name in ("war.warassist", "map.png", "keys")} == {404}


def test_the_page_is_the_same_for_everyone_and_only_under_the_servers_own_name(server):
    status, page = get(server, "/")
    assert status == 200
    assert server.gm.partition("#key=")[2].encode() not in page
    assert get(server, "/api/kernels")[0] == 404
    assert get(server, "/", Host="other.example.org")[0] == 403


def test_a_page_of_another_site_gets_no_line(server):
    async def connect():
        headers = {"Origin": "https://other.example.org"}
        await websocket_connect(HTTPRequest(f"ws://127.0.0.1:{server.port}/line", headers=headers))

    with pytest.raises(HTTPClientError, match="403"):
        asyncio.run(connect())


def test_a_page_cannot_run_code_in_its_kernel(server, folder):
    async def ask():
        line, session = await websocket_connect(f"ws://127.0.0.1:{server.port}/line"), Session()
        line.write_message(json.dumps({}))
        code = {"code": f"open({str(folder / 'ran')!r}, 'w')", "silent": True}
        for message in session.msg("execute_request", code), session.msg("kernel_info_request"):
            line.write_message(serialize_msg_to_ws_v1(message, "shell", session.pack), binary=True)
        while "kernel_info_reply" not in str(frame := await line.read_message()):
            assert frame
        line.close(1001)

    asyncio.run(asyncio.wait_for(ask(), 60))
    assert not (folder / "ran").exists()
