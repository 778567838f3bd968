"""The tabs beside the map. Each is built, and its module imported, when it is first opened."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from ipywidgets import Widget

from warassist.engine.seats import PUBLIC
from warassist.reports.pages import draw
from warassist.widgets.kits import kit
from warassist.widgets.parts.basics import Column, Switcher, heading
from warassist.widgets.parts.cards import Cards, offer_card
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.live import Live
from warassist.widgets.parts.trays import DiceChoice

Tabs = dict[str, Callable[[], Widget]]


def side_tabs(desk: Desk) -> Tabs:
    """All that follow the Turn tab."""
    own = kit(desk.view.rules)
    panels = {} if desk.seat == PUBLIC else own.panels
    return {
        **{title: partial(tab, desk) for title, tab in own.tabs.items()},
        "Armies": lambda: Live(desk, lambda: draw("campaign.sheets", desk.view.scene)),
        **{str(topic): partial(panel, desk) for topic, panel in panels.items()},
        **_imported(desk, "Rules", "Post", "History"),
        **({"GM": partial(_gm_tab, desk)} if desk.is_gm else {}),
    }


def _gm_tab(desk: Desk) -> Widget:
    def tools() -> Widget:
        cards = Cards(desk, lambda: desk.view.tools, partial(offer_card, desk, confirm=True))
        return Column(heading("Who rolls real dice"), DiceChoice(desk, lambda: desk.door.players), cards)

    return Switcher({"Corrections": tools, **_imported(desk, "Content", "Backups")})


def _imported(desk: Desk, *names: str) -> Tabs:
    """The tab called Post is the class `PostTab` in post_tab.py, and so on."""

    def build(name: str) -> Widget:
        return getattr(import_module(f"{__package__}.{name.lower()}_tab"), f"{name}Tab")(desk)

    return {name: partial(build, name) for name in names}
