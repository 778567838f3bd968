"""Reading exports back, as the programs that open them would."""

import base64
import csv
import gzip
import io
import json
import re
from html.parser import HTMLParser

from warassist.reports.exports import render


def made(campaign, name, seat="public", round=None):
    document, extension = name.split(".")
    return render(campaign, document, f".{extension}", seat, round)


def rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def frames(page):
    return json.loads(gzip.decompress(base64.b64decode(re.search(rb'id="film".*?>(.*?)<', page)[1])))


def unpacked(page):
    """A replay page, followed by everything that its slider can show."""
    return page.decode() + "".join(html for frame in frames(page) for html in frame["slots"].values())


def words(html):
    """What a browser would show."""
    parts, parser = [], HTMLParser()
    parser.handle_data = parts.append
    parser.feed(re.sub(r"<(style|script).*?</\1>", "", html, flags=re.S))
    return " ".join(" ".join(parts).split())
