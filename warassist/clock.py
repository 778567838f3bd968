"""The time now. Rules never read it. Call it as `clock.now()`, so that a test can set it."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)
