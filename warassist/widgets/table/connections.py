"""Where a table's entries go, and how they get into a campaign's journal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from ipywidgets import Widget

from warassist.campaign.table_commands import UseDice
from warassist.engine.prompts import Prompt
from warassist.engine.scene import Banner
from warassist.engine.seats import GM
from warassist.mechanics.table.commands import TableCommand
from warassist.mechanics.table.tabletop import Tabletop
from warassist.widgets.session import SeatSession
from warassist.widgets.session.drafts import Drafts


class Connection(ABC):
    """One seat's way to one table."""

    seat: str
    drafts: Drafts
    prompt: Prompt
    """Names this table among the drafts."""

    @property
    @abstractmethod
    def top(self) -> Tabletop | None:
        """The table as it now is, or None once its battle is over."""

    @property
    @abstractmethod
    def banners(self) -> Mapping[str, Banner]: ...

    @abstractmethod
    def rolls_real_dice(self, side: str) -> bool: ...

    @abstractmethod
    def dice_owners(self) -> list[str]:
        """Return those whose choice of real dice this seat can change."""

    @abstractmethod
    def switch_dice(self, owner: str) -> None: ...

    @abstractmethod
    def send(self, command: type[TableCommand], **fields: Any) -> None:
        """Enter a command, or raise a `WarassistError` that says why not."""

    def give(self, command: Mapping[str, Any]) -> None:
        """Give one of a rule set's own commands. Only a campaign's table offers any."""
        raise NotImplementedError

    @abstractmethod
    def watch(self, widget: Widget, refresh: Callable[[], object]) -> None:
        """Call `refresh` now, and after every change until the widget is closed."""


class CampaignConnection(Connection):
    def __init__(self, session: SeatSession, table: str) -> None:
        self._session, self._table = session, table
        self.seat, self.drafts, self.prompt = session.seat, session.drafts, Prompt(f"table/{table}", (), "", ())

    @property
    def top(self) -> Tabletop | None:
        return self._session.view.tables.get(self._table)

    @property
    def banners(self) -> Mapping[str, Banner]:
        return self._session.view.scene.banners

    def rolls_real_dice(self, side: str) -> bool:
        return (side if side in self._session.players else self.seat) in self._session.view.real_dice

    def dice_owners(self) -> list[str]:
        return [each for each in (self.top.setting.seats if self.top else ()) if self.seat in (GM, each)]

    def switch_dice(self, owner: str) -> None:
        self._session.do({"do": UseDice.verb, "owner": owner, "real": not self.rolls_real_dice(owner)}, quietly=True)

    def send(self, command: type[TableCommand], **fields: Any) -> None:
        self._session.do({"do": command.verb, "battle": self._table, **fields}, quietly=True)

    def give(self, command: Mapping[str, Any]) -> None:
        self._session.do(command, quietly=True)

    def watch(self, widget: Widget, refresh: Callable[[], object]) -> None:
        self._session.watch(widget, refresh)
