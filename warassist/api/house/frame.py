"""The club rules that every house rule set is played under, with its Python functions as their scores."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from warassist.api.house.book import HouseBook, Topic, Written
from warassist.api.house.position import Position
from warassist.engine.log import Step
from warassist.errors import BadInput
from warassist.mechanics import scores
from warassist.rules.club.file.book import NAME
from warassist.rules.club.file.document import Document
from warassist.rules.club.file.play import ScorePart
from warassist.rules.club.file.reading import Club, read_club
from warassist.rules.club.formulas.code import Code
from warassist.rules.club.formulas.formula import Formula
from warassist.rules.club.formulas.values import MAX_NUMBER, Type
from warassist.rules.club.state import War
from warassist.rules.club.turn import flow

ATTACK, BATTLE = "attack", "battle"
_FRAME = f"""
title = "A house rule set"

[round]
once_at_end = [{{ knock_out = "where(players, held() = 0)" }}]

[orders]
{ATTACK} = {{ target = "not mine", battle = "{BATTLE}" }}
wait = {{ text = "It is always legal, so a player with no target still has a turn to pass." }}

[battles]
{BATTLE} = {{ attacker_wins = ["take the place"] }}

[ending]
unit = "VP"
"""


def frame(book: HouseBook) -> Club:
    """Return the frame's rules. The functions are added once the text has been read, so no file can name one."""
    target = f'when = "score >= {min(book.target, MAX_NUMBER)}"\n' if book.target else ""
    club = read_club(f"{_FRAME}after_rounds = {book.rounds}\n{target}")
    tables = {name: getattr(club.document, name) for name in Document.model_fields}
    tables["scores"] = {id: _score_part(each) for id, each in book.on(Topic.SCORING).items()}
    return replace(club, document=Document.model_construct(**tables))


def _score_part(written: Written) -> ScorePart:
    def points(position: Position, player: str) -> float:
        points = written.function(position, player)
        if not isinstance(points, int | float) or points * 2 % 1:
            raise BadInput(f"The clause “{written.title}” must return whole or half points, not {points!r}.")
        return points

    formula = Formula(0)
    formula.code = Code(lambda at, names: points(Position(at.war), names["me"]), Type.NUMBER)
    return ScorePart.model_construct(title=written.title, points=formula)


@contextmanager
def unlogged(step: Step) -> Iterator[None]:
    """Drop the lines that club rules log inside the block, since a house rule set has its own words and clauses."""
    start = len(step.lines)
    yield
    step.lines[start:] = [line for line in step.lines[start:] if not (line.clause or "").startswith(f"{NAME}/")]


def follow_through(book: HouseBook, war: War, step: Step) -> None:
    """Let club rules move play on, and log what came of that."""
    players, round, verdict = war.in_play, war.round, war.verdict
    with unlogged(step):
        flow.follow_through(war, step)
    for name in players:
        if war.players[name].out:
            step.announce(f"{name} has no land left, and is out.", book.battle)
    if war.verdict and not verdict:
        scores.declare_the_leaders(war, step, book.ending)
    elif war.round > round:
        step.say(f"Round {war.round}: {', then '.join(war.order)}.", book.turn)
