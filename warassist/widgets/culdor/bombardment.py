"""Culdor's bombardment and nuke resolver."""

from collections.abc import Mapping

from warassist.engine.words import counted
from warassist.mechanics.state import AttachedList
from warassist.mechanics.volleys import running_total
from warassist.rules.culdor.calculators.strikes import Strike
from warassist.rules.culdor.view.details import Details
from warassist.widgets.culdor.games import may_act_for
from warassist.widgets.culdor.nuke_panel import NukePanel
from warassist.widgets.culdor.strike_panel import StrikePanel
from warassist.widgets.culdor.tables import CalculatorTable, CampaignTable, Table
from warassist.widgets.parts.basics import Column, Html, Row, Segments, button, note, on_change, reveal
from warassist.widgets.parts.per_battle import PerBattle
from warassist.widgets.session import SeatSession

_NUKE = "nuke"


class Resolver(Column):
    """One side's strikes in one battle, with a running total."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.choice, self._result = Segments({}), Html()
        self._unarmed = note("This side has no strike in this battle. The briefing says why.")
        self.strikes, self.nuke = StrikePanel(table), NukePanel(table)
        super().__init__(self.choice, self._unarmed, self.strikes, self.nuke, table.dice, self._result)
        on_change(self.refresh, self.choice)
        self._chosen: object = None

    def offer_lists(self, lists: Mapping[str, AttachedList]) -> None:
        for panel in (self.strikes, self.nuke):
            panel.targets.offer_lists(lists)

    def refresh(self) -> None:
        arms, salvos = self._table.arms, self._table.salvos
        self.choice.offer(
            {**{strike: strike.title() for strike in arms.strikes}, **({_NUKE: "Nuke"} if arms.nuke else {})}
        )
        chosen, all_hits = self.choice.value, [hit for salvo in salvos for hit in salvo.hits]
        targets, others = self.strikes.targets, self.nuke.targets
        if chosen == _NUKE:
            targets, others = others, targets
        if chosen != self._chosen and not targets.box.value:
            targets.box.value = others.box.value
        self._chosen = chosen
        if chosen == _NUKE:
            self.nuke.present(running_total(all_hits))
        elif chosen:
            self.strikes.present(chosen, running_total(all_hits))
        reveal(self.strikes, isinstance(chosen, Strike))
        reveal(self.nuke, chosen == _NUKE)
        reveal(self._unarmed, not chosen)
        titles = [f"{salvo.title}, turn {salvo.turn}" for salvo in salvos]
        earlier = [
            f"{title}: {counted(sum(hit.wounds for hit in salvo.hits), 'wound')}."
            for title, salvo in zip(titles, salvos, strict=True)
        ]
        self._result.show(targets.result(titles[-1], salvos[-1].hits, all_hits, earlier[:-1]) if salvos else "")


class Bombardment(Resolver):
    def __init__(self) -> None:
        table = CalculatorTable(self.refresh)
        super().__init__(table)
        self.children += (Row(button("Start a new battle", table.clear)),)
        self.refresh()


class CampaignBombardment(PerBattle[tuple[str, str]]):
    def __init__(self, session: SeatSession[Details]) -> None:
        def sides() -> dict[tuple[str, str], str]:
            pairs = ((game.hex, player) for game in session.details.games for player in game.arms)
            return {(hex, player): f"{player} at {hex}" for hex, player in pairs if may_act_for(session, player)}

        def resolver(side: tuple[str, str]) -> Resolver:
            panel = Resolver(CampaignTable(session, *side))
            session.watch(panel, panel.refresh)
            session.watch(panel, lambda: panel.offer_lists(session.view.army_lists.get(side[0], {})))
            return panel

        super().__init__(
            session, sides, resolver, "No battle is being fought. Each side's strikes appear here when one is."
        )
