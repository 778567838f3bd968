"""A battle's briefing, for notebooks and scripts."""

import polars as pl
from markupsafe import Markup

from warassist.api.drawing import Drawn
from warassist.campaign import View
from warassist.engine import briefings
from warassist.render.citing import citing
from warassist.render.pages import draw


class Briefing(Drawn):
    """The page that the players take to the table, as one seat sees it. Get them from `Campaign.briefings`."""

    def __init__(self, briefing: briefings.Briefing, view: View) -> None:
        self._briefing, self._view = briefing, view

    @property
    def title(self) -> str:
        """The battle's heading."""
        return self._briefing.title

    @property
    def place(self) -> str:
        """Where the battle is fought."""
        return self._briefing.place

    @property
    def sides(self) -> tuple[str, ...]:
        """The attacker, the defender, and any third army."""
        return tuple(side.name for side in self._briefing.sides)

    def items(self) -> pl.DataFrame:
        """Every bonus, ban, note and near miss. `side` is null where it applies to all."""
        groups = [(None, self._briefing.items), *((side.name, side.items) for side in self._briefing.sides)]
        rows = [
            (side, it.effect.value, it.title, it.text, it.source, it.clause) for side, items in groups for it in items
        ]
        columns = dict.fromkeys(["side", "effect", "title", "text", "source", "clause"], pl.String())
        return pl.DataFrame(rows, columns, orient="row")

    def __repr__(self) -> str:
        lines = [self.title, *(f"- {item.title}: {item.text}" for item in self._briefing.items)]
        for side in self._briefing.sides:
            lines.append(f"{side.name}, {side.role}{'' if side.points is None else f', {side.points} points'}")
            lines += (f"- {item.title}: {item.text}" for item in side.items)
        return "\n".join(lines)

    def _picture(self) -> Markup:
        with citing(lambda: self._view.rulebook):
            return draw("campaign.briefing", self._briefing, self._view.scene.banners)
