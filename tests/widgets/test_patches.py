"""What warassist/widgets/patches.py takes for granted about ipywidgets and ipyleaflet."""

import ipywidgets as w
from ipywidgets.widgets import widget as registry

from warassist.widgets.parts.canvas import Shapes
from warassist.widgets.patches import Bare, dispose, has_class, is_open


def widgets_made_by(make):
    before = len(registry._instances)
    return make(), len(registry._instances) - before


def test_a_bare_widget_is_one_model_where_a_plain_one_is_three():
    class BareButton(Bare, w.Button): ...

    assert widgets_made_by(w.Button)[1] == 3
    button, models = widgets_made_by(BareButton)
    assert models == 1
    assert {"layout", "style"}.isdisjoint(button.get_state())


def test_closing_a_box_leaves_its_parts_and_disposing_of_it_does_not():
    before = len(registry._instances)
    closed, disposed = w.Box([w.Button()]), w.Box([w.Button()])
    closed.close()
    assert (is_open(closed), is_open(closed.children[0])) == (False, True)
    dispose(closed)
    dispose(disposed)
    assert len(registry._instances) == before


def test_a_class_can_be_read_back():
    widget = w.Box()
    assert not has_class(widget, "wa-on")
    widget.add_class("wa-on")
    assert has_class(widget, "wa-on")


def test_a_features_pane_reaches_the_browser_in_its_style():
    shapes = Shapes("lit")
    shapes.show(([[(0, 0), (1, 0), (0, 1)]], {"color": "red"}))
    assert shapes.get_state()["data"]["features"][0]["properties"]["style"] == {"pane": "lit", "color": "red"}
