"""Reading all that has been entered in a tree of widgets as JSON, and putting it back into another like it."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any, Protocol, runtime_checkable

import ipywidgets as w

from warassist.widgets.patches import has_class

TextBox = w.Text | w.Textarea
Selector = w.ToggleButtons | w.Dropdown
Control = TextBox | Selector | w.ToggleButton | w.Checkbox | w.DatePicker

_log = logging.getLogger(__name__)


@runtime_checkable
class HasDraft(Protocol):
    """A widget that holds something which none of its controls does, such as how many rows have been added."""

    def draft(self) -> dict[str, Any]:
        """Return that, as JSON. Each entry is kept only if it has changed since the form was opened."""

    def restore(self, draft: Mapping[str, Any]) -> None:
        """Put back what `draft` returned. The controls inside, including any that this adds, are filled in next."""


def entries(root: w.Widget) -> Iterator[tuple[str, w.Widget]]:
    """Yield each control and each `HasDraft` under a name of its own, in the order of the page.

    A widget's children are read only after it is yielded, so that those which restoring it adds are found too.
    """
    seen: Counter[str] = Counter()

    def walk(widget: w.Widget, scope: str) -> Iterator[tuple[str, w.Widget]]:
        scope += f"{name}/" if (name := getattr(widget, "draft_name", "")) else ""
        # The hidden box of `HtmlButtons` carries taps, which must never be played again.
        if isinstance(widget, Control | HasDraft) and not has_class(widget, "wa-channel"):
            label = scope + (getattr(widget, "description", "") or type(widget).__name__)
            seen[label] += 1
            yield f"{label}#{seen[label]}", widget
        for child in getattr(widget, "children", ()):
            yield from walk(child, scope)

    return walk(root, "")


def read_state(root: w.Widget) -> dict[str, Any]:
    """Return all that is entered in `root`, by name."""
    state: dict[str, Any] = {}
    for name, widget in entries(root):
        if isinstance(widget, HasDraft):
            state |= {f"{name}:{part}": value for part, value in widget.draft().items()}
        else:
            state[name] = widget.value if isinstance(widget.value, bool | None) else str(widget.value)
    return state


def write_state(root: w.Widget, state: Mapping[str, Any]) -> None:
    """Enter some of what `read_state` returned. What no longer fits, such as a choice that has gone, is left out."""
    for name, widget in entries(root):
        try:
            _write(widget, name, state)
        except Exception:
            # A draft may come from another release, and it must never stop its form from opening.
            _log.info("Left part of a draft out", exc_info=True)


def _write(widget: w.Widget, name: str, state: Mapping[str, Any]) -> None:
    if isinstance(widget, HasDraft):
        prefix = f"{name}:"
        if own := {key.removeprefix(prefix): value for key, value in state.items() if key.startswith(prefix)}:
            widget.restore({**widget.draft(), **own})
    elif name in state:
        widget.value = _value_for(widget, state[name])


def write_texts(root: w.Widget, texts: Iterable[tuple[str, str]]) -> None:
    """Enter texts in the boxes that have these labels. Of several with one label, each takes the next in turn."""
    left = list(texts)
    for _, box in entries(root):
        if isinstance(box, TextBox) and (text := next((each for each in left if each[0] == box.description), None)):
            left.remove(text)
            box.value = text[1]


def _value_for(control: w.Widget, saved: Any) -> Any:
    if saved is None:
        return None
    if isinstance(control, w.DatePicker):
        return date.fromisoformat(saved)
    if isinstance(control, Selector):
        values = (option[1] if isinstance(option, tuple) else option for option in control.options)
        return {str(value): value for value in values}[str(saved)]
    return saved
