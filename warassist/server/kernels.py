"""One page's kernel, and the filter on what passes between the two."""

import asyncio
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from warassist.server.batches import unbatched
from warassist.server.settings import Handshake

LAST_STEP_SECONDS = 5

_MOST_PARTS = 64
_STATE_TARGET = "jupyter.widget.control"
_FROM_PAGES = {"comm_msg", "comm_close", "comm_info_request", "kernel_info_request"}
_TO_PAGES = {"comm_open", "comm_msg", "comm_close", "status"}


def widget_message(frame: bytes) -> list[bytes] | None:
    """Return the parts of a page's frame, or None if it is malformed, or would run code or build a widget."""
    # jupyter_server trusts the frame's table of offsets, and a few bytes of nonsense there would cost gigabytes.
    count = int.from_bytes(frame[:8], "little")
    if count > _MOST_PARTS:
        return None
    offsets = [int.from_bytes(frame[8 * place : 8 * place + 8], "little") for place in range(1, count + 1)]
    if offsets != sorted(offsets):
        return None
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        channel, parts = deserialize_msg_from_ws_v1(frame)  # type: ignore[no-untyped-call]
        kind = json.loads(parts[0])["msg_type"]
        asks_for_state = kind == "comm_open" and json.loads(parts[3])["target_name"] == _STATE_TARGET
        if channel == "shell" and (kind in _FROM_PAGES or asks_for_state):
            return list(parts)
    return None


class Kernel:
    """A running kernel. Only widgets' messages pass to and from its page: no code in, and no traceback out."""

    def __init__(self, manager: Any) -> None:
        self._manager, self._session = manager, manager.session
        self._shell, self._iopub = manager.connect_shell(), manager.connect_iopub()
        self._shell.on_recv(self._replied)
        self._iopub.on_recv(self._published_batch)
        self._running: dict[str, asyncio.Future[None]] = {}
        self._subscribed = False
        self._to_page: Callable[[bytes], None] = lambda frame: None
        self._notify: Callable[[dict[str, str]], None] = lambda status: None

    @property
    def id(self) -> str:
        return str(self._manager.kernel_id)

    async def warm_up(self) -> None:
        """Load all that a page needs, and return once the kernel is idle or dead."""
        self._execute("from warassist.server import in_kernel; in_kernel.warm_up()")
        # What a kernel publishes before the subscription has reached it is lost.
        while not self._subscribed and await self.is_alive():
            await asyncio.wait([self._execute("")], timeout=0.5)
        await self._finish("")

    async def show(
        self, handshake: Handshake, to_page: Callable[[bytes], None], notify: Callable[[dict[str, str]], None]
    ) -> None:
        """Build the page's widgets, then pass the kernel's messages to `to_page` and its status to `notify`.

        The page asks for all its widgets at once, so it is not sent each one as it is built.
        """
        self._notify = notify
        await self._finish(f"in_kernel.show({handshake.model_dump_json()!r})")
        self._to_page = to_page

    def send(self, frame: bytes) -> None:
        """Pass a page's message on to the kernel, or drop it if no widget would have sent it."""
        if (parts := widget_message(frame)) and not self._shell.closed():
            self._session.send_raw(self._shell, parts)

    async def is_alive(self) -> bool:
        return bool(await self._manager.is_alive())

    async def disconnect(self, *, at_once: bool) -> None:
        """Close the sockets to the kernel. Unless `at_once`, first give it time to finish what it has been sent."""
        self._to_page = lambda frame: None
        if not at_once:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._finish(""), LAST_STEP_SECONDS)
        self._shell.close(linger=0)
        self._iopub.close(linger=0)

    def _execute(self, code: str) -> asyncio.Future[None]:
        """Send `code` to run, and return a future that is done once it has."""
        request = self._session.send(self._shell, "execute_request", {"code": code, "silent": True})
        return self._running.setdefault(request["header"]["msg_id"], asyncio.Future())

    async def _finish(self, code: str) -> None:
        """Run `code`, and return once it has finished or the kernel has gone."""
        done = self._execute(code)
        while not done.done() and not self._shell.closed() and await self.is_alive():
            await asyncio.wait([done], timeout=1)

    def _replied(self, message: list[bytes]) -> None:
        parts = self._parts(message)
        if json.loads(parts[0])["msg_type"] != "execute_reply":
            self._forward("shell", parts)

    def _published_batch(self, batch: list[bytes]) -> None:
        for message in unbatched(batch):
            self._published(message)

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
            self._notify(json.loads(parts[3])["data"].get("application/json", {}))
        elif kind in ("stream", "error"):
            content = json.loads(parts[3])
            print(content.get("text") or "\n".join(content["traceback"]), end="", file=sys.stderr, flush=True)

    def _parts(self, message: list[bytes]) -> list[bytes]:
        """Return a message's header, parent header, metadata and content, then any buffers."""
        return list(self._session.feed_identities(message)[1][1:])

    def _forward(self, channel: str, parts: list[bytes]) -> None:
        self._to_page(serialize_msg_to_ws_v1(parts, channel))  # type: ignore[no-untyped-call]
