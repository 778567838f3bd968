"""The aerial bombardment: call it in, see where it lands, then roll for what is under it."""

from collections.abc import Sequence
from typing import Any

from ipywidgets import Widget

from warassist.engine.rolls import DiceSource, Roll
from warassist.engine.words import percent
from warassist.mechanics.volleys import Hit, Volley
from warassist.render.charts import odds_chart
from warassist.rules.ladder.battle.bombardment import Blast, Bombard, reserves_of
from warassist.rules.ladder.calculators.aerial import SCATTER, USUAL_RESERVES, Landing, Reserves, blast, call_in
from warassist.rules.ladder.view.details import Details
from warassist.widgets.ladder.templates import draw
from warassist.widgets.parts.actions import Sender
from warassist.widgets.parts.basics import Column, Html, Row, Segments, button, heading, note, on_change, reveal, toggle
from warassist.widgets.parts.dice_input import DiceChoice, DiceInput, waiting_dice
from warassist.widgets.parts.per_battle import BattleTool, PerBattle
from warassist.widgets.parts.targets import SAVES, TargetList
from warassist.widgets.session import SeatSession

_ROLLS = {needs: f"{needs}+" for needs in range(2, 7)}


class _ShotPanel(Column):
    """The controls and odds that the calculator shares with a campaign's bombardment."""

    def __init__(self, caller: Sequence[Widget], call: Widget, fire: Widget) -> None:
        self.wounds_on = Segments(_ROLLS, label="Strength 6 wounds them on")
        self.save = Segments(SAVES, label="Save, where the list gives none")
        self.targets = TargetList(self._update)
        self._arrival, self._odds, self._result = Html(), Html(), Html()
        self._landing, self._picture = Html(look="wa-grow wa-name"), Html()
        super().__init__(
            note('One large blast, Strength 6, no AP. It always scatters 2D6".', "ladder/aerial"),
            Row(*caller, look="wa-fields"),
            self._arrival,
            call,
            Row(self._landing, self._picture, look="wa-tight"),
            heading("Under the template"),
            note("Count only the models that it covers, as in: 4x Guardsmen, 5+"),
            self.targets.entry,
            Row(self.wounds_on, self.save, look="wa-fields"),
            self.targets,
            self._odds,
            fire,
            self._result,
        )
        on_change(self._update, *caller, self.wounds_on, self.save)

    def _update(self) -> None:
        raise NotImplementedError

    def _volley(self) -> Volley:
        return blast(self.targets.targets(), wounds_on=self.wounds_on.value, save=self.save.value)

    def _show_odds(self, reserves: Reserves | None, shots: Volley) -> None:
        when = (
            f"It arrives this turn {percent(reserves.chance)} of the time ({reserves.chance})."
            if reserves
            else "It lands before the first move."
        )
        self._arrival.show(
            draw("common.note", when, "ladder/aerial-timing"), odds_chart(SCATTER.odds(), "inches of scatter")
        )
        self.targets.describe(shots)
        self._odds.show(odds_chart(shots.odds(), "wounds") if shots.shots else "")

    def _show_landing(self, landing: Landing | None) -> None:
        scatter = landing.scatter if landing else ()
        hint = "12 o'clock is straight away from the caller's table edge." if scatter else ""
        lines = draw("common.note", str(landing), None, "news"), draw("common.note", hint, None, "dice")
        self._landing.show(*(lines if landing else ()))
        self._picture.show(draw("ladder.scatter", sum(scatter), landing.clock) if landing and scatter else "")

    def _show_hits(self, hits: Sequence[Hit] | None) -> None:
        self._result.show(self.targets.result("Aerial bombardment", hits, hits) if hits else "")


def _needs() -> Segments:
    return Segments(_ROLLS, USUAL_RESERVES, "Reserves arrive on")


class AerialPanel(_ShotPanel):
    def __init__(self) -> None:
        self.defending = Segments({False: "The attacker", True: "The defender"}, label="Called by")
        self.needs, self.tower = _needs(), toggle("Communications Tower")
        self._call = DiceInput(button("Call it in", lambda: self._call.roll(self._land), "wa-primary"))
        self._go = button("Roll to wound", lambda: self._fire.roll(self._wound), "wa-primary")
        self._fire = DiceInput(self._go)
        super().__init__([self.defending, self.needs, self.tower], self._call, self._fire)
        self._update()

    def _reserves(self) -> Reserves | None:
        return Reserves(self.needs.value, self.tower.value) if self.defending.value else None

    def _update(self) -> None:
        reserves, shots = self._reserves(), self._volley()
        for control in (self.needs, self.tower):
            reveal(control, reserves)
        self._show_odds(reserves, shots)
        self._go.disabled = not shots.shots

    def _land(self, dice: DiceSource) -> None:
        self._show_landing(call_in(dice, "aerial", self._reserves()))

    def _wound(self, dice: DiceSource) -> None:
        self._show_hits(self._volley().roll(dice, Roll("blast", "the aerial bombardment")))


class CampaignShot(_ShotPanel):
    """One player's bombardment in a campaign's battle. Its dice go in the log."""

    def __init__(self, session: SeatSession[Details], hex: str, player: str) -> None:
        self._session, self._hex, self._player = session, hex, player
        self.needs, self._sender = _needs(), Sender(session)
        self._call = button("Call it in", lambda: self._send(Bombard.verb, needs=self.needs.value), "wa-primary")
        self._go = button("Roll to wound", self._wound, "wa-primary")
        dice = Column(Row(self._call, DiceChoice(session, lambda: [player])), waiting_dice(session))
        super().__init__([self.needs], dice, Column(Row(self._go), self._sender, waiting_dice(session)))
        session.watch(self, self._update)

    def _update(self) -> None:
        view = self._session.view
        game = self._session.details.games.get(self._hex)
        if not game or not (shot := game.shots.get(self._player)):
            return
        reserves, shots = reserves_of(game, self._player, self.needs.value), self._volley()
        self.targets.offer_lists(view.army_lists.get(self._hex, {}))
        self._show_odds(reserves, shots)
        self._show_landing(shot.calls[-1] if shot.calls else None)
        self._show_hits(shot.hits)
        reveal(self.needs, reserves and not shot.has_landed)
        for waiting in (self._call, self._arrival):
            reveal(waiting, not shot.has_landed)
        reveal(self._go, shot.has_landed and shot.hits is None)
        self._go.disabled = not shots.shots

    def _wound(self) -> None:
        self._send(Blast.verb, targets=self.targets.targets(), wounds_on=self.wounds_on.value, save=self.save.value)

    def _send(self, verb: str, **inputs: Any) -> None:
        self._sender.dispatch({"do": verb, "hex": self._hex, "player": self._player, **inputs})


def _shots(session: SeatSession[Details]) -> list[tuple[str, str]]:
    """Return the hex and the player of each bombardment that this seat may roll."""
    games = (game for game in session.details.games.values() if game.posture)
    return [(game.hex, player) for game in games for player in game.shots if session.is_gm or session.seat == player]


def _campaign_shots(session: SeatSession[Details], battle: str | None) -> Widget:
    def options() -> dict[tuple[str, str], str]:
        return {(hex, player): f"{player} at {hex}" for hex, player in _shots(session) if battle in (None, hex)}

    idle = "A bombardment appears here once a player has taken one, and the defender has chosen."
    return PerBattle(session, options, lambda shot: CampaignShot(session, *shot), idle)


CAMPAIGN_SHOTS = BattleTool("Bombardment", lambda session: {hex for hex, _ in _shots(session)}, _campaign_shots)
