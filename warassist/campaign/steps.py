"""Turning one order into one journal row: a play, or a note that it waits for dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from warassist.campaign.moment import Moment
from warassist.campaign.notes import WAITING, note_row
from warassist.campaign.table_commands import Note, RollDice
from warassist.campaign.view import Preview, lines_seen_by
from warassist.dice import read_faces
from warassist.engine.log import Line, Step, Tone
from warassist.engine.referee import Order, Referee
from warassist.engine.rolls import Cup, Kept, Roll, RollsNeeded, Thrown
from warassist.engine.seats import GM, PUBLIC, may_see, seat_name
from warassist.engine.state import State
from warassist.engine.words import counted, listed, sentence
from warassist.errors import BadInput, Refused
from warassist.store import Journal, Row, Table, Waiting


@dataclass(frozen=True)
class Stepper:
    """Works out rows for the campaign as it stands, and writes none."""

    referee: Referee[Any]
    journal: Journal
    moment: Moment
    table: Table

    def take(self, order: Order, typed: Sequence[int]) -> tuple[Row, Moment]:
        """The row to add, and the campaign as it will then stand."""
        command = order.command
        if order.seat == PUBLIC:
            raise Refused("The public can look, but not act.")
        if isinstance(command, RollDice):
            return self._resume(order.seat, command, typed)
        if isinstance(command, Note):
            _no_dice_left_over(typed, len(typed))
            return replace(self._note(order.seat, command), command=command.saved()), self.moment
        if self.table.waits:
            self._check(order)
        cup = self._cup(order.seat, typed, by_hand=bool(typed))
        row, moment = self.run(order, cup, by_hand=bool(typed))
        if row.snapshot and not all(self._still_waits(each, moment.state) for each in self.table.waits):
            raise Refused(WAITING)
        return row, moment

    def preview(self, order: Order, seat: str) -> Preview:
        """As `seat` would see it. A report is previewed as if it were accepted."""
        step = Step(Cup(None, self.journal.kept))
        try:
            if isinstance(order.command, RollDice):
                self._dice_for(order.seat, order.command.key)
                raise RollsNeeded([])
            if isinstance(order.command, Note):
                return Preview(lines_seen_by(seat, self._note(order.seat, order.command).lines))
            self._check(order)
            self.referee.play(self.moment.state, replace(order, seat=GM) if order.command.matter() else order, step)
        except Refused as refusal:
            return Preview(refusal=refusal)
        except RollsNeeded as needed:
            rolls = ", ".join(str(roll) for roll in needed.rolls if may_see(seat, roll.audience))
            step.say(f"Then the dice decide{f': {rolls}' if rolls else ''}.", None, Tone.DICE)
        return Preview(lines_seen_by(seat, step.foreseeable()))

    def run(self, order: Order, cup: Cup, *, by_hand: bool, resumed: Waiting | None = None) -> tuple[Row, Moment]:
        step, typed, command = Step(cup), len(cup.typed), order.command.saved()
        missing: tuple[Roll, ...] = ()
        try:
            state = self.referee.play(self.moment.state, order, step)
        except RollsNeeded as needed:
            state, missing = None, needed.rolls
        fresh = resumed.fresh if resumed else ()
        thrown = [replace(each, reused=each.reused and each.roll.key not in fresh) for each in cup.thrown]
        _no_dice_left_over(cup.typed, typed, thrown)
        dice_lines = [Line(sentence(str(each)), None, Tone.DICE, each.roll.audience) for each in thrown]
        table = self.table.without(resumed)
        row = Row(order.seat, table, command=command, override=order.override, rolls=self._to_keep(cup.thrown))
        if state is None:
            so_far = (*step.lines[: step.disclosed_at], *dice_lines)
            first_rolled = tuple(each.roll.key for each in thrown if not each.reused)
            # The dice that are asked for may give away what has been disclosed, so nobody may then change an order.
            actors = None if step.reveals else self._actors(order)
            waiting = Waiting(order.seat, command, order.override, missing, so_far, first_rolled, by_hand, actors)
            return replace(row, table=replace(table, waits=(*table.waits, waiting))), self.moment
        step.lines += dice_lines
        moment = Moment.after(step, state, self.referee.rules, self.moment.snapshot.steps_seen)
        return replace(row, lines=step.lines, records=step.records, snapshot=moment.snapshot), moment

    def _note(self, seat: str, note: Note) -> Row:
        return note_row(seat, note, self.referee.rules.players(self.moment.state), self.journal, self.table)

    def _check(self, order: Order) -> None:
        """The rules first, so that an order out of turn is no way to learn of a secret roll."""
        self.referee.check(self.moment.state, order)
        if any(waiting.holds_up(self._actors(order)) for waiting in self.table.waits):
            raise Refused(WAITING)

    def _actors(self, order: Order) -> tuple[str, ...]:
        """Its players. For a step of the GM's, also those in whose place it answers."""
        if players := order.command.seats(self.moment.state):
            return players
        awaited = (prompt for prompt in self.referee.prompts(self.moment.state) if not prompt.optional)
        answered = (prompt for prompt in awaited if any(each.verb == order.command.verb for each in prompt.actions))
        return tuple(dict.fromkeys([GM, *(seat for prompt in answered for seat in prompt.seats)]))

    def _waiting_order(self, waiting: Waiting) -> Order:
        return Order(waiting.seat, self.referee.read(waiting.command), waiting.override)

    def _still_waits(self, waiting: Waiting, state: State) -> bool:
        """Whether a step that waits for dice would still be allowed, and still want those very dice."""
        try:
            self.referee.play(state, self._waiting_order(waiting), Step(self._cup_of(lambda roll: False)))
        except RollsNeeded as needed:
            return needed.rolls == waiting.rolls
        except Refused:
            return False
        return False

    def _cup_of(self, tool_rolls: Callable[[Roll], bool], **typing: Any) -> Cup:
        return Cup(self.journal.charter.seed, self.journal.kept, tool_rolls=tool_rolls, **typing)

    def _cup(self, seat: str, typed: Sequence[int], *, by_hand: bool, key: str = "", asked: Sequence[Roll] = ()) -> Cup:
        """`asked` are rolls that their owner has handed to the tool."""
        return self._cup_of(
            lambda roll: (
                any(roll.key == each.key for each in asked) or not (by_hand or roll.owner in self.table.real_dice)
            ),
            typed=typed,
            typed_for=lambda roll: seat in (GM, roll.owner) and key in ("", roll.key),
        )

    def _dice_for(self, seat: str, key: str) -> tuple[Waiting, list[Roll]]:
        """The first step that waits for dice of this seat's, and those dice."""
        known = (waiting for waiting in self.table.waits if seat == GM or not waiting.is_secret_from(seat))
        awaited = [(waiting, roll) for waiting in known for roll in waiting.rolls if key in ("", roll.key)]
        if not awaited:
            raise Refused("No step is waiting for those dice.")
        if not (waiting := next((waiting for waiting, roll in awaited if seat in (GM, roll.owner)), None)):
            owners = dict.fromkeys(seat_name(roll.owner) for _, roll in awaited)
            raise Refused(f"Those dice are for {listed(owners)} to roll.")
        return waiting, [roll for each, roll in awaited if each is waiting and seat in (GM, roll.owner)]

    def _resume(self, seat: str, command: RollDice, typed: Sequence[int]) -> tuple[Row, Moment]:
        waiting, own = self._dice_for(seat, command.key)
        faces = (*read_faces(command.faces, digits=all(roll.sides < 10 for roll in own)), *typed)
        if command.key and faces:
            own[0].check(faces)
        cup = self._cup(seat, faces, by_hand=waiting.by_hand, key=command.key, asked=() if faces else own)
        row, moment = self.run(self._waiting_order(waiting), cup, by_hand=waiting.by_hand, resumed=waiting)
        return (self._without_lapsed_waits(row, moment.state) if row.snapshot else row), moment

    def _without_lapsed_waits(self, row: Row, state: State) -> Row:
        """Of two steps that wait and turn out to conflict, the one whose dice come in first counts."""
        for waiting in row.table.waits:
            if not self._still_waits(waiting, state):
                text = "A step that was waiting for dice no longer fits, and must be taken again."
                line = Line(text, None, Tone.WARNING, tuple({waiting.seat, *(waiting.actors or ())}))
                row = replace(row, table=row.table.without(waiting), lines=[*row.lines, line])
        return row

    def _to_keep(self, thrown: Sequence[Thrown]) -> list[tuple[Roll, Kept]]:
        kept = [(each, self.journal.kept(each.roll.key)) for each in thrown]
        return [(each.roll, Kept(_all_faces(each, old), each.real, old.rerolls)) for each, old in kept]


def _all_faces(thrown: Thrown, old: Kept) -> tuple[int, ...]:
    """A step that now needs fewer dice under a key leaves the rest as they fell."""
    return old.faces if old.faces[: len(thrown.faces)] == thrown.faces else thrown.faces


def _no_dice_left_over(left: Sequence[int], typed: int, thrown: Sequence[Thrown] = ()) -> None:
    if not left:
        return
    if reused := [each for each in thrown if each.reused]:
        key = reused[0].roll.key
        raise BadInput(f"{reused[0]}. Dice stay rolled unless the GM orders a re-roll (key: {key}).")
    raise BadInput(
        f"That step takes {counted(typed - len(left), 'die', 'dice')} of yours, not {typed}. Nothing was saved."
    )
