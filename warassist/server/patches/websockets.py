"""Two things that Tornado's websocket handler has no public way to do."""

from typing import Any

from tornado.websocket import WebSocketHandler


def set_max_message_size(handler: WebSocketHandler, size: int) -> None:
    """Change the limit on an open socket's incoming messages, both as sent and once decompressed."""
    protocol: Any = handler.ws_connection
    protocol.params.max_message_size = size
    if protocol._decompressor:
        protocol._decompressor._max_message_size = size


def abort(handler: WebSocketHandler) -> None:
    """Close the socket now, and drop whatever is queued on it."""
    if handler.ws_connection:
        handler.ws_connection._abort()
