"""Checking a command and applying it, which is the only way to a new state."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from warassist.engine.commands import Command, Refusal, S
from warassist.engine.log import LineKind, Step, Tone
from warassist.engine.prompts import Prompt
from warassist.engine.reports import apply_or_report, drop_lapsed_reports, with_reports
from warassist.engine.rules import Rules
from warassist.engine.seats import GM, PUBLIC
from warassist.engine.state import State
from warassist.engine.words import listed
from warassist.errors import Refused


@dataclass(frozen=True)
class SeatCommand:
    """A command, who gave it, and the GM's reason if it overrides a rule."""

    seat: str
    command: Command[Any]
    override: str | None = None


def _with_changes(refusal: Refusal, state: State) -> str:
    """Return a refusal's text, and say so if its clause has numbers of the club's own."""
    clause = state.rulebook.clauses.get(refusal.clause or "")
    return " ".join([refusal.text, "House rule:", *clause.changes]) if clause and clause.changes else refusal.text


class Referee(Generic[S]):
    """Checks and applies commands under one game's rules. It holds no state."""

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules
        self.commands = rules.commands_by_verb

    def read(self, values: Mapping[str, Any], state: S | None = None) -> Command[Any]:
        return self.rules.read_command(values, state)

    def check(self, state: S, given: SeatCommand) -> Refusal | None:
        """Raise `Refused` unless the command may go ahead. Return the objection that the GM overrides, if any."""
        seat, command = given.seat, given.command
        if seat == PUBLIC:
            raise Refused("The public can look, but not act.")
        if refusal := state.lost_seat(seat) or command.seat_refusal(seat, state):
            raise Refused(refusal.text, refusal.clause)
        if given.override is not None and seat != GM:
            raise Refused("Only the GM can override a rule.")
        if state.verdict:
            raise Refused("The campaign is over. Undo its last step to play on.", state.verdict.clause)
        if obstacle := command.obstacle(state):
            raise Refused(_with_changes(obstacle, state), obstacle.clause)
        objection = command.objection(state)
        if objection and given.override is None:
            raise Refused(_with_changes(objection, state), objection.clause, overridable=True)
        return objection

    def play(self, state: S, given: SeatCommand, step: Step) -> S:
        """Return the state after the command, leaving `state` untouched. May raise `Refused` or `RollsNeeded`."""
        draft = state.draft()
        self.play_on(draft, given, step)
        return draft

    def play_on(self, draft: S, given: SeatCommand, step: Step) -> None:
        """Apply the command to `draft` itself. If dice are missing, `draft` is left half changed."""
        step.seat = given.seat
        if objection := self.check(draft, given):
            say = partial(step.say, tone=Tone.GM, kind=LineKind.OVERRIDE)
            if audience := given.command.audience():
                say(f"The GM overrides a rule for {listed(audience)}, in private.", None)
            say(f"The GM overrides “{objection.text}” Reason: {given.override}", objection.clause, audience=audience)
        apply_or_report(given.command, draft, step)
        self.rules.after_command(draft, step)
        drop_lapsed_reports(draft)

    def prompts(self, state: S) -> list[Prompt]:
        return [] if state.verdict else with_reports(state, list(self.rules.prompts(state)))

    def tools(self, state: S) -> list[Prompt]:
        return self.rules.all_gm_tools(state)
