"""How many bytes a page may send and leave unread, so that no page can fill the laptop's memory."""

from dataclasses import dataclass

from warassist.engine.seats import GM, PUBLIC

MB = 1_000_000
HANDSHAKE_BYTES = 32_000
"""The largest message that a socket may send before it has been admitted."""
MESSAGE_OVERHEAD = 1_000
"""What a queued message costs in memory besides its own bytes. Counting it bounds a flood of tiny messages too."""

_UPLOAD_ENVELOPE = 100_000


@dataclass(frozen=True)
class ByteLimits:
    """The limits on one page. A page that passes one is disconnected, and loads afresh with a new kernel."""

    upload: int
    """The most that the page may upload at once."""
    sent: int
    """All that the page may send to one kernel, which could keep any of it in a widget."""
    unread: int
    """The most that the server holds for the page to read."""

    @property
    def message(self) -> int:
        """The largest single message: an upload, and the headers around it."""
        return self.upload + _UPLOAD_ENVELOPE


def limits_for(seat: str) -> ByteLimits:
    """Return the limits on a page of `seat`. A player uploads army lists and photos, and the GM whole campaigns."""
    if seat == GM:
        return ByteLimits(upload=90 * MB, sent=1_000 * MB, unread=400 * MB)
    if seat == PUBLIC:
        return ByteLimits(upload=1 * MB, sent=8 * MB, unread=24 * MB)
    return ByteLimits(upload=30 * MB, sent=300 * MB, unread=48 * MB)
