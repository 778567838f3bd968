"""Commands about the dice and the screen, and the prompts that offer them. No rule set sees these."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import get_args

from warassist.engine.commands import Command
from warassist.engine.fields import PlayerName, Prose, Reason, Words
from warassist.engine.log import Line
from warassist.engine.prompts import Action, Choice, FormField, Kind, Prompt, form, must_choose
from warassist.engine.rolls import Kept, Roll
from warassist.engine.seats import GM, may_see
from warassist.engine.state import State
from warassist.engine.words import sentence
from warassist.store import Waiting

_BUTTON_SIDES = 6


class RollDice(Command[State]):
    """Give the dice that a command is waiting for. With no `faces` the tool rolls; with no `key`, all the seat's."""

    verb = "roll"
    faces: Prose = ""
    key: Prose = ""


class CorrectRoll(Command[State]):
    """Replace mistyped faces of real dice. `key` is needed only if the seat has several rolls that it could correct."""

    verb = "correct-roll"
    faces: Prose = ""
    key: Prose = ""


class Cancel(Command[State]):
    """Give up the step that waits for the roll with this `key`, or with none, the seat's latest."""

    verb = "cancel"
    key: Prose = ""


class UseDice(Command[State]):
    verb = "real-dice"
    owner: PlayerName
    real: bool = True


class Reroll(Command[State]):
    """Discard faces that were kept from an undone or cancelled step."""

    verb = "reroll"
    key: Prose
    reason: Reason


class HandOver(Command[State]):
    """Note in the log that the GM's screen is about to show one player's secrets."""

    verb = "hand-over"
    to: PlayerName


class ShowLink(Command[State]):
    """Note in the log that the GM's screen is about to show a player's link."""

    verb = "show-link"
    of: PlayerName


class PassSeat(Command[State]):
    """Note in the log that someone else now plays this seat. Its name, army and land stay as they are."""

    verb = "pass-seat"
    of: PlayerName
    to: Words = ""


StatelessCommand = Cancel | UseDice | Reroll | HandOver | ShowLink | PassSeat
"""A command that adds a row to the journal, and changes no state."""
TABLE_COMMANDS = RollDice, CorrectRoll, *get_args(StatelessCommand)


def prompts_around(waits: Sequence[Waiting], prompts: Sequence[Prompt]) -> list[Prompt]:
    """Return prompts for the awaited dice, then those `prompts` that no wait holds up, then dice corrections."""
    free = (prompt for prompt in prompts if not any(waiting.holds_up(prompt.seats) for waiting in waits))
    corrections = correction_prompts(each for waiting in waits for each in waiting.typed)
    return [*(prompt for waiting in waits for prompt in _dice_prompts(waiting)), *free, *corrections]


def correction_prompts(rolls: Iterable[tuple[Roll, Kept]]) -> Iterator[Prompt]:
    """Yield an offer to its owner for each of these rolls that can be corrected."""
    for roll, kept in rolls:
        if kept.correctable and may_see(roll.owner, roll.audience):
            typed, shown = replace(roll, dice=kept.correctable), " ".join(map(str, kept.faces[-kept.correctable :]))
            field = FormField("faces", "The dice really show", Kind.TEXT, hint=faces_field(typed).hint)
            action = Action("Correct the dice", CorrectRoll.verb, {"key": roll.key}, (field,))
            text, private = f"{typed}, typed as {shown}", not may_see(GM, roll.audience)
            yield Prompt(f"correct/{roll.key}", (roll.owner,), text, (action,), optional=True, private=private)


def _dice_prompts(waiting: Waiting) -> Iterator[Prompt]:
    for index, roll in enumerate(waiting.rolls):
        actions = (
            Action("Use these", RollDice.verb, {"key": roll.key}, (faces_field(roll),)),
            Action("Roll for me", RollDice.verb, {"key": roll.key}),
            Action("Cancel", Cancel.verb, {"key": roll.key}, gm_only=roll.owner != waiting.seat),
        )
        text = str(roll) if roll.audience is None else "a secret roll"
        notes = waiting.so_far if index == 0 else ()
        if roll.audience is not None:
            notes += (Line(sentence(str(roll)), audience=roll.audience),)
        yield Prompt(f"roll/{roll.key}/{roll.dice}", (roll.owner,), text, actions, notes)


def faces_field(roll: Roll) -> FormField:
    if roll.dice == 1 and roll.sides <= _BUTTON_SIDES:
        return FormField("faces", "Face", Kind.FACES, tuple(Choice(str(n), str(n)) for n in range(1, roll.sides + 1)))
    hint = f"1 to {roll.sides}" if roll.dice == 1 else f"{roll.dice} faces, each 1 to {roll.sides}"
    return FormField("faces", "Faces", Kind.FACES, hint=hint)


def seat_tool(players: Sequence[str]) -> Prompt:
    fields = must_choose("of", "Seat", players), FormField("to", "Taken over by", Kind.TEXT, required=False)
    action = form("Pass a seat to someone else", PassSeat, *fields)
    return Prompt("tools/seats", (GM,), "Seats", (action,), optional=True)


def reroll_tool(loose: Sequence[tuple[Roll, Kept]], seat: str) -> Iterator[Prompt]:
    rolls = {
        roll.key: f"{roll}: {', '.join(map(str, kept.faces))}" for roll, kept in loose if may_see(seat, roll.audience)
    }
    if rolls:
        fields = (
            must_choose("key", "Dice kept from an undone step", rolls),
            FormField("reason", "Reason, for the log", Kind.TEXT),
        )
        yield Prompt("tools/dice", (GM,), "Dice", (form("Order a re-roll", Reroll, *fields),), optional=True)
