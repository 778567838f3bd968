"""The deadlines and game dates as an iCalendar file."""

import hashlib
from datetime import timedelta

from icalendar import Alarm, Calendar, Event

from warassist import clock
from warassist.campaign import View
from warassist.errors import BadInput
from warassist.mechanics.dates.state import Moment
from warassist.reports.exports.season_record import SeasonRecord

_GAME_LENGTH = timedelta(hours=3)
_WARNING = timedelta(days=1)


def ics(record: SeasonRecord) -> bytes:
    """Return the public's calendar, whichever seat asks for it."""
    public = record.public()
    view, round = public.view, public.steps[-1].round
    if not (view.schedule.deadlines or view.schedule.games):
        raise BadInput("There is nothing to put in a calendar: no deadline is set, and no game has a date.")
    calendar = Calendar()
    calendar.add("prodid", "-//warassist//EN")
    calendar.add("version", "2.0")
    for due in view.schedule.deadlines:
        calendar.add_component(_event(view, f"{round}/{due.what}", f"{due.what.title()} due", due.when))
    for game in view.schedule.games:
        event = _event(view, f"{round}/{game.label}", game.label, game.when)
        if game.when.time is not None:
            event.add("dtend", game.when.at + _GAME_LENGTH)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _event(view: View, subject: str, summary: str, when: Moment) -> Event:
    """Return an event whose id outlasts a change of date, so that importing the file again moves it."""
    event, alarm = Event(), Alarm()
    event.add("uid", hashlib.sha256(repr((view.title, view.rules, subject)).encode()).hexdigest()[:32] + "@warassist")
    event.add("sequence", view.step)
    event.add("dtstamp", clock.now())
    event.add("dtstart", when.day if when.time is None else when.at)
    event.add("summary", f"{summary} ({view.title})")
    alarm.add("action", "DISPLAY")
    alarm.add("description", summary)
    alarm.add("trigger", -_WARNING)
    event.add_component(alarm)
    return event
