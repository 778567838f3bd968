"""An initiative roller with no campaign, for any rule set that rolls a D6 for order."""

from collections.abc import Callable, Sequence

from warassist.engine.order import Contender, chances_of_going_first, roll_for_order
from warassist.engine.prompts import Blank, Kind
from warassist.engine.rolls import Cup
from warassist.errors import BadInput
from warassist.reports.pages import draw
from warassist.widgets.parts.basics import Column, Html, Notice, button, on_change, reveal
from warassist.widgets.parts.fields import control
from warassist.widgets.parts.trays import Tray

MOST_PLAYERS = 30


def read_names(text: str) -> list[str]:
    names = [" ".join(name.split())[:60] for name in text.replace(";", ",").split(",") if name.strip()]
    if not 2 <= len(names) <= MOST_PLAYERS:
        raise BadInput(f"Give from 2 to {MOST_PLAYERS} names, with commas between them.")
    if len({name.casefold() for name in names}) < len(names):
        raise BadInput("Each name must be different.")
    return names


class OrderRoller(Column):
    def __init__(
        self, label: str, names: str, contenders: Callable[[list[str]], Sequence[Contender]], clauses: Sequence[str]
    ) -> None:
        self._contenders = contenders
        self.names = control(Blank("names", f"{label}, with commas between", Kind.TEXT, default=names))
        self.modifiers = Column()
        """For a rule set's own controls."""
        self._chances, self._result, self._notice = Html(), Html(), Notice()
        self._tray = Tray(button("Roll", lambda: self._tray.roll(self._roll), "wa-primary"))
        cited = Html(draw("common.cites", clauses))
        super().__init__(self.names, self.modifiers, self._notice, self._chances, self._tray, self._result, cited)
        on_change(self.update, self.names)
        self.update()

    def update(self) -> None:
        self._tray.cancel()
        self._result.show()
        self._chances.show()
        with self._notice.catching():
            contenders = self._contenders(read_names(self.names.value))
            self._chances.show(draw("panels.chances", contenders, chances_of_going_first(contenders), {}))
        reveal(self._tray, self._chances.value)

    def _roll(self, dice: Cup) -> None:
        order = roll_for_order(self._contenders(read_names(self.names.value)), dice)
        self._result.show(draw("panels.order", f"{order[0].name} goes first", order, {}))
