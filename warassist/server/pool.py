"""Starting and stopping kernels, with a few kept warm and a queue for when there are none."""

import asyncio
import os
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from warassist.server.kernels import Kernel

SPARES = 2
REFILL_SECONDS = 3
"""Starting a kernel takes a whole core, which the page that has just taken one needs first."""
START_SECONDS = 180
"""A kernel that has not answered by then never will."""

_MARKER = "starting"
"""A file among a kernel's own which, unlike those, it would not make again if they were deleted."""
_WORKING_FOLDER = Path(__file__).parent / "jupyter"
"""Python imports from a kernel's working folder, so it must hold no user's files, and nothing may delete it."""


class _FilesDeleted(Exception):
    """A kernel's files were deleted while it was starting, so it may never be reached."""


@dataclass(frozen=True)
class _Request:
    priority: int
    kernel: asyncio.Future[Kernel]


class KernelPool:
    """Hands out kernels. A kernel is not started for any one page: it goes to the most urgent request once ready."""

    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self._spares: deque[Kernel] = deque()
        self._requests: list[_Request] = []
        self._starting: set[asyncio.Task[Kernel]] = set()
        self._numbers = count(1)
        self._refilling = self._stopping = False
        # When a whole club scans at once, the first in should not have to wait for the last.
        self._most_starting = min(os.cpu_count() or 2, 4)

    def refill(self) -> None:
        """Start kernels until `SPARES` are warm."""
        self._refilling = True
        self._dispatch()

    async def take(self, priority: int) -> Kernel:
        """Return a live kernel. Higher priorities are served first, and cancelling gives up the place in the queue."""
        while True:
            request = _Request(priority, asyncio.Future())
            self._requests.append(request)
            self._refilling = False
            self._dispatch()
            try:
                kernel = await request.kernel
            except asyncio.CancelledError:
                if not request.kernel.cancelled() and not request.kernel.exception():
                    self._spares.append(request.kernel.result())
                    self._dispatch()
                raise
            finally:
                asyncio.get_running_loop().call_later(REFILL_SECONDS, self.refill)
            if await kernel.is_alive():
                return kernel
            await asyncio.shield(self.stop(kernel, at_once=True))

    async def replace_dead_spares(self) -> None:
        """Start others in place of the spares that have died, as one may when memory runs short."""
        for kernel in list(self._spares):
            if not await kernel.is_alive() and kernel in self._spares and not self._stopping:
                self._spares.remove(kernel)
                await self.stop(kernel, at_once=True)
                self._dispatch()

    async def stop(self, kernel: Kernel, *, at_once: bool) -> None:
        """Shut `kernel` down. Unless `at_once`, a step that was tapped just before the tab closed is saved first."""
        await kernel.disconnect(at_once=at_once)
        await self._manager.shutdown_kernel(kernel.id, now=True)

    async def stop_all(self) -> None:
        """Kill every kernel without waiting, since one that is still starting would not answer. A step is atomic."""
        self._stopping = True
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*self._starting, return_exceptions=True)
        # One that a closing tab is stopping at this very moment is gone by its turn.
        stops = (self._manager.shutdown_kernel(id, now=True) for id in self._manager.list_kernel_ids())
        await asyncio.gather(*stops, return_exceptions=True)

    def _dispatch(self) -> None:
        """Hand the spares to the queue, and start as many kernels as are still wanted."""
        while self._spares and (request := self._most_urgent()):
            request.kernel.set_result(self._spares.popleft())
        self._requests = [request for request in self._requests if not request.kernel.done()]
        wanted = len(self._requests) + (SPARES if self._refilling else 0) - len(self._spares)
        while len(self._starting) < min(wanted, self._most_starting) and not self._stopping:
            task = asyncio.create_task(self._start())
            self._starting.add(task)
            task.add_done_callback(self._started)

    def _most_urgent(self) -> _Request | None:
        waiting = (request for request in self._requests if not request.kernel.done())
        return max(waiting, key=lambda request: request.priority, default=None)

    def _started(self, task: asyncio.Task[Kernel]) -> None:
        self._starting.discard(task)
        if task.cancelled():
            return
        if error := task.exception():
            # Starting another spare would only fail again, so that waits for the next page.
            self._refilling = False
            if request := self._most_urgent():
                request.kernel.set_exception(error)
        else:
            self._spares.append(task.result())
        self._dispatch()

    async def _start(self) -> Kernel:
        """Return a warm kernel. Its files go as soon as it is connected, so a temp-folder cleaner has none to take."""
        while True:
            with suppress(_FilesDeleted), TemporaryDirectory(prefix="warassist-", ignore_cleanup_errors=True) as files:
                launch = asyncio.create_task(self._launch(files))
                try:
                    kernel = await asyncio.shield(launch)
                    await asyncio.wait_for(_warm_up(kernel, Path(files)), START_SECONDS)
                except BaseException:
                    # Left running, it would make its folder again.
                    with suppress(Exception):
                        await self.stop(await launch, at_once=True)
                    raise
                return kernel

    async def _launch(self, files: str) -> Kernel:
        try:
            Path(files, _MARKER).touch()
            self._manager.connection_dir = files
            id = await self._manager.start_kernel(
                # Short ids, because they go into the paths of sockets, which macOS limits to 104 bytes.
                kernel_id=str(next(self._numbers)),
                kernel_name="warassist",
                cwd=str(_WORKING_FOLDER),
                # It runs none of the user's own IPython start-up files. With one page to each, it need echo nothing.
                env={**os.environ, "IPYTHONDIR": files, "JUPYTER_WIDGETS_ECHO": "0"},
            )
        except FileNotFoundError:
            if Path(files, _MARKER).exists():
                raise
            # The manager forgets a kernel that fails to launch, even once its process is running.
            _kill_children_using(files)
            raise _FilesDeleted from None
        # That would read every message a second time, to cull idle kernels. We free our own.
        self._manager.stop_watching_activity(id)
        return Kernel(self._manager.get_kernel(id))


async def _warm_up(kernel: Kernel, files: Path) -> None:
    warming = asyncio.create_task(kernel.warm_up())
    try:
        while not warming.done():
            await asyncio.wait([warming], timeout=1)
            if not (files / _MARKER).exists():
                raise _FilesDeleted
    finally:
        warming.cancel()
    warming.result()
    if not await kernel.is_alive():
        raise RuntimeError("A kernel died while it was starting.")


def _kill_children_using(files: str) -> None:
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if any(word.startswith(files) for word in child.cmdline()):
                child.kill()
