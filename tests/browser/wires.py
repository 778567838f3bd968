"""What lies between a page and the server."""

import base64
import re
import socket
import threading
from contextlib import suppress


class Recording:
    """Everything that a page receives, and every address that it asks for."""

    def __init__(self):
        self.addresses, self._responses, self._frames = [], [], []

    def __call__(self, page):
        page.on("request", lambda request: self.addresses.extend([request.url, str(request.headers)]))
        page.on("response", lambda response: self._responses.append(response))
        page.on("websocket", self._listen)

    def _listen(self, line):
        self.addresses.append(line.url)
        line.on("framereceived", lambda frame: self._frames.append(frame))

    def text(self):
        """With pictures and downloads unpacked."""
        bodies = (str(each.all_headers()).encode() + each.body() for each in self._responses)
        whole = b"\n".join([*bodies, *(each.encode() if isinstance(each, str) else each for each in self._frames)])
        packed = (base64.b64decode(each + b"==") for each in re.findall(rb"base64,((?:[\w+/]{4})+)", whole))
        return b"\n".join([whole, *packed]).decode(errors="replace")


class Wifi:
    """A relay on loopback. While it is down, connections stay open and all that is sent over them is lost."""

    def __init__(self, port):
        self._target = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._up, self._sockets, self._dead = True, [], set()
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        self._up = False
        self._dead.update(self._sockets)

    def restore(self):
        self._up = True

    def close(self):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                if not self._up:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._target))
                self._sockets += near, far
                for ends in (near, far), (far, near):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while received := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(received)
