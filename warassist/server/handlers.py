"""The server's routes: the page, its scripts, and its websocket. No other file has an address."""

import asyncio
import gzip
import json
import mimetypes
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from warassist.errors import WarassistError
from warassist.server.admission import Admission, ServerFull
from warassist.server.endpoint import Endpoint
from warassist.server.frontend import Asset
from warassist.server.limits import MESSAGE_OVERHEAD
from warassist.server.patches.websockets import abort, set_max_message_size
from warassist.server.relay import Visit
from warassist.server.settings import Handshake

HANDSHAKE_SECONDS = 30
"""How long a socket may stay open without saying who it is."""

_QUICK_TO_SEND = 100_000
_LEFT = 1000, 1001
"""The codes with which a browser closes a socket on purpose."""
# Windows takes these from its registry, where other programs are known to change them.
_TYPES = {".js": "text/javascript", ".css": "text/css"}


class _Handler(RequestHandler):
    """Sets the security headers, and refuses a request that is addressed to another host name."""

    def set_default_headers(self) -> None:
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "SAMEORIGIN")
        self.set_header("X-Robots-Tag", "noindex")

    def prepare(self) -> None:
        endpoint: Endpoint = self.settings["endpoint"]
        if not endpoint.answers_to(self.request.host_name):
            self.set_status(403)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish("warassist does not answer to this name. Behind a proxy, start it with --url.")


class PageHandler(_Handler):
    """Serves one page to every seat. A key follows the # of a link, so it is in no request, log or Referer."""

    def initialize(self, page: str) -> None:
        self._page = page

    def get(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.write(self._page)

    head = get


class AssetHandler(_Handler):
    """Serves Voila's and the widgets' scripts. Addresses change with versions, so a phone fetches each once."""

    def initialize(self, assets: Mapping[str, Asset]) -> None:
        self._assets = assets

    def get(self, name: str) -> None:
        if not (asset := self._assets.get(name)):
            raise HTTPError(404)
        self.set_header("Content-Type", _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_packed(asset))
        else:
            self.write(asset())

    def compute_etag(self) -> None:
        return None


@cache
def _packed(asset: Asset) -> bytes:
    return gzip.compress(asset(), 6)


class KernelModelHandler(_Handler):
    """Answers Voila's request for its kernel's details. Every page gets the same made-up id, which opens nothing."""

    def get(self) -> None:
        self.write({"id": "page", "name": "warassist"})


class SocketHandler(_Handler, WebSocketHandler):
    """A page's websocket, whose other end is page/socket.js.

    The page sends a `Handshake`, then heartbeats as text and its kernel's messages as bytes.
    """

    def initialize(self, admission: Admission) -> None:
        self._admission = admission
        self._visit: Visit | None = None
        self._closing = False
        self.unsent = 0

    def open(self, *args: str, **kwargs: str) -> None:
        asyncio.get_running_loop().call_later(HANDSHAKE_SECONDS, self._close_unless_admitted)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1}

    def on_message(self, message: str | bytes) -> None:
        if self._closing:
            return
        try:
            if not self._visit:
                self._admit(Handshake.model_validate_json(message))
            elif isinstance(message, bytes):
                self._visit.to_kernel(message)
            else:
                self._visit.confirm(int(message))
        except (ValueError, LookupError, TypeError):
            self.close()

    def on_close(self) -> None:
        if self._visit and self._visit.socket is self:
            self._admission.disconnected(self._visit, on_purpose=self.close_code in _LEFT)

    def send(self, message: bytes | dict[str, Any]) -> None:
        """Queue a message for the page, counting it as `unsent` until the network has taken it."""
        payload = message if isinstance(message, bytes) else json.dumps(message)
        size = len(payload) + MESSAGE_OVERHEAD

        def written(write: asyncio.Future[None]) -> None:
            self.unsent -= size
            # A failure means that the connection has broken, and the visit sends it all again.
            _ = write.cancelled() or write.exception()

        with suppress(WebSocketClosedError):
            self.write_message(payload, binary=isinstance(payload, bytes)).add_done_callback(written)
            self.unsent += size

    def close(self, code: int | None = None, reason: str | None = None) -> None:
        """Close the socket. A long queue is thrown away, since a polite close would keep it in memory for seconds."""
        self._closing = True
        if self.unsent > _QUICK_TO_SEND:
            abort(self)
        super().close(code, reason)

    def _close_unless_admitted(self) -> None:
        if not self._visit:
            self.close()

    def _admit(self, handshake: Handshake) -> None:
        self.set_nodelay(True)
        try:
            self._visit = self._admission.admit(handshake)
        except WarassistError as error:
            self.send({"full" if isinstance(error, ServerFull) else "refused": str(error)})
        else:
            if self._visit:
                set_max_message_size(self, self._visit.limits.message)
                self._visit.connect(self, handshake.received)
                return
            self.send({"ended": True})
        self.close()
