"""Turning one order into one journal row: a play, or a note that it waits for dice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from warassist.campaign.moment import Moment
from warassist.campaign.table_commands import Cancel, HandOver, Reroll, RollDice, UseDice
from warassist.campaign.view import Preview, lines_seen_by
from warassist.dice import read_faces
from warassist.engine.log import Line, Step, Tone
from warassist.engine.referee import Order, Referee
from warassist.engine.rolls import Cup, Kept, Roll, RollsNeeded, Thrown
from warassist.engine.seats import GM, PUBLIC, find_seat, may_see, seat_name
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
        if isinstance(command, Cancel | UseDice | Reroll | HandOver):
            _no_dice_left_over(typed, len(typed))
            return replace(self._note(order.seat, command), command=command.saved()), self.moment
        if self.table.waiting:
            self._check(order)
        cup = self._cup(order.seat, typed, by_hand=bool(typed))
        return self._run(order, cup, fresh=(), by_hand=bool(typed))

    def preview(self, order: Order, seat: str) -> Preview:
        """As `seat` would see it. A report is previewed as if it were accepted."""
        step = Step(Cup(None, self.journal.kept))
        try:
            self._check(order)
            self.referee.play(self.moment.state, replace(order, seat=GM) if order.command.matter() else order, step)
        except Refused as refusal:
            return Preview(refusal=refusal)
        except RollsNeeded as needed:
            rolls = ", ".join(str(roll) for roll in needed.rolls if may_see(seat, roll.audience))
            step.say(f"Then the dice decide{f': {rolls}' if rolls else ''}.", None, Tone.DICE)
        return Preview(lines_seen_by(seat, step.foreseeable()))

    def _check(self, order: Order) -> None:
        """The rules first, so that an order out of turn is no way to learn of a secret roll."""
        self.referee.check(self.moment.state, order)
        self._check_not_waiting()

    def _check_not_waiting(self) -> None:
        if self.table.waiting:
            raise Refused("A step is waiting for dice. Roll them, or cancel it, first.")

    def _cup(self, seat: str, typed: Sequence[int], *, by_hand: bool, key: str = "", asked: Sequence[Roll] = ()) -> Cup:
        """`asked` are rolls that their owner has handed to the tool."""
        return Cup(
            self.journal.charter.seed,
            self.journal.kept,
            typed=typed,
            typed_for=lambda roll: seat in (GM, roll.owner) and key in ("", roll.key),
            tool_rolls=lambda roll: (
                any(roll.key == each.key for each in asked) or not (by_hand or roll.owner in self.table.real_dice)
            ),
        )

    def _resume(self, seat: str, command: RollDice, typed: Sequence[int]) -> tuple[Row, Moment]:
        waiting = self.table.waiting
        rolls = [roll for roll in (waiting.rolls if waiting else ()) if command.key in ("", roll.key)]
        if not waiting or not rolls:
            raise Refused("No step is waiting for those dice.")
        if not (own := [roll for roll in rolls if seat in (GM, roll.owner)]):
            raise Refused(f"Those dice are for {listed({seat_name(roll.owner) for roll in rolls})} to roll.")
        faces = (*read_faces(command.faces, digits=all(roll.sides < 10 for roll in own)), *typed)
        if command.key and faces:
            own[0].check(faces)
        cup = self._cup(seat, faces, by_hand=waiting.by_hand, key=command.key, asked=() if faces else own)
        order = Order(waiting.seat, self.referee.read(waiting.command), waiting.override)
        return self._run(order, cup, fresh=waiting.fresh, by_hand=waiting.by_hand)

    def _run(self, order: Order, cup: Cup, *, fresh: Sequence[str], by_hand: bool) -> tuple[Row, Moment]:
        step, typed, command = Step(cup), len(cup.typed), order.command.saved()
        missing: tuple[Roll, ...] = ()
        try:
            state = self.referee.play(self.moment.state, order, step)
        except RollsNeeded as needed:
            state, missing = None, needed.rolls
        thrown = [replace(each, reused=each.reused and each.roll.key not in fresh) for each in cup.thrown]
        _no_dice_left_over(cup.typed, typed, thrown)
        dice_lines = [Line(sentence(str(each)), None, Tone.DICE, each.roll.audience) for each in thrown]
        row = Row(order.seat, self.table, command=command, override=order.override, rolls=self._to_keep(cup.thrown))
        if state is None:
            so_far = (*step.lines[: step.disclosed_at], *dice_lines)
            first_rolled = tuple(each.roll.key for each in thrown if not each.reused)
            waiting = Waiting(order.seat, command, order.override, missing, so_far, first_rolled, by_hand)
            return replace(row, table=replace(self.table, waiting=waiting)), self.moment
        step.lines += dice_lines
        moment = Moment.after(step, state, self.referee.rules, self.moment.snapshot.steps_seen)
        table = replace(self.table, waiting=None)
        return replace(row, table=table, lines=step.lines, records=step.records, snapshot=moment.snapshot), moment

    def _to_keep(self, thrown: Sequence[Thrown]) -> list[tuple[Roll, Kept]]:
        kept = [(each, self.journal.kept(each.roll.key)) for each in thrown]
        return [(each.roll, old if each.reused else Kept(each.faces, each.real, old.rerolls)) for each, old in kept]

    def _note(self, seat: str, command: Cancel | UseDice | Reroll | HandOver) -> Row:
        match command:
            case Cancel():
                return self.cancellation(seat)
            case UseDice():
                owner = find_seat(command.owner, self.referee.rules.players(self.moment.state))
                if owner == PUBLIC or seat not in (GM, owner):
                    raise Refused("Each player chooses their own dice, or the GM does for them.")
                real = tuple(each for each in self.table.real_dice if each != owner) + (owner,) * command.real
                text = f"{seat_name(owner)} now rolls {'real' if command.real else 'tool'} dice."
                return Row(seat, replace(self.table, real_dice=real), [Line(sentence(text), None, Tone.DICE)])
            case HandOver():
                player = find_seat(command.to, self.referee.rules.players(self.moment.state))
                if seat != GM or player in (GM, PUBLIC):
                    raise Refused("The GM hands the screen over, to a player.")
                return Row(seat, self.table, [Line(f"The GM's screen shows {player}'s secrets.", None, Tone.DICE)])
            case Reroll():
                return self._reroll(seat, command)

    def cancellation(self, seat: str) -> Row:
        waiting = self.table.waiting
        if not waiting:
            raise Refused("No step is waiting for dice.")
        if seat not in (GM, waiting.seat):
            raise Refused(f"Only {listed({seat_name(waiting.seat), 'the GM'}, 'or')} can cancel that step.")
        text = sentence(f"{seat_name(seat)} cancels a step that was waiting for dice. Those rolled are kept.")
        rolled = [line for line in waiting.so_far if line.tone is Tone.DICE]
        audience = waiting.rolls[0].audience if waiting.is_secret_from(PUBLIC) else None
        return Row(seat, replace(self.table, waiting=None), [Line(text, None, Tone.GM, audience), *rolled])

    def _reroll(self, seat: str, command: Reroll) -> Row:
        if seat != GM:
            raise Refused("Only the GM can order a re-roll.")
        self._check_not_waiting()
        for roll, kept in self.journal.loose_rolls():
            if roll.key == command.key:
                was = ", ".join(map(str, kept.faces))
                line = Line(
                    f"The GM orders a re-roll of {roll}, which showed {was}. Reason: {command.reason}",
                    None,
                    Tone.GM,
                    roll.audience,
                )
                return Row(seat, self.table, [line], rolls=[(roll, Kept(rerolls=kept.rerolls + 1))])
        raise Refused("Those dice are in use, or were never rolled. Undo the step that used them first.")


def _no_dice_left_over(left: Sequence[int], typed: int, thrown: Sequence[Thrown] = ()) -> None:
    if not left:
        return
    if reused := [each for each in thrown if each.reused]:
        key = reused[0].roll.key
        raise BadInput(f"{reused[0]}. Dice stay rolled unless the GM orders a re-roll (key: {key}).")
    raise BadInput(
        f"That step takes {counted(typed - len(left), 'die', 'dice')} of yours, not {typed}. Nothing was saved."
    )
