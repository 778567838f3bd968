"""The tabs beside the map. Each is built, and its module imported, when it is first opened."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from ipywidgets import Widget

from warassist.engine.seats import PUBLIC
from warassist.render.pages import draw
from warassist.widgets.kits import kit
from warassist.widgets.parts.basics import Column, Switcher, heading
from warassist.widgets.parts.cards import Cards, offer_card
from warassist.widgets.parts.dice_input import DiceChoice
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession

Tabs = dict[str, Callable[[], Widget]]


def side_tabs(session: SeatSession) -> Tabs:
    """All that follow the Turn tab."""
    own = kit(session.view.rules)
    panels = {} if session.seat == PUBLIC else own.panels
    return {
        **{title: partial(tab, session) for title, tab in own.tabs.items()},
        "Armies": lambda: Live(session, lambda: draw("campaign.sheets", session.view.scene)),
        **{str(topic): partial(panel, session) for topic, panel in panels.items()},
        **_imported(session, "Rules", "Post", "History"),
        **({"GM": partial(_gm_tab, session)} if session.is_gm else {}),
    }


def _gm_tab(session: SeatSession) -> Widget:
    def tools() -> Widget:
        cards = Cards(session, lambda: session.view.tools, partial(offer_card, session, confirm=True))
        return Column(heading("Who rolls real dice"), DiceChoice(session, lambda: session.players), cards)

    return Switcher({"Corrections": tools, **_imported(session, "Content", "Backups")})


def _imported(session: SeatSession, *names: str) -> Tabs:
    """The tab called Post is the class `PostTab` in post_tab.py, and so on."""

    def build(name: str) -> Widget:
        return getattr(import_module(f"{__package__}.{name.lower()}_tab"), f"{name}Tab")(session)

    return {name: partial(build, name) for name in names}
