"""The pages' kernels, and a few kept warm. One learns whose it is only when it is handed to a page."""

import asyncio
import json
import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from warassist.server.settings import Greeting

SPARES = 2
REFILL_SECONDS = 3
"""Starting a kernel takes a whole core, which the page that has just taken one needs first."""
LAST_STEP_SECONDS = 5

_FROM_PAGES = {"comm_open", "comm_msg", "comm_close", "comm_info_request", "kernel_info_request"}
_TO_PAGES = {"comm_open", "comm_msg", "comm_close", "status"}


class Kernel:
    """Only widgets' messages pass between it and its page: no code goes in, and no traceback comes out."""

    def __init__(self, manager: Any) -> None:
        self._manager, self._session = manager, manager.session
        self._shell, self._iopub = manager.connect_shell(), manager.connect_iopub()
        self._shell.on_recv(self._replied)
        self._iopub.on_recv(self._published)
        self._running: dict[str, asyncio.Future[None]] = {}
        self._subscribed = False
        self._to_page: Callable[[bytes], None] = lambda frame: None
        self._tell: Callable[[dict[str, str]], None] = lambda news: None

    @property
    def id(self) -> str:
        return str(self._manager.kernel_id)

    async def warm_up(self) -> None:
        self._execute("from warassist.server import visit; visit.warm_up()")
        # What a kernel publishes before the subscription has reached it is lost.
        while not self._subscribed and await self.is_alive():
            await asyncio.wait([self._execute("")], timeout=0.5)
        await self._finish("")

    async def show(
        self, greeting: Greeting, to_page: Callable[[bytes], None], tell: Callable[[dict[str, str]], None]
    ) -> None:
        """The page asks for all its widgets at once, so it is not sent each one as it is built."""
        self._tell = tell
        await self._finish(f"visit.show({greeting.model_dump_json()!r})")
        self._to_page = to_page

    def send(self, frame: bytes) -> None:
        channel, parts = deserialize_msg_from_ws_v1(frame)  # type: ignore[no-untyped-call]
        if channel == "shell" and json.loads(parts[0])["msg_type"] in _FROM_PAGES and not self._shell.closed():
            self._session.send_raw(self._shell, parts)

    async def is_alive(self) -> bool:
        return bool(await self._manager.is_alive())

    async def hang_up(self) -> None:
        """A step that was tapped just before the tab closed is saved first."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._finish(""), LAST_STEP_SECONDS)
        self._shell.close(linger=0)
        self._iopub.close(linger=0)

    def _execute(self, code: str) -> asyncio.Future[None]:
        request = self._session.send(self._shell, "execute_request", {"code": code, "silent": True})
        return self._running.setdefault(request["header"]["msg_id"], asyncio.Future())

    async def _finish(self, code: str) -> None:
        done = self._execute(code)
        while not done.done() and await self.is_alive():
            await asyncio.wait([done], timeout=1)

    def _replied(self, message: list[bytes]) -> None:
        parts = self._parts(message)
        if json.loads(parts[0])["msg_type"] != "execute_reply":
            self._forward("shell", parts)

    def _published(self, message: list[bytes]) -> None:
        self._subscribed = True
        parts = self._parts(message)
        kind = json.loads(parts[0])["msg_type"]
        if kind == "status" and (asked := json.loads(parts[1]).get("msg_id")) in self._running:
            if json.loads(parts[3])["execution_state"] == "idle":
                self._running.pop(asked).set_result(None)
        elif kind in _TO_PAGES:
            self._forward("iopub", parts)
        elif kind == "display_data":
            self._tell(json.loads(parts[3])["data"].get("application/json", {}))
        elif kind in ("stream", "error"):
            content = json.loads(parts[3])
            print(content.get("text") or "\n".join(content["traceback"]), end="", file=sys.stderr, flush=True)

    def _parts(self, message: list[bytes]) -> list[bytes]:
        """The header, the parent's header, the metadata, the content, and any buffers."""
        return list(self._session.feed_identities(message)[1][1:])

    def _forward(self, channel: str, parts: list[bytes]) -> None:
        self._to_page(serialize_msg_to_ws_v1(parts, channel))  # type: ignore[no-untyped-call]


class Stable:
    """Starts and stops kernels, through Voila's kernel manager."""

    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self._spares: deque[asyncio.Task[Kernel]] = deque()
        self._numbers = count(1)
        self._stopping = False
        # When a whole club scans at once, the first in should not have to wait for the last.
        self._starting = asyncio.Semaphore(os.cpu_count() or 2)

    def refill(self) -> None:
        while len(self._spares) < SPARES and not self._stopping:
            self._spares.append(asyncio.create_task(self._start()))

    async def take(self) -> Kernel:
        starting = self._spares.popleft() if self._spares else self._start()
        kernel = await starting
        if not await kernel.is_alive():
            await self.stop(kernel)
            kernel = await self._start()
        asyncio.get_running_loop().call_later(REFILL_SECONDS, self.refill)
        return kernel

    async def stop(self, kernel: Kernel) -> None:
        await kernel.hang_up()
        await self._manager.shutdown_kernel(kernel.id, now=True)

    async def stop_all(self) -> None:
        """They are not asked to finish, since one that is still starting would not answer. A step is atomic."""
        self._stopping = True
        for spare in self._spares:
            spare.cancel()
        await asyncio.gather(*self._spares, return_exceptions=True)
        # One that a closing tab is stopping at this very moment is gone by its turn.
        stops = (self._manager.shutdown_kernel(id, now=True) for id in self._manager.list_kernel_ids())
        await asyncio.gather(*stops, return_exceptions=True)

    async def _start(self) -> Kernel:
        async with self._starting:
            # Short ids, because they go into the paths of sockets, which macOS limits to 104 bytes.
            id = await self._manager.start_kernel(
                kernel_id=str(next(self._numbers)), kernel_name="warassist", cwd=self._manager.connection_dir
            )
            # That would read every message a second time, to cull idle kernels. The lobby frees ours.
            self._manager.stop_watching_activity(id)
            kernel = Kernel(self._manager.get_kernel(id))
            await kernel.warm_up()
            return kernel
