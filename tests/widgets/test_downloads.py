import base64
import html
import re

from tests.widgets.screen import tap, text
from warassist.errors import BadInput
from warassist.widgets.parts.downloads import Downloads


def saved(downloads):
    name, content = re.search(r'download="(.*?)" href="data:.*?;base64,(.*?)"', downloads.link.value).groups()
    return html.unescape(name), base64.b64decode(content)


def test_a_file_is_made_only_when_it_is_asked_for():
    made = []
    downloads = Downloads({"Save": lambda: made.append(1) or ("Khârn's war.txt", b"\x00\xff")})
    assert not made
    tap(downloads, "Save")
    assert saved(downloads) == ("Khârn's war.txt", b"\x00\xff")


def test_a_name_is_made_fit_for_any_disk():
    downloads = Downloads({"Save": lambda: ('<b>x</b>: "a?".txt', b"")})
    tap(downloads, "Save")
    assert saved(downloads)[0] == "b x b   a .txt"


def test_a_file_that_cannot_be_made_says_why_and_leaves_no_older_link():
    def refuse():
        raise BadInput("There is no battle to brief.")

    downloads = Downloads({"Map": lambda: ("map.svg", b"<svg/>"), "Briefings": refuse})
    tap(downloads, "Map", "Briefings")
    assert text(downloads) == "There is no battle to brief."
