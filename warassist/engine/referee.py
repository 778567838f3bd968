"""The one way from a command to a new state: seat, check, apply."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

from warassist.engine.commands import Command, Refusal, S
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import Prompt
from warassist.engine.reading import by_verb, read_command
from warassist.engine.reports import Accept, Dispute, acceptors_of, drop_reports, file_report, with_reports
from warassist.engine.rolls import DiceSource, RollsNeeded
from warassist.engine.rules import Rules
from warassist.engine.seats import GM, PUBLIC, seat_name
from warassist.engine.state import Report
from warassist.engine.words import listed, sentence
from warassist.errors import Refused


@dataclass(frozen=True)
class SeatCommand:
    """A command, who gave it, and the GM's reason if it overrides a rule."""

    seat: str
    command: Command[Any]
    override: str | None = None


class Referee(Generic[S]):
    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules
        self.commands = by_verb([*rules.all_commands(), Accept, Dispute])

    def read(self, values: Mapping[str, Any]) -> Command[Any]:
        return read_command(values, self.commands)

    def check(self, state: S, order: SeatCommand) -> Refusal | None:
        """Raises `Refused` unless the order may go ahead. Returns the objection that it overrides, if any."""
        seat, command = order.seat, order.command
        if seat == PUBLIC:
            raise Refused("The public can look, but not act.")
        if lost := state.lost_seat(seat):
            raise Refused(lost.text, lost.clause)
        if not command.is_open_to(seat, state):
            raise Refused(f"That is for {listed([*command.seats(state), 'the GM'], 'or')} to do, not {seat}.")
        if order.override is not None and seat != GM:
            raise Refused("Only the GM can override a rule.")
        if state.verdict:
            raise Refused("The campaign is over. Undo its last step to play on.", state.verdict.clause)
        if obstacle := command.obstacle(state):
            raise Refused(obstacle.text, obstacle.clause)
        if isinstance(command, Accept):
            if seat != GM and seat not in acceptors_of(state, command.of(state)):
                raise Refused("Someone else disputes that report, so it is for the GM to settle.")
            return self.check(state, replace(order, command=self.reported(state, command)))
        objection = command.objection(state)
        if objection and order.override is None:
            raise Refused(objection.text, objection.clause, overridable=True)
        return objection

    def play(self, state: S, order: SeatCommand, step: Step) -> S:
        """The state after the order; `state` is untouched. May raise `Refused` or `RollsNeeded`."""
        draft = state.draft()
        self.play_on(draft, order, step)
        return draft

    def play_on(self, draft: S, order: SeatCommand, step: Step) -> None:
        """Changes `draft` itself, and leaves it half changed if dice are missing."""
        if objection := self.check(draft, order):
            if audience := order.command.audience():
                step.say(f"The GM overrides a rule for {listed(audience)}, in private.", None, Tone.GM)
            step.say(
                f"The GM overrides “{objection.text}” Reason: {order.override}", objection.clause, Tone.GM, audience
            )
        self._carry_out(draft, order, step)
        self.rules.after_command(draft, step)
        # A report lapses once what it is about has been settled some other way.
        draft.reports = {
            id: report for id, report in draft.reports.items() if not self.read(report.command).obstacle(draft)
        }

    def prompts(self, state: S) -> list[Prompt]:
        return [] if state.verdict else with_reports(state, list(self.rules.prompts(state)))

    def tools(self, state: S) -> list[Prompt]:
        return self.rules.all_gm_tools(state)

    def reported(self, state: S, accept: Accept) -> Command[Any]:
        """Return the command in the report that `accept` names."""
        return self.read(accept.of(state).command)

    def _carry_out(self, draft: S, order: SeatCommand, step: Step) -> None:
        command = order.command
        if isinstance(command, Accept):
            report = command.of(draft)
            step.say(sentence(f"{seat_name(order.seat)} accepts {report.by}'s report of {report.matter}."), None)
            self.reported(draft, command).apply(draft, step)
            drop_reports(draft, report.topic)
        elif isinstance(command, Dispute):
            command.lodge(draft, order.seat, step)
        elif order.seat != GM and command.report_subject():
            file_report(draft, self._propose(draft, order), step)
        else:
            command.apply(draft, step)
            if command.is_result() and (topic := command.topic()):
                drop_reports(draft, topic)

    def _propose(self, state: S, order: SeatCommand) -> Report:
        draft, trial = state.draft(), Step(DiceSource(seed=None))
        try:
            order.command.apply(draft, trial)
            self.rules.follow_through(draft, trial)
        except RollsNeeded:
            trial.say("The rest depends on the dice.", None)
        return Report(
            topic=order.command.topic(),
            matter=order.command.report_subject(),
            is_result=order.command.is_result(),
            by=order.seat,
            judges=tuple(seat for seat in order.command.seats(state) if seat != order.seat),
            command=order.command.as_on_its_form(state).saved(),
            summary=tuple(trial.foreseeable()),
        )
