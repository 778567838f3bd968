"""Playing later steps again on top of one that has been changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from warassist.campaign.door import Door
from warassist.campaign.independence import edits, is_correction, is_independent_of_play
from warassist.campaign.moment import Moment
from warassist.campaign.steps import Stepper
from warassist.engine.commands import Command
from warassist.engine.log import Line, Tone
from warassist.engine.referee import Order
from warassist.engine.rolls import Cup, Kept, Roll
from warassist.engine.seats import GM, may_see
from warassist.errors import BadInput, Refused
from warassist.store import Play, Row, Table


@dataclass(frozen=True)
class Replayed:
    play: Play
    row: Row
    was: Moment
    now: Moment


@dataclass(frozen=True)
class Halt:
    """Why a replay stops early: a step that is no longer allowed, or one that wants dice that it never had."""

    play: Play
    refusal: Refused | None = None
    rolls: tuple[Roll, ...] = ()


def replay(door: Door, start: Moment, first: Order, plays: Sequence[Play], table: Table) -> Iterator[Replayed | Halt]:
    """Play `first` in place of the first of the `plays`, then the rest. Raises if `first` is refused.

    No new die is rolled: a `Halt` with rolls is the last thing yielded. After a `Halt` with a refusal come those of
    the GM's later steps that do not depend on what was dropped.
    """
    moment = start
    for each in _until_halted(door, start, first, plays, table):
        yield each
        if isinstance(each, Replayed):
            moment = each.now
        elif each.refusal:
            yield from _independent_steps(door, moment, plays[plays.index(each.play) :], table)


def _independent_steps(door: Door, moment: Moment, dropped: Sequence[Play], table: Table) -> Iterator[Replayed | Halt]:
    """Replay the GM's steps that need none of the `dropped` ones, of which the first has been refused already."""
    for previous, play in pairwise(dropped):
        if play.seat != GM:
            continue
        before, was = door.moment_after(previous.id), door.moment_after(play.id)
        try:
            order = _order_of(door, play)
            always = is_independent_of_play(order.command)
            # Whether a sealed step is kept would tell the GM something of what it did.
            if not always and (
                is_sealed(door, play.id, order.command) or not is_correction(door, order.command, before, was)
            ):
                continue
            row, now = Stepper(door.referee, door.journal, moment, table).run(
                order, _cup(door, play, was), by_hand=True
            )
        except (BadInput, Refused):
            continue
        if always and not row.snapshot:
            yield Halt(play, rolls=row.table.waits[-1].rolls)
            return
        if always or (row.snapshot and not row.snapshot.reveals and edits(moment, now) == edits(before, was)):
            yield Replayed(play, row, was, now)
            moment = now


def _until_halted(
    door: Door, moment: Moment, first: Order, plays: Sequence[Play], table: Table
) -> Iterator[Replayed | Halt]:
    for play in plays:
        was = door.moment_after(play.id)
        try:
            order = first if play is plays[0] else _order_of(door, play)
        except BadInput as error:
            yield Halt(play, Refused(str(error)))
            return
        stepper = Stepper(door.referee, door.journal, moment, table)
        try:
            row, now = stepper.run(order, _cup(door, play, was), by_hand=True)
        except Refused as refusal:
            if order is first:
                raise
            yield Halt(play, Refused("The reason is sealed.") if is_sealed(door, play.id, order.command) else refusal)
            return
        if not row.snapshot:
            yield Halt(play, rolls=row.table.waits[-1].rolls)
            return
        if _order_was_held(door, row, moment, now, play):
            row = replace(row, lines=[*row.lines, Line("The order stands as it was played.", None, Tone.GM)])
        yield Replayed(play, row, was, now)
        moment = now


def is_sealed(door: Door, play: int, command: Command[Any]) -> bool:
    """From the GM. A result may have private consequences and still be public itself."""
    lines = () if command.is_result() else door.journal.lines(play)
    return not all(may_see(GM, audience) for audience in (command.audience(), *(line.audience for line in lines)))


def _order_of(door: Door, play: Play) -> Order:
    return Order(play.seat, door.referee.read(play.command or {}), play.override)


def _cup(door: Door, play: Play, was: Moment) -> Cup:
    had = door.journal.rolls(play.id)

    def kept(key: str) -> Kept:
        """The faces that the step had, even if they were re-rolled on another line, and then any added since."""
        latest = door.journal.kept(key)
        own = had.get(key, latest)
        return replace(own, faces=(*own.faces, *latest.faces[len(own.faces) :]))

    order = door.rules.turn_order(was.state)
    return Cup(door.journal.charter.seed, kept, tool_rolls=lambda roll: False, order_as_played=order)


def _order_was_held(door: Door, row: Row, before: Moment, now: Moment, play: Play) -> bool:
    """Whether a round began with totals that differ from those that it had."""
    if now.state.round == before.state.round or not door.rules.turn_order(now.state):
        return False
    return told(row.lines) != told(door.journal.lines(play.id))


def told(lines: Sequence[Line]) -> list[Line]:
    """Without the dice, whose wording changes when they are used again."""
    return [line for line in lines if line.tone is not Tone.DICE]
