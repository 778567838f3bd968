"""Every place where the widgets go beyond what ipywidgets and ipyleaflet promise.

Each has a contract test in tests/widgets/test_patches.py. The page's own patches are in server/page/patches.js.
"""

from typing import Any

from ipywidgets import Widget


class Bare:
    """Mixed into a widget, this drops the layout and style widgets that it would get, which treble a page's load."""

    layout = style = None


def is_open(widget: Widget) -> bool:
    """Return whether a widget has yet to be closed."""
    return widget.comm is not None


def dispose(widget: Widget) -> None:
    """Close a widget and all its parts. ipywidgets would otherwise keep them, in the kernel and the browser."""
    parts = [*getattr(widget, "children", ()), getattr(widget, "layout", None), getattr(widget, "style", None)]
    widget.close()
    for part in parts:
        if isinstance(part, Widget):
            dispose(part)


def has_class(widget: Widget, name: str) -> bool:
    """Return whether a widget has a CSS class."""
    return name in widget._dom_classes


def style_in_pane(pane: str, style: dict[str, Any]) -> dict[str, Any]:
    """Return a GeoJSON feature's properties. ipyleaflet ignores a layer's pane, but Leaflet takes one from a style."""
    return {"style": {"pane": pane, **style}}
