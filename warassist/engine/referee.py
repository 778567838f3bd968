"""The one way from a command to a new state: seat, check, apply. Also the handling of players' reports."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

from warassist.engine.attachments import AttachList
from warassist.engine.commands import Command, Refusal, S
from warassist.engine.fields import Name
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import Prompt, button
from warassist.engine.reading import by_verb, read_command
from warassist.engine.rolls import Cup, RollsNeeded
from warassist.engine.ruleset import RuleSet
from warassist.engine.seats import GM, PUBLIC, seat_name
from warassist.engine.state import Proposal, State
from warassist.engine.upkeep import UPKEEP, Upkeep, upkeep_tools
from warassist.engine.words import listed, sentence
from warassist.errors import Refused


class _Judgement(Command[State]):
    report: Name

    def obstacle(self, state: State) -> Refusal | None:
        return None if self.report in state.proposals else Refusal("No such report is waiting.")

    def seats(self, state: State) -> tuple[str, ...]:
        return state.proposals[self.report].judges if self.report in state.proposals else ()


class Accept(_Judgement):
    verb = "accept"


class Dispute(_Judgement):
    verb = "dispute"

    def apply(self, state: State, step: Step) -> None:
        by = state.proposals.pop(self.report).by
        step.say(f"{by}'s report of {self.report} is disputed, and does not count.", None, Tone.WARNING)


@dataclass(frozen=True)
class Order:
    """A command, who gave it, and the GM's reason if it overrides a rule."""

    seat: str
    command: Command[Any]
    override: str | None = None


class Referee(Generic[S]):
    def __init__(self, rules: RuleSet[S]) -> None:
        self.rules = rules
        self.commands = by_verb([*rules.commands, *UPKEEP, Accept, Dispute, AttachList])

    def read(self, values: Mapping[str, Any]) -> Command[Any]:
        return read_command(values, self.commands)

    def check(self, state: S, order: Order) -> Refusal | None:
        """Raises `Refused` unless the order may go ahead. Returns the objection that it overrides, if any."""
        seat, command = order.seat, order.command
        if seat == PUBLIC:
            raise Refused("The public can look, but not act.")
        if seat in state.left:
            raise Refused(f"{seat} has left the campaign.", self.rules.season.clause)
        if not command.is_open_to(seat, state):
            raise Refused(f"That is for {listed([*command.seats(state), 'the GM'], 'or')} to do, not {seat}.")
        if order.override is not None and seat != GM:
            raise Refused("Only the GM can override a rule.")
        if state.verdict:
            raise Refused("The campaign is over. Undo its last step to play on.", state.verdict.clause)
        obstacle = command.obstacle(state)
        if isinstance(command, AttachList):
            obstacle = command.misfit(self.rules.briefings(state))
        elif isinstance(command, Upkeep):
            obstacle = command.hindrance(self.rules, state)
        if obstacle:
            raise Refused(obstacle.text, obstacle.clause)
        if isinstance(command, Accept):
            return self.check(state, replace(order, command=self._reported(state, command)))
        objection = command.objection(state)
        if objection and order.override is None:
            raise Refused(objection.text, objection.clause, overridable=True)
        return objection

    def play(self, state: S, order: Order, step: Step) -> S:
        """The state after the order; `state` is untouched. May raise `Refused` or `RollsNeeded`."""
        draft = state.draft()
        self.play_on(draft, order, step)
        return draft

    def play_on(self, draft: S, order: Order, step: Step) -> None:
        """Changes `draft` itself, and leaves it half changed if dice are missing."""
        if objection := self.check(draft, order):
            if audience := order.command.audience():
                step.say(f"The GM overrides a rule for {listed(audience)}, in private.", None, Tone.GM)
            step.say(
                f"The GM overrides “{objection.text}” Reason: {order.override}", objection.clause, Tone.GM, audience
            )
        command = order.command
        matter = command.matter()
        if isinstance(command, Accept):
            by = draft.proposals[command.report].by
            step.say(sentence(f"{seat_name(order.seat)} accepts {by}'s report of {command.report}."), None)
            self._reported(draft, command).apply(draft, step)
            del draft.proposals[command.report]
        elif matter and order.seat != GM:
            draft.proposals[matter] = self._propose(draft, order)
            step.say(f"{order.seat} reports {matter}. It counts once it is accepted.", None)
        elif isinstance(command, Upkeep):
            command.carry_out(self.rules, draft, step)
        else:
            command.apply(draft, step)
        self.rules.follow_through(draft, step)
        # A report lapses once what it is about has been settled some other way.
        draft.proposals = {
            about: proposal
            for about, proposal in draft.proposals.items()
            if not self.read(proposal.command).obstacle(draft)
        }
        if draft.army_lists:
            fought = {briefing.id for briefing in self.rules.briefings(draft)}
            draft.army_lists = {battle: lists for battle, lists in draft.army_lists.items() if battle in fought}

    def prompts(self, state: S) -> list[Prompt]:
        if state.verdict:
            return []
        reports = [
            Prompt(
                f"report/{matter}/{proposal.by}/{proposal.command}",
                proposal.judges or (GM,),
                f"accept or dispute {proposal.by}'s report of {matter}",
                (button("Accept", Accept(report=matter), state), button("Dispute", Dispute(report=matter), state)),
                notes=proposal.summary,
            )
            for matter, proposal in state.proposals.items()
        ]
        return [*reports, *(_marked_if_reported(prompt, state) for prompt in self.rules.prompts(state))]

    def tools(self, state: S) -> list[Prompt]:
        return [*self.rules.gm_tools(state), upkeep_tools(self.rules, state)]

    def _reported(self, state: S, accept: Accept) -> Command[Any]:
        return self.read(state.proposals[accept.report].command)

    def _propose(self, state: S, order: Order) -> Proposal:
        draft, trial = state.draft(), Step(Cup(seed=None))
        try:
            order.command.apply(draft, trial)
            self.rules.follow_through(draft, trial)
        except RollsNeeded:
            trial.say("The rest depends on the dice.", None)
        return Proposal(
            by=order.seat,
            judges=tuple(seat for seat in order.command.seats(state) if seat != order.seat),
            command=order.command.saved(),
            summary=tuple(trial.foreseeable()),
        )


def _marked_if_reported(prompt: Prompt, state: State) -> Prompt:
    reported = any(action.leads_to(each.command) for each in state.proposals.values() for action in prompt.actions)
    return replace(prompt, reported=True) if reported else prompt
