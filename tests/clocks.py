"""Setting the time, for tests of deadlines and reminders."""

from datetime import datetime

from warassist import clock

FRIDAY = "2027-07-09 20:00 Europe/London"
"""A deadline as it is typed. In summer, London is an hour ahead of UTC."""
MONDAY, JUST_BEFORE, AT_THE_DEADLINE, SATURDAY = "07-05 12:00", "07-09 18:59", "07-09 19:00", "07-10 12:00"


def set_clock(monkeypatch, time):
    """Stop the clock at a time of 2027, in UTC."""
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(f"2027-{time}Z"))
