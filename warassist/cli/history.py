"""The commands that look back, go back, and change what was played."""

import json
from argparse import Namespace
from typing import Any

from warassist.campaign import OpenCampaign
from warassist.campaign.history import rewinding
from warassist.campaign.history.amending import Amendment
from warassist.cli.campaigns import as_one_command, opened, report
from warassist.dice import read_faces
from warassist.engine.seats import GM
from warassist.engine.words import counted
from warassist.errors import BadInput, Refused


def history(options: Namespace) -> None:
    with opened(options.file) as campaign:
        seat = campaign.viewer(options.seat)
        steps = [
            {"step": number, "round": play.round, "text": rewinding.headline(campaign.journal, play.id, seat)}
            for number, play in enumerate(campaign.plays(seat), start=1)
        ]
        lines: list[dict[str, Any]] = [
            {"line": number, "steps": line.steps, "first": line.first, "last": line.last}
            for number, line in enumerate(rewinding.old_lines(campaign) if seat == GM else (), start=1)
        ]
    if options.json:
        print(json.dumps({"steps": steps, "old_lines": lines}))
        return
    print(*(f"{each['step']:>5}  {each['text']}" for each in steps), sep="\n")
    for line in lines:
        print(f"Old line {line['line']}, of {counted(line['steps'], 'step')}, begins: {line['first']}")


def undo(options: Namespace) -> None:
    with opened(options.file) as campaign:
        if options.to is None:
            campaign.undo()
        else:
            rewinding.go_to(campaign, rewinding.with_sealed_sequel(campaign, rewinding.numbered(campaign, options.to)))
        _report_the_latest(options, campaign)


def redo(options: Namespace) -> None:
    with opened(options.file) as campaign:
        if options.line is None:
            rewinding.redo(campaign, everything=options.all)
        elif 1 <= options.line <= len(lines := rewinding.old_lines(campaign)):
            rewinding.go_to(campaign, lines[options.line - 1].tip)
        else:
            raise BadInput(f"There is no old line {options.line}. `warassist history` lists them.")
        _report_the_latest(options, campaign)


def amend(options: Namespace) -> None:
    command = as_one_command(options.words)
    with opened(options.file) as campaign:
        amendment = Amendment(campaign, rewinding.numbered(campaign, options.step))
        outcome = amendment.outcome_with(command, options.override, read_faces(options.dice), tool_rolls=options.roll)
        if options.confirm and outcome.rolls:
            wanted = ", ".join(map(str, outcome.rolls))
            raise Refused(f"It needs {counted(len(outcome.rolls), 'new roll')}: {wanted}. Give --dice, or --roll.")
        if options.confirm:
            amendment.confirm(command, options.override, revision=outcome.revision)
    if options.json:
        document = {
            "saved": options.confirm,
            "replayed": outcome.replayed,
            "changes": [change._asdict() for change in outcome.changes],
            "rolls": [str(roll) for roll in outcome.rolls],
            "dropped": outcome.dropped,
            "kept": outcome.kept,
        }
        print(json.dumps(document))
    else:
        print(*outcome.in_words(), "Saved." if options.confirm else "Not saved: add --confirm.", sep="\n")


def _report_the_latest(options: Namespace, campaign: OpenCampaign) -> None:
    report(options, campaign.view(GM), [line.text for line in campaign.log(GM, 1)[0].lines])
