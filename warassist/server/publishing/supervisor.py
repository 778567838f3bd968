"""Running the publishing process for as long as any campaign's switch is on."""

import os
import subprocess
import sys
import time
from contextlib import suppress

from warassist.errors import WarassistError
from warassist.server.publishing.switches import Switches

RESTART_SECONDS = 30
"""The least time between two starts of a process that keeps dying."""

_STOP_SECONDS = 3


class Supervisor:
    """Starts the worker when it is wanted or has died, and stops it when it is not."""

    def __init__(self, switches: Switches) -> None:
        self._switches = switches
        self._process: subprocess.Popen[bytes] | None = None
        self._restart_at = 0.0

    def check(self) -> None:
        """Call this every second or so. It waits for nothing."""
        try:
            wanted = bool(self._switches.jobs())
        except WarassistError:
            return
        if self._process and self._process.poll() is None:
            if not wanted:
                self._process.terminate()
                self._restart_at = 0.0
        elif wanted and time.monotonic() >= self._restart_at:
            self._restart_at = time.monotonic() + RESTART_SECONDS
            # -P keeps it from importing any file that lies among the campaigns. Ctrl+C is for the server alone.
            command = [sys.executable, "-P", "-m", "warassist.server.publishing.worker", str(os.getpid())]
            self._process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_STOP_SECONDS)
            self._process.kill()
