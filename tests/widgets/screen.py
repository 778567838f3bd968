"""Using a widget as a person would, through its traits."""

import html
import json
import re
from datetime import UTC, datetime
from functools import partial
from itertools import count

import ipywidgets as w

from warassist.widgets.parts.html_buttons import HtmlButtons

_HTML_BUTTON = re.compile(
    r'<button type="button" class="wa-tap[^"]*" value="([^"]*)" onclick="[^"]*">(.*?)</button>', re.S
)
_TAPS = count()


def shown(widget):
    if not {"wa-hidden", "wa-style"} & set(widget._dom_classes):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from shown(child)


def text(widget):
    """What can be read without opening a clause."""
    return _plain(" ".join(each.value for each in shown(widget) if isinstance(each, w.HTML)))


def _plain(pages):
    plain = re.sub(r"<[^>]+>", " ", re.sub(r"</summary><span>.*?</details>", " ", pages, flags=re.S))
    return re.sub(r" ([.:,])", r"\1", " ".join(html.unescape(plain).split()))


def _tap_html(buttons, value):
    buttons.channel.value = json.dumps([[next(_TAPS), value]])


def controls(widget):
    """Each label that can be tapped, with the function that taps it."""
    for each in shown(widget):
        if isinstance(each, w.Button) and each.description and not each.disabled:
            yield each.description, each.click
        elif isinstance(each, HtmlButtons):
            for value, inner in _HTML_BUTTON.findall(each.children[0].value):
                yield _plain(inner), partial(_tap_html, each, html.unescape(value))
        elif isinstance(each, w.ToggleButton):
            yield each.description, lambda each=each: setattr(each, "value", not each.value)
        elif isinstance(each, w.ToggleButtons | w.Dropdown):
            for label, value in each.options:
                yield label, lambda each=each, value=value: setattr(each, "value", value)


def labels(widget):
    return [label for label, _ in controls(widget)]


def tap(widget, *wanted, nth=0):
    for label in wanted:
        matches = [press for each, press in controls(widget) if each == label]
        assert matches, f"No {label!r} among {labels(widget)}"
        matches[nth]()
        assert "Something went wrong" not in text(widget)


def fill(widget, label, value, nth=0):
    boxes = [each for each in shown(widget) if isinstance(each, w.Text | w.Textarea)]
    [box for box in boxes if box.description.startswith(label)][nth].value = str(value)


def type_dice(widget, faces):
    next(
        each for each in shown(widget) if isinstance(each, w.Text) and "wa-label-hidden" in each._dom_classes
    ).value = faces
    tap(widget, "Use these")


def upload(widget, name, content):
    file = {
        "name": name,
        "type": "",
        "size": len(content),
        "content": memoryview(content),
        "last_modified": datetime.now(UTC),
    }
    next(each for each in shown(widget) if isinstance(each, w.FileUpload)).value = [file]
