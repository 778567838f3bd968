"""Where the session was."""

from warassist.widgets.session import SeatSession

__all__ = ["SeatSession"]
