"""The server's process: Voila's application and kernel manager, with our own routes."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop, PeriodicCallback
from traitlets.config import Config
from voila.app import Voila

from warassist.server.admission import Admission
from warassist.server.discord_sender import DiscordSender
from warassist.server.frontend import frontend
from warassist.server.handlers import AssetHandler, KernelModelHandler, PageHandler, SocketHandler
from warassist.server.keys import Holder
from warassist.server.limits import HANDSHAKE_BYTES
from warassist.server.links import keyed
from warassist.server.pool import KernelPool
from warassist.server.publishing.supervisor import Supervisor
from warassist.server.publishing.switches import Switches
from warassist.server.settings import Settings

_JUPYTER = Path(__file__).parent / "jupyter"
_FILES_PER_VIEWER = 32
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_STOP_SECONDS = 20


class _Server(Voila):
    """Voila, listening on `sockets` that are already bound."""

    sockets: list[socket.socket]
    settings: Settings

    def init_settings(self) -> dict[str, object]:
        # Voila has just made this for all the kernels to share, but each has a folder of its own.
        Path(self.connection_dir).rmdir()
        return {
            **super().init_settings(),
            "endpoint": self.settings.endpoint,
            # A phone that has gone to sleep says nothing, so ask.
            "websocket_ping_interval": 30,
            # Each socket's limit is raised to its seat's once it has been admitted.
            "websocket_max_message_size": HANDSHAKE_BYTES,
        }

    def init_handlers(self) -> list[tuple[object, ...]]:
        """Return our routes. Voila's would start a kernel for any request, and admit whoever knows a kernel's id."""
        self._pool = KernelPool(self.kernel_manager)
        self._admission = Admission(self.settings, self._pool)
        files = frontend(self)
        return [
            ("/", PageHandler, {"page": files.page}),
            ("/assets/(.*)", AssetHandler, {"assets": files.assets}),
            ("/api/kernels/page", KernelModelHandler),
            ("/line", SocketHandler, {"admission": self._admission}),
        ]

    def listen(self) -> None:
        self.ioloop = IOLoop.current()
        self._loop = asyncio.get_event_loop()
        for each in _STOP_SIGNALS:
            # Under nohup, a hang-up is meant to be ignored.
            if signal.getsignal(each) != signal.SIG_IGN:
                signal.signal(each, self._stop_soon)
        # No route takes a body, and Tornado would otherwise read up to 100 MB of one before refusing it.
        server = HTTPServer(self.app, max_body_size=HANDSHAKE_BYTES)
        publishing = Supervisor(Switches(self.settings.keyring))
        try:
            server.add_sockets(self.sockets)
            self.ioloop.add_callback(self._pool.refill)
            PeriodicCallback(self._admission.sweep, 1_000).start()
            PeriodicCallback(publishing.check, 1_000).start()
            DiscordSender(self.settings.keyring).start()
            self._announce()
            self.ioloop.start()
        finally:
            server.stop()
            publishing.stop()
            self.stop()

    def stop(self) -> None:
        self.ioloop.run_sync(self._pool.stop_all, timeout=_STOP_SECONDS)

    def _stop_soon(self, *signal_and_frame: object) -> None:
        """End the event loop. Further signals are ignored, since they would cut the clearing up short."""
        for each in _STOP_SIGNALS:
            signal.signal(each, signal.SIG_IGN)
        self._loop.call_soon_threadsafe(self.ioloop.stop)

    def _announce(self) -> None:
        """Print the GM's and the public link, and open the GM's in a browser if asked to."""
        endpoint, keyring = self.settings.endpoint, self.settings.keyring
        gm = keyed(endpoint.local, keyring.key(Holder()) or keyring.reissue(Holder()))
        public, *others = endpoint.shared() or [endpoint.local]
        lines = [f"GM: {gm}", f"Public: {public}", *(f"Or, on another network: {each}" for each in others)]
        if endpoint.shared():
            lines.append("Tap Share on the GM's page for each player's link and code.")
        elif endpoint.share:
            lines.append("This computer is on no network yet. Join the players' Wi-Fi, then tap Share.")
        print(*lines, "Press Ctrl+C to stop. Every step is saved as it happens.", sep="\n", flush=True)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[gm], daemon=True).start()


def run(settings: Settings, sockets: list[socket.socket], *, open_browser: bool) -> None:
    """Serve on `sockets` until interrupted, then stop every kernel."""
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(_JUPYTER), os.environ.get("JUPYTER_PATH")]))
    _allow_open_files(256 + _FILES_PER_VIEWER * settings.viewers)
    logging.getLogger("tornado.access").setLevel(logging.ERROR)
    config = Config(
        Voila={"open_browser": open_browser, "log_level": "ERROR", "config_file_paths": []},
        # Sockets in a private folder cannot be listened to by the computer's other users. Windows has only TCP.
        KernelManager={"transport": "tcp" if sys.platform == "win32" else "ipc", "autorestart": False},
    )
    server = _Server.instance(config=config)
    server.settings, server.sockets = settings, sockets
    server.initialize([str(_JUPYTER)])
    # Voila's own handler fails until there is an event loop, and until then there is nothing to clear up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server.start()


def _allow_open_files(wanted: int) -> None:
    """Raise the limit on open files to `wanted`. macOS starts at 256, which a dozen kernels use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
