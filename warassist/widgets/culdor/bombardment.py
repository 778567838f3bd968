"""Culdor's bombardment and nuke resolver."""

from collections.abc import Mapping
from functools import partial

from warassist.engine.words import counted
from warassist.mechanics.state import AttachedList
from warassist.mechanics.volleys import running_total
from warassist.render.pages import draw
from warassist.rules.culdor.calculators.strikes import Strike
from warassist.rules.culdor.view.details import Details
from warassist.widgets.culdor.games import may_act_for, open_games
from warassist.widgets.culdor.nuke_panel import NukePanel
from warassist.widgets.culdor.strike_panel import StrikePanel
from warassist.widgets.culdor.tables import CalculatorTable, CampaignTable, Table
from warassist.widgets.parts.basics import Column, Html, Row, Segments, button, note, on_change, reveal
from warassist.widgets.parts.per_battle import BattleTool, PerBattle
from warassist.widgets.parts.scrolling import ScrollTarget
from warassist.widgets.session import SeatSession

_NUKE = "nuke"


def _spent_note(strike: Strike) -> str:
    return draw("common.note", f"{strike.profile.title} has been used in this battle.", strike.profile.clause)


class Resolver(Column):
    """One side's strikes in one battle, with a running total."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.choice, self._result = Segments({}), Html()
        self._unarmed = note("This side has no strike in this battle. The briefing says why.")
        self.strikes, self.nuke = StrikePanel(table), NukePanel(table)
        self._spent, end = Html(), ScrollTarget()
        panels = self._unarmed, self._spent, self.strikes, self.nuke
        super().__init__(self.choice, *panels, table.dice, self._result, end, *table.settings)
        end.follows(self.strikes.go, self.nuke.damage)
        on_change(self.refresh, self.choice)
        self._chosen: object = None

    def offer_lists(self, lists: Mapping[str, AttachedList]) -> None:
        for panel in (self.strikes, self.nuke):
            panel.targets.offer_lists(lists)

    def refresh(self) -> None:
        arms, salvos = self._table.arms, self._table.salvos
        spent = [strike for strike in arms.strikes if not self._table.turns_left(strike)]
        strikes = {strike: strike.title() + " ✓" * (strike in spent) for strike in arms.strikes}
        self.choice.offer({**strikes, **({_NUKE: "Nuke"} if arms.nuke else {})})
        chosen, all_hits = self.choice.value, [hit for salvo in salvos for hit in salvo.hits]
        targets, others = self.strikes.targets, self.nuke.targets
        if chosen == _NUKE:
            targets, others = others, targets
        if chosen != self._chosen and not targets.box.value:
            targets.box.value = others.box.value
        self._chosen = chosen
        if chosen == _NUKE:
            self.nuke.present(running_total(all_hits))
        elif chosen and chosen not in spent:
            self.strikes.present(chosen, running_total(all_hits))
        reveal(self.strikes, isinstance(chosen, Strike) and chosen not in spent)
        self._spent.show(_spent_note(chosen) if chosen in spent else "")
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


def _sides(session: SeatSession[Details], only: str | None) -> dict[tuple[str, str], str]:
    pairs = ((game.hex, player) for game in open_games(session, only) for player in game.arms)
    return {(hex, name): name if only else f"{name} at {hex}" for hex, name in pairs if may_act_for(session, name)}


def _armed_battles(session: SeatSession[Details]) -> set[str]:
    sides = ((game.hex, *side) for game in open_games(session) for side in game.arms.items())
    return {hex for hex, player, arms in sides if may_act_for(session, player) and (arms.strikes or arms.nuke)}


def _resolver(session: SeatSession[Details], side: tuple[str, str]) -> Resolver:
    panel = Resolver(CampaignTable(session, *side))
    session.watch(panel, panel.refresh)
    session.watch(panel, lambda: panel.offer_lists(session.view.army_lists.get(side[0], {})))
    panel.strikes.targets.keep_draft(session, f"strike/{side}")
    panel.nuke.targets.keep_draft(session, f"nuke/{side}")
    return panel


def _in_a_campaign(session: SeatSession[Details], only: str | None) -> PerBattle[tuple[str, str]]:
    idle = "No battle is being fought. Each side's strikes appear here when one is."
    return PerBattle(session, partial(_sides, session, only), partial(_resolver, session), idle, in_a_battle=bool(only))


BOMBARDMENT = BattleTool("Strikes", _armed_battles, _in_a_campaign)
