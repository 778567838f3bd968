"""One seat's access to a campaign. Widgets hold this, and have no way to the journal or the state."""

from warassist.store import Entry
from warassist.widgets.session.seat import SeatSession

__all__ = ["Entry", "SeatSession"]
