from datetime import UTC, datetime, timedelta

from warassist.campaign.view import last_sitting
from warassist.engine.log import Line, Tone
from warassist.store import Entry

TONIGHT = datetime(2026, 3, 4, 22, tzinfo=UTC)


def news(text, hours_ago, *, undone=False):
    return Entry(TONIGHT - timedelta(hours=hours_ago), (Line(text, tone=Tone.NEWS), Line("detail")), undone)


def test_the_recap_is_the_news_of_the_last_evening_without_what_was_undone():
    entries = [news("result", 0), news("misclick", 1, undone=True), news("raid", 4), news("three weeks ago", 504)]
    recap = last_sitting(entries, most=5)
    assert (recap.at, [line.text for line in recap.lines]) == (TONIGHT, ["raid", "result"])


def test_a_long_evening_is_cut_to_its_latest_news():
    recap = last_sitting([news(str(hour), hour) for hour in range(5)], most=2)
    assert [line.text for line in recap.lines] == ["1", "0"]
