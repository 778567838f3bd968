"""What every rule set's state holds."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import ConfigDict, Field

from warassist.board import Board
from warassist.engine.fields import Model
from warassist.engine.log import Line
from warassist.engine.migrations import Migrations

if TYPE_CHECKING:
    from warassist.engine.clauses import Rulebook
    from warassist.engine.commands import Refusal
    from warassist.engine.rules import Rules


class Verdict(Model):
    winners: tuple[str, ...]
    text: str
    clause: str
    by_rule: bool
    """A victory rule fired, as opposed to the GM or the table calling an end."""


def _report_id(topic: str, by: str) -> str:
    """Return an id such as `result/J16/Red`. Slashes in the player's name are escaped, so no two ids are alike."""
    return f"{topic}/{by.replace('%', '%25').replace('/', '%2F')}"


class Report(Model):
    """A player's report, which counts once an opponent or the GM accepts it."""

    topic: str
    subject: str
    """The topic in words, such as "the battle at J16"."""
    is_result: bool
    """False for an offer, such as a game's size."""
    by: str
    judges: tuple[str, ...]
    command: dict[str, Any]
    summary: tuple[Line, ...]
    disputes: dict[str, str] = {}
    """Each seat that disputes it, with its reason, which may be empty."""

    @property
    def id(self) -> str:
        return _report_id(self.topic, self.by)


def _give_reports_ids(saved: dict[str, Any]) -> None:
    """Migrate version 1, which kept each report under its subject."""
    reports = {}
    for subject, report in saved.pop("proposals", {}).items():
        command = report["command"]
        where = command.get("place") or command.get("hex") or command.get("game") or subject
        topic, is_result = f"{command['do']}/{where}", command["do"] not in ("agree", "size")
        reports[_report_id(topic, report["by"])] = {
            **report,
            "topic": topic,
            "subject": subject,
            "is_result": is_result,
        }
    saved["reports"] = reports


class State(Model):
    """A game between two steps. What grows with time, such as the log, is kept in the journal and not here."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    version: ClassVar[int] = 2
    """One number for every rule set. It goes up in each release that changes what any of them stores."""
    migrations: ClassVar[Migrations] = {2: _give_reports_ids}

    if TYPE_CHECKING:
        rules: "Rules[Any]"
    else:
        rules: Any = Field(exclude=True, repr=False)
    """The rules in force. Like the map, they are handed to each command with the state, and are not saved."""
    board: Board = Field(exclude=True, repr=False)
    players: Mapping[str, Model]
    """By name, in the order entered. Each is a seat."""
    content: dict[str, list[dict[str, Any]]] = {}
    """The lists that the GM has replaced. Read one through its `ContentList`."""
    round: int = 0
    verdict: Verdict | None = None
    reports: dict[str, Report] = {}
    """The reports that are waiting, by id, oldest first."""

    @property
    def rulebook(self) -> "Rulebook":
        """The clauses as they read in this game."""
        return self.rules.rulebook

    def lost_seat(self, seat: str) -> "Refusal | None":
        """Return why a player's seat can no longer act, if it cannot."""
        return None

    def saved(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def restored(cls, saved: Mapping[str, Any], rules: "Rules[Any]", board: Board) -> Self:
        return cls.model_validate({**saved, "rules": rules, "board": board})

    def draft(self) -> Self:
        """Return a copy for a step to change. It passes through the saved form, so it equals what reopening gives."""
        return self.restored(self.saved(), self.rules, self.board)
