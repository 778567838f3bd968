"""Passing a kernel's messages to the server several at a time. Each crossing costs more than a small message does."""

import threading
from collections.abc import Callable, Iterator
from itertools import islice

Message = list[bytes]
"""The parts of a ZeroMQ message, of which the first is its topic."""

LONGEST_WAIT_SECONDS = 0.03
"""For a message that is followed by slow work, such as a note that the work has begun."""

_BATCH = b"batch"


class Batcher:
    """Gathers messages, from any thread, and sends them in order as one."""

    def __init__(
        self,
        send: Callable[[Message], object],
        is_urgent: Callable[[Message], bool],
        schedule: Callable[[Callable[[], None]], object],
    ) -> None:
        """An urgent message ends its batch. `schedule` is given what to call to send a batch that none has ended."""
        self._send, self._is_urgent, self._schedule = send, is_urgent, schedule
        self._held: list[Message] = []
        self._lock = threading.RLock()

    def add(self, message: Message) -> None:
        with self._lock:
            self._held.append(message)
            if self._is_urgent(message):
                self.flush()
            elif len(self._held) == 1:
                self._schedule(self.flush)

    def flush(self) -> None:
        with self._lock:
            held, self._held = self._held, []
            if held:
                lengths = b" ".join(b"%d" % len(message) for message in held)
                self._send([_BATCH, lengths, *(part for message in held for part in message)])


def unbatched(message: Message) -> Iterator[Message]:
    """Yield the messages in a batch. One that is not a batch is yielded as it is."""
    if message[0] != _BATCH:
        yield message
        return
    parts = iter(message[2:])
    for length in message[1].split():
        yield list(islice(parts, int(length)))
