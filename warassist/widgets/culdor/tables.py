"""Where a strike is resolved: in the calculator with no campaign, or in a campaign's battle.

Both roll the same volleys. The calculator keeps its salvos in memory, and a campaign's go into the journal.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ipywidgets import Widget

from warassist.engine.rolls import DiceSource, Roll
from warassist.mechanics.targets import Target
from warassist.mechanics.volleys import Volley
from warassist.rules.culdor.battle.state import Salvo
from warassist.rules.culdor.battle.table import CallStrike, NukeDamage, PlaceNuke, TickNuke
from warassist.rules.culdor.calculators.nuke import Band, Countdown, Trigger
from warassist.rules.culdor.calculators.strikes import Strike
from warassist.rules.culdor.view.details import Arms, Details
from warassist.widgets.culdor.games import game_at
from warassist.widgets.culdor.round_boxes import USUAL_ROUNDS
from warassist.widgets.parts.actions import Sender
from warassist.widgets.parts.basics import Column
from warassist.widgets.parts.dice_input import DiceChoice, DiceInput, waiting_dice
from warassist.widgets.session import SeatSession


class Table(ABC):
    dice: Widget
    """Shown right below the panel's buttons: any dice that are wanted, and refusals."""
    settings: Sequence[Widget] = ()
    """Shown last, below the result."""

    @property
    @abstractmethod
    def arms(self) -> Arms: ...

    @property
    @abstractmethod
    def salvos(self) -> Sequence[Salvo]: ...

    def turns_left(self, strike: Strike) -> list[int]:
        """Return the battle turns in which a strike can still be rolled. There are none once it is spent."""
        return list(range(1, USUAL_ROUNDS + 1))

    @abstractmethod
    def strike(
        self, strike: Strike, turn: int, targets: Sequence[Target], options: Mapping[str, Any], shots: Volley
    ) -> None: ...

    @abstractmethod
    def place_nuke(self) -> None: ...

    @abstractmethod
    def tick_nuke(self, trigger: Trigger) -> None: ...

    @abstractmethod
    def nuke_damage(self, targets: Sequence[Target], bands: Mapping[str, Band]) -> None: ...


class CalculatorTable(Table):
    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self.dice = self._tray = DiceInput()
        self._salvos: list[Salvo] = []
        self._countdown = Countdown()

    @property
    def arms(self) -> Arms:
        return Arms(dict.fromkeys(Strike, ""), towers=None, nuke=True, countdown=self._countdown)

    @property
    def salvos(self) -> Sequence[Salvo]:
        return self._salvos

    def clear(self) -> None:
        self._salvos = []
        self._tray.cancel()
        self.place_nuke()

    def strike(
        self, strike: Strike, turn: int, targets: Sequence[Target], options: Mapping[str, Any], shots: Volley
    ) -> None:
        self._fire(Salvo(player="", strike=strike, title=strike.profile.title, turn=turn), shots)

    def place_nuke(self) -> None:
        self._countdown = Countdown()
        self._changed()

    def tick_nuke(self, trigger: Trigger) -> None:
        def tick(dice: DiceSource) -> None:
            self._countdown.tick(trigger, dice, Roll("countdown", f"the nuke on turn {self._countdown.turn}"))
            self._changed()

        self._tray.roll(tick)

    def nuke_damage(self, targets: Sequence[Target], bands: Mapping[str, Band]) -> None:
        countdown = self._countdown
        self._fire(
            Salvo(player="", strike=None, title=countdown.next_damage, turn=countdown.turn),
            countdown.damage(targets, bands),
        )

    def _fire(self, salvo: Salvo, shots: Volley) -> None:
        def fire(dice: DiceSource) -> None:
            salvo.hits = shots.roll(dice, Roll("salvo", salvo.title))
            self._salvos.append(salvo)
            if not salvo.strike:
                self._countdown.turn += 1
            self._changed()

        self._tray.roll(fire)


class CampaignTable(Table):
    def __init__(self, session: SeatSession[Details], hex: str, player: str) -> None:
        self._session, self._hex, self._player = session, hex, player
        self._sender = Sender(session)
        self.dice = Column(self._sender, waiting_dice(session))
        self.settings = [DiceChoice(session, lambda: [player])]

    @property
    def arms(self) -> Arms:
        game = game_at(self._session, self._hex)
        return game.arms[self._player] if game and self._player in game.arms else Arms({}, 0, False, None)

    @property
    def salvos(self) -> Sequence[Salvo]:
        game = game_at(self._session, self._hex)
        return [salvo for salvo in (game.salvos if game else ()) if salvo.player == self._player]

    def turns_left(self, strike: Strike) -> list[int]:
        fired = [salvo.turn for salvo in self.salvos if salvo.strike is strike]
        return [] if fired and not strike.repeats else [n for n in super().turns_left(strike) if n not in fired]

    def strike(
        self, strike: Strike, turn: int, targets: Sequence[Target], options: Mapping[str, Any], shots: Volley
    ) -> None:
        self._send(CallStrike.verb, strike=strike, turn=turn, targets=targets, **options)

    def place_nuke(self) -> None:
        self._send(PlaceNuke.verb)

    def tick_nuke(self, trigger: Trigger) -> None:
        self._send(TickNuke.verb, trigger=trigger)

    def nuke_damage(self, targets: Sequence[Target], bands: Mapping[str, Band]) -> None:
        self._send(NukeDamage.verb, targets=targets, bands=bands)

    def _send(self, verb: str, **inputs: Any) -> None:
        self._sender.dispatch({"do": verb, "hex": self._hex, "player": self._player, **inputs})
