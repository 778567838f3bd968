"""Players' reports: filing one, accepting or disputing it, and asking the GM to settle a disagreement."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import OptionalReason, Reason
from warassist.engine.log import Line, Step, Tone
from warassist.engine.prompts import Action, DisputedReport, FormField, Kind, Prompt, button, form
from warassist.engine.seats import GM, may_see, seat_name
from warassist.engine.state import Report, State, report_topic
from warassist.engine.words import listed, sentence
from warassist.uploads.names import same_name

_SHORT_MATTER_LETTERS = 60
"""Stored Vogen commands name a report by this many letters of its matter."""

_REASON = FormField("reason", "What is wrong with it? (optional)", Kind.TEXT, required=False)


def reports_on(state: State, verb: str, place: str) -> list[Report]:
    """Return the waiting reports that give this command at this place, oldest first."""
    return _on_topic(state, report_topic({"do": verb, "place": place}))


def find_report(state: State, name: str) -> Report | None:
    """Return the report with this id, or else the latest one about this matter, such as "the battle at J16"."""
    reports = list(reversed(state.reports.values()))
    by_id = (each for each in reports if same_name(each.id, name))
    by_matter = (each for each in reports if same_name(each.matter, name))
    by_short_matter = (each for each in reports if same_name(each.matter[:_SHORT_MATTER_LETTERS], name))
    return state.reports.get(name) or next(chain(by_id, by_matter, by_short_matter), None)


def opponents_of(state: State, report: Report) -> list[str]:
    """Return the seats that have disputed what `report` says, or have reported something else."""
    seats: list[str] = []
    for each in _on_topic(state, report.topic):
        seats += each.disputes if each.command == report.command else [each.by]
    return list(dict.fromkeys(seats))


def acceptors_of(state: State, report: Report) -> tuple[str, ...]:
    """Return the players who may accept `report`. Once it is opposed, only a lone opponent can, by giving way."""
    opponents = opponents_of(state, report)
    return tuple(judge for judge in report.judges if opponents in ([], [judge]))


def file_report(state: State, report: Report, step: Step) -> None:
    """Add `report` in place of its author's last one. Others' results stay beside it; others' offers lapse."""
    if not report.is_result:
        drop_reports(state, report.topic)
    earlier = state.reports.pop(report.id, None)
    others = _on_topic(state, report.topic)
    agreeing = [each for each in others if each.command == report.command]
    for each in agreeing:
        each.disputes.pop(report.by, None)
    corrects = earlier is not None and earlier.command != report.command
    if earlier and not corrects:
        # Saying it again does not answer another player's dispute.
        report.disputes = {seat: reason for seat, reason in earlier.disputes.items() if seat != GM}
    state.reports[report.id] = report

    news = f"{report.by} {'corrects their report of' if corrects else 'reports'} {report.matter}."
    if opponents := opponents_of(state, report):
        disagree = f"{listed(map(seat_name, opponents))} {'says' if len(opponents) == 1 else 'say'} otherwise"
        step.say(f"{news} {sentence(disagree)}, so the GM is asked to settle it.", None, Tone.WARNING)
    else:
        same = f" {listed(each.by for each in agreeing)} reported the same." if agreeing else ""
        step.say(f"{news}{same} It counts once it is accepted.", None)


def drop_reports(state: State, topic: str) -> None:
    """Remove every report on `topic`."""
    for report in _on_topic(state, topic):
        del state.reports[report.id]


class _Judgement(Command[State]):
    report: Reason
    """The report's id, or its matter. Either can be longer than a name."""

    def obstacle(self, state: State) -> Refusal | None:
        if find_report(state, self.report):
            return None
        waiting = f" Those that are: {listed(state.reports)}." if state.reports else ""
        return Refusal(f"No such report is waiting.{waiting}")

    def seats(self, state: State) -> tuple[str, ...]:
        """With no such report anyone may ask, and so be told that."""
        report = find_report(state, self.report)
        return report.judges if report else tuple(state.players)

    def of(self, state: State) -> Report:
        """Return the report that this names, which must be waiting."""
        report = find_report(state, self.report)
        assert report
        return report


class Accept(_Judgement):
    """Make a report count. The referee applies the reported command."""

    verb = "accept"


class Dispute(_Judgement):
    """Send a reported result to the GM to be settled, or turn down an offer such as a game's size."""

    verb = "dispute"
    version = 2
    reason: OptionalReason = ""

    def lodge(self, state: State, seat: str, step: Step) -> None:
        """Record that `seat` disputes the report. The referee calls this, since `apply` is not told the seat."""
        report = self.of(state)
        if report.is_result:
            report.disputes[seat] = self.reason
            outcome = "The GM is asked to settle it."
        else:
            drop_reports(state, report.topic)
            outcome = "It does not count."
        disputed = f"{report.by}'s report of {report.matter} is disputed by {seat_name(seat)}."
        step.say(f"{disputed} {outcome}{_because(self.reason)}", None, Tone.WARNING)


def with_reports(state: State, asked: Sequence[Prompt]) -> list[Prompt]:
    """Return the rule set's prompts, `asked`, with those that the waiting reports call for."""
    judging: list[Prompt] = []
    giving_way: list[Prompt] = []
    for topic in dict.fromkeys(each.topic.casefold() for each in state.reports.values()):
        reports = _on_topic(state, topic)
        if opponents_of(state, reports[-1]):
            judging.append(_settle_prompt(state, reports))
            giving_way += _give_way_prompts(state, reports, asked)
        else:
            judging.append(_judge_prompt(state, reports))
    marked = (replace(each, reported=True) if _answers(state.reports.values(), each) else each for each in asked)
    return [*judging, *marked, *giving_way]


def _judge_prompt(state: State, reports: Sequence[Report]) -> Prompt:
    """Ask for the latest of some reports, which all agree, to be accepted or disputed."""
    *earlier, report = reports
    return Prompt(
        _prompt_id("report", [report]),
        report.judges or (GM,),
        f"accept or dispute {report.by}'s report of {report.matter}",
        (button("Accept", Accept(report=report.id), state), form("Dispute", Dispute, _REASON, report=report.id)),
        notes=(*report.summary, *(Line(f"{each.by} reported the same.") for each in earlier)),
    )


def _settle_prompt(state: State, reports: Sequence[Report]) -> Prompt:
    """Ask the GM to choose between some reports. Its notes hold each one in turn, for whoever only reads them."""
    shown = [_as_disputed(state, each) for each in reports]
    notes = [line for each in reports for line in (Line(f"{each.by}'s report:", tone=Tone.GM), *_lines_of(each))]
    authors = [each.by for each in reports]
    if unheard := {
        seat: None
        for each in reports
        for seat in each.disputes
        if seat not in (GM, *authors) and not state.lost_seat(seat)
    }:
        notes.append(Line(f"{listed(unheard)} can still record a result, to be shown beside it.", tone=Tone.DICE))
    return Prompt(
        _prompt_id("settle", reports),
        (GM,),
        f"settle {reports[-1].matter}, which is disputed",
        tuple(each.accept for each in shown),
        notes=tuple(notes),
        disputed=tuple(shown),
    )


def _as_disputed(state: State, report: Report) -> DisputedReport:
    lines = tuple(line for line in _lines_of(report) if may_see(GM, line.audience))
    return DisputedReport(report.topic, report.by, report.command, lines, _accept_button(state, report))


def _lines_of(report: Report) -> list[Line]:
    """Return what `report` would do, then who disputes it and why."""
    disputes = (
        Line(f"Disputed by {seat_name(seat)}.{_because(reason)}", tone=Tone.WARNING)
        for seat, reason in report.disputes.items()
    )
    return [*report.summary, *disputes]


def _give_way_prompts(state: State, reports: Iterable[Report], asked: Sequence[Prompt]) -> Iterator[Prompt]:
    """Let a player who has thought better of a dispute end it without the GM."""
    for report in reports:
        if seats := acceptors_of(state, report):
            yield Prompt(
                _prompt_id("give-way", [report]),
                seats,
                f"give way over {report.matter}",
                (_accept_button(state, report),),
                optional=True,
                # The GM has the same button beside the report itself.
                private=True,
                briefing=next((prompt.briefing for prompt in asked if _answers([report], prompt)), None),
            )


def _accept_button(state: State, report: Report) -> Action:
    return button(f"Accept {report.by}'s report", Accept(report=report.id), state)


def _answers(reports: Iterable[Report], prompt: Prompt) -> bool:
    """Return whether any of `reports` is an answer to `prompt`."""
    return any(action.leads_to(report.command) for report in reports for action in prompt.actions)


def _prompt_id(kind: str, reports: Iterable[Report]) -> str:
    """Return an id that changes when a report is corrected, so that nobody accepts what they have not read."""
    return "/".join([kind, *(f"{each.id}/{each.command}" for each in reports)])


def _on_topic(state: State, topic: str) -> list[Report]:
    return [each for each in state.reports.values() if each.topic.casefold() == topic.casefold()]


def _because(reason: str) -> str:
    return f" Reason: {reason}" if reason else ""
