"""Reading a folder of published pages."""

import html
import re

from warassist.reports.publishing.publisher import Publisher


def published(campaign, folder):
    """Publish afresh, and return each page's HTML by its name."""
    folder.mkdir(exist_ok=True)
    Publisher(campaign, folder).publish()
    return pages_in(folder)


def pages_in(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.html")}


def timeless(pages):
    """The pages without what follows from the clock: when each was written, and when the campaign began."""
    return {name: re.sub(r"<time .*?</time>|<!-- warassist \w+", "", page) for name, page in pages.items()}


def words(page):
    """What a reader sees of a page."""
    bare = re.sub(r"<(style|script|title)\b.*?</\1>|<span class=\"wa-chip\".*?</span>|<[^>]*>", " ", page, flags=re.S)
    return " ".join(html.unescape(bare).split())
