"""Voila, set up to serve one notebook on loopback."""

import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from tornado.web import GZipContentEncoding
from traitlets.config import Config
from voila.app import Voila

from warassist.errors import BadInput
from warassist.server.settings import Settings

LOOPBACK = "127.0.0.1"
FIRST_PORT = 8866
PORTS_TRIED = 50
ABANDONED_KERNEL_SECONDS = 300

_JUPYTER = Path(__file__).parent / "jupyter"


class _Server(Voila):
    ports: range
    settings: Settings

    def init_settings(self) -> dict[str, object]:
        return {
            **super().init_settings(),
            # Refuses any other Host header, so that a web page cannot reach the server by rebinding its name.
            "allow_remote_access": False,
            # Tornado warns at every visit unless this is within its 30-second ping interval.
            "ws_ping_timeout": 30_000,
            # Well past the limit on an army list, so that too large a file is refused and not just dropped.
            "websocket_max_message_size": 100_000_000,
        }

    def listen(self) -> None:
        self.app.add_transform(GZipContentEncoding)
        self.ioloop = IOLoop.current()
        try:
            public = f"http://{LOOPBACK}:{self._bind()}/"
            gm = f"{public}?key={self.settings.gm_key}"
            print(f"GM: {gm}\nPublic: {public}\nPress Ctrl+C to stop. Every step is saved as it happens.", flush=True)
            if self.open_browser:
                threading.Thread(target=webbrowser.open, args=[gm], daemon=True).start()
            with suppress(KeyboardInterrupt):
                self.ioloop.start()
        finally:
            self.stop()

    def _bind(self) -> int:
        for port in self.ports:
            try:
                sockets = bind_sockets(port, LOOPBACK)
            except OSError as error:
                cause = error.strerror
            else:
                HTTPServer(self.app).add_sockets(sockets)
                return int(sockets[0].getsockname()[1])
        raise BadInput(f"Cannot listen on port {self.ports[0]}: {cause}. Pick another with --port.")


def run(settings: Settings, *, port: int | None, open_browser: bool) -> None:
    if port is not None and port not in range(65_536):
        raise BadInput("A port is a number from 1 to 65535, or 0 for any free one.")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [str(_JUPYTER), os.environ.get("JUPYTER_PATH")]))
    config = Config(
        Voila={"open_browser": open_browser, "log_level": "ERROR", "config_file_paths": []},
        VoilaConfiguration={
            "template": "warassist",
            "theme": "dark",
            "file_denylist": [".*"],
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
        },
        MappingKernelManager={"cull_idle_timeout": ABANDONED_KERNEL_SECONDS, "cull_interval": 60},
    )
    server = _Server.instance(config=config)
    server.settings = settings
    server.ports = range(FIRST_PORT, FIRST_PORT + PORTS_TRIED) if port is None else range(port, port + 1)
    server.initialize([str(_JUPYTER / "dashboard.ipynb")])
    server.start()
