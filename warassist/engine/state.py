"""What every rule set's state holds."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, ConfigDict, Field

from warassist.board import Board
from warassist.engine.fields import Colour, Model, Name, Words
from warassist.engine.log import Line
from warassist.engine.migrations import Migrations
from warassist.engine.seats import GM, PUBLIC
from warassist.uploads.names import name_key


def _not_a_seat(name: str) -> str:
    if name_key(name) in (GM, PUBLIC):
        raise ValueError(f"{name!r} is the name of a seat, so no player can take it")
    return name


class Entrant(Model):
    """A player as entered at set-up. A rule set adds what else it needs to know."""

    name: Annotated[Name, AfterValidator(_not_a_seat)]
    colour: Colour


class Verdict(Model):
    winners: tuple[str, ...]
    text: str
    clause: str
    by_rule: bool
    """A victory rule fired, as opposed to the GM or the table calling an end."""


def report_topic(command: Mapping[str, Any], matter: str = "") -> str:
    """Return a saved command's verb and place, such as `result/J16`. One that names no place goes by `matter`."""
    return f"{command['do']}/{command.get('place') or command.get('hex') or command.get('game') or matter}"


def _report_id(topic: str, by: str) -> str:
    """Return an id such as `result/J16/Red`. Slashes in the player's name are escaped, so no two ids are alike."""
    return f"{topic}/{by.replace('%', '%25').replace('/', '%2F')}"


class Report(Model):
    """A player's report, which counts once an opponent or the GM accepts it."""

    topic: str
    matter: str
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
    """Version 1 kept each report under its matter."""
    reports = {}
    for matter, report in saved.get("proposals", {}).items():
        command = report["command"]
        topic, is_result = report_topic(command, matter), command["do"] not in ("agree", "size")
        reports[_report_id(topic, report["by"])] = {**report, "topic": topic, "matter": matter, "is_result": is_result}
    saved["proposals"] = reports


class AttachedList(Model):
    """An army list that has been put on the table for one battle, a unit to a line."""

    points: int = Field(ge=0)
    units: tuple[Words, ...] = Field(min_length=1, max_length=500)


class State(Model):
    """A campaign at one moment. What grows with time is kept in the journal's rows, not here."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    version: ClassVar[int] = 2
    """One number for every rule set. It goes up in each release that changes what any of them stores."""
    migrations: ClassVar[Migrations] = {2: _give_reports_ids}

    board: Board = Field(exclude=True, repr=False)
    house_rules: Model = Model()
    players: Mapping[str, Entrant] = {}
    """Everyone who has ever played, in the order entered. A rule set declares both of these with its own models."""
    left: list[str] = []
    """Those who have left the campaign, as opposed to being knocked out of it."""
    content: dict[str, list[dict[str, Any]]] = {}
    """The lists that the GM has replaced. Read one through its `ContentList`."""
    round: int = 0
    verdict: Verdict | None = None
    reports: dict[str, Report] = {}
    """The reports that are waiting, by id, oldest first."""
    army_lists: dict[str, dict[str, AttachedList]] = {}
    """By briefing, then by side."""

    def saved(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def restored(cls, saved: Mapping[str, Any], board: Board) -> Self:
        return cls.model_validate({**saved, "board": board})

    def draft(self) -> Self:
        """A copy for a step to change. It passes through the saved form, so it is what reopening gives."""
        return self.restored(self.saved(), self.board)
