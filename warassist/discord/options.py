"""What the GM has chosen to post, and whom it may mention."""

import re
from collections.abc import Mapping
from enum import StrEnum

from pydantic import BaseModel

from warassist.engine.seats import seat_name
from warassist.errors import BadInput

_USER_ID = re.compile(r"[1-9]\d{14,19}", re.ASCII)


class Topic(StrEnum):
    AWAITED = "awaited"
    RESULTS = "results"
    BULLETIN = "bulletin"
    REMINDERS = "reminders"


class Options(BaseModel, frozen=True):
    topics: frozenset[Topic] = frozenset(Topic)
    users: dict[str, str] = {}
    """The id of each seat's Discord user."""


def read_user_ids(typed: Mapping[str, str]) -> dict[str, str]:
    """Return the ids that were typed for some seats, without the blank ones."""
    users = {seat: text.strip() for seat, text in typed.items() if text.strip()}
    for seat, user in users.items():
        if not _USER_ID.fullmatch(user) or int(user) >= 2**63:
            raise BadInput(f"The id for {seat_name(seat)} must be a number of about 18 digits, not a user name.")
    return users
