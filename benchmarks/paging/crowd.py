"""Many viewers at once. Each speaks to the server as a browser does and keeps its widgets' state, but draws nothing."""

import asyncio
import json
import random
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any, Self

import psutil
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1
from paging.servers import PLAYERS, Server, key_for
from tornado.websocket import WebSocketClientConnection, websocket_connect

from warassist.campaign import OpenCampaign
from warassist.server.settings import ROOT_WIDGET
from warassist.simulation.bots import take_a_step

QUIET_SECONDS = 0.6
"""A step has reached everyone once no viewer has been sent anything for this long."""
BURST = 10
"""The last steps come without a pause, to see that pages which fall behind catch up."""


class Viewer:
    def __init__(self, seat: str, socket: WebSocketClientConnection) -> None:
        self.seat, self._socket, self._session = seat, socket, Session()
        self.widgets: dict[str, dict[str, Any]] = {}
        self.changed = asyncio.Event()
        self.changed_at = 0.0
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def arrive(cls, server: Server, seat: str, key: str | None) -> Self:
        socket = await websocket_connect(
            server.url.split("#")[0].replace("http", "ws") + "line", compression_options={}
        )
        await socket.write_message(json.dumps({"key": key, "phone": seat != "gm"}))
        viewer = cls(seat, socket)
        viewer._send("comm_open", comm_id="all", target_name="jupyter.widget.control", data={})
        viewer._send("comm_msg", comm_id="all", data={"method": "request_states"})
        await viewer.changed.wait()
        viewer._send("comm_msg", comm_id=ROOT_WIDGET, data={"method": "update", "state": {"_view_count": 1}})
        return viewer

    def leave(self) -> None:
        self._socket.close(1001)

    async def open_the_map(self) -> None:
        button = next(id for id, widget in self.widgets.items() if widget.get("description") == "Map")
        self._send("comm_msg", comm_id=button, data={"method": "custom", "content": {"event": "click"}})
        while not any("crs" in widget for widget in self.widgets.values()):
            self.changed.clear()
            await self.changed.wait()

    def essentials(self) -> list[str]:
        """The map's layers, who is awaited, and the standings."""
        drawn = (each.get("url") or each.get("data") or each.get("value") for each in self.widgets.values())
        marks = "data:image", "'pane': 'fills'", "wa-waiting", "wa-rank", "wa-status"
        return sorted(text for text in map(str, drawn) if any(mark in text for mark in marks))

    def _send(self, kind: str, **content: object) -> None:
        message = self._session.msg(kind, content, metadata={"version": "1.0.0"})
        self._socket.write_message(serialize_msg_to_ws_v1(message, "shell", self._session.pack), binary=True)

    async def _listen(self) -> None:
        received = 0
        while frame := await self._socket.read_message():
            if isinstance(frame, str):
                continue
            if (received := received + 1) % 200 == 0:
                self._socket.write_message(str(received))
            header, _, _, content, *_ = deserialize_msg_from_ws_v1(frame)[1]
            self._apply(json.loads(header)["msg_type"], json.loads(content))

    def _apply(self, kind: str, content: dict[str, Any]) -> None:
        sent = content.get("data", {})
        if "states" in sent:
            self.widgets = {id: each["state"] for id, each in sent["states"].items()}
        elif kind == "comm_close":
            self.widgets.pop(content["comm_id"], None)
        elif "state" in sent and self.widgets:
            self.widgets.setdefault(content["comm_id"], {}).update(sent["state"])
        else:
            return
        self.changed_at = time.perf_counter()
        self.changed.set()


@dataclass(frozen=True)
class Evening:
    delays: list[float]
    """For each step, the seconds until the last page showed it."""
    left_behind: int
    megabytes_each: float
    """The server and all its kernels, spare ones included, shared among the viewers."""


async def evening(server: Server, file: Path, campaign: OpenCampaign, viewers: int, steps: int) -> Evening:
    """One viewer is the GM's laptop. The rest are the players' and the public's phones, half of them on the map."""
    seats = ["gm", *islice(cycle([*PLAYERS, "public"]), viewers - 1)]
    crowd = await _gather(server, file, campaign, seats)
    with_map = crowd[1::2]
    await asyncio.gather(*(each.open_the_map() for each in with_map))
    await asyncio.to_thread(server.settle)
    rng = random.Random(2)
    delays = [await _step(campaign, rng, crowd) for _ in range(steps - BURST)]
    for _ in range(BURST - 1):
        _play(campaign, rng)
    await _step(campaign, rng, crowd)
    megabytes = sum(_megabytes(each, "pss") for each in (server.process, *server.process.children()))
    newcomers = await _gather(server, file, campaign, list(dict.fromkeys(seats)))
    truth = {each.seat: each.essentials() for each in newcomers}
    await asyncio.gather(*(each.open_the_map() for each in newcomers[1:]))
    await _quiet(newcomers, time.perf_counter())
    truth_with_map = {each.seat: each.essentials() for each in newcomers}
    assert all(truth.values())
    left_behind = sum(each.essentials() != (truth_with_map if each in with_map else truth)[each.seat] for each in crowd)
    for each in (*crowd, *newcomers):
        each.leave()
    return Evening(delays, left_behind, megabytes / viewers)


async def growth(server: Server, file: Path, campaign: OpenCampaign, steps: int) -> tuple[float, float]:
    """The GM's kernel, which rebuilds the most: its own megabytes after a tenth of the steps, and after them all."""
    crowd, rng, sizes = await _gather(server, file, campaign, ["gm"]), random.Random(3), []
    for number in range(1, steps + 1):
        crowd[0].changed.clear()
        _play(campaign, rng)
        with suppress(TimeoutError):
            await asyncio.wait_for(crowd[0].changed.wait(), QUIET_SECONDS)
        if number in (steps // 10, steps):
            await _quiet(crowd, time.perf_counter())
            kernel = max(server.process.children(), key=lambda kernel: sum(kernel.cpu_times()[:2]))
            sizes.append(_megabytes(kernel, "uss"))
    crowd[0].leave()
    return sizes[0], sizes[1]


async def _gather(server: Server, file: Path, campaign: OpenCampaign, seats: Sequence[str]) -> list[Viewer]:
    return await asyncio.gather(*(Viewer.arrive(server, seat, key_for(seat, file, campaign)) for seat in seats))


async def _step(campaign: OpenCampaign, rng: random.Random, crowd: Sequence[Viewer]) -> float:
    """Take a step, and return the seconds until the last change that it makes to any page has arrived."""
    _play(campaign, rng)
    saved_at = time.perf_counter()
    return await _quiet(crowd, saved_at) - saved_at


async def _quiet(crowd: Sequence[Viewer], since: float) -> float:
    """Wait until nothing more is being sent, and return when the last change arrived."""
    while True:
        last = max(since, *(each.changed_at for each in crowd))
        if (wait := last + QUIET_SECONDS - time.perf_counter()) <= 0:
            return last
        await asyncio.sleep(wait)


def _play(campaign: OpenCampaign, rng: random.Random) -> None:
    """Where the bots finish the campaign too soon, its ending is undone and played again."""
    for _ in range(30 if campaign.state.verdict else 0):
        campaign.undo()
    take_a_step(campaign, rng)


def _megabytes(process: psutil.Process, kind: str) -> float:
    """Only Linux reports PSS. Elsewhere RSS stands in, which is larger."""
    memory = process.memory_full_info()
    return float(getattr(memory, kind, memory.rss)) / 1e6
