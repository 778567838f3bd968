"""The saved queue of effects that are still to happen."""

from typing import Any

from warassist.engine.fields import Model
from warassist.rules.club.formulas.values import Type


class Frame(Model):
    """One list of effects that is being carried out, or is waiting its turn."""

    block: str
    names: dict[str, Any]
    at: int = 0
    """The index of its next effect."""
    depth: int = 0
    """How many effects, one setting off the next, have led to it."""
    picked: list[Any] = []
    """What has been picked so far for its next effect, if that is a choice of several things."""


class Answer(Model):
    """One of the answers that a question can be given."""

    value: str
    label: str
    block: str
    """The effects that follow from it."""
    pick: Any = None


class Question(Model):
    """What a job is waiting to be told."""

    id: str
    player: str | None
    """None if it is for the GM."""
    text: str
    clause: str
    answers: list[Answer]
    picks: Type | None = None
    """The type of each answer's `pick`, if it is a choice from a list."""
    called: list[str] = []
    """The names that the pick will go by."""
    picked: list[Any] | None = None
    """The earlier picks, if there will be another after this one."""


class Job(Model):
    """All that follows from one order, result or turn of the round. A question pauses its own job, and no other."""

    key: str
    """It is unique within the round, and starts the key of each roll."""
    frames: list[Frame]
    """A stack, whose last frame runs first."""
    question: Question | None = None
    battle: str = ""
    """The id of the battle that it is preparing, if any."""
    arrivals: dict[int, str | None] = {}
    """The tokens that it has moved, with where each came from. They clash once it is over."""
    counts: dict[str, int] = {}
    """How often it has made each roll, or asked a question."""
