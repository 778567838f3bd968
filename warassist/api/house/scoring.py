"""A house rule set's standings, and the end of its rounds."""

from collections.abc import Iterator

from warassist.api.house.book import Topic
from warassist.api.house.position import Position
from warassist.api.house.state import War
from warassist.engine.log import Step
from warassist.engine.standings import Score, Standing
from warassist.errors import BadInput
from warassist.mechanics import land, scores
from warassist.mechanics.turn_order import rotated_order


def standings(war: War) -> list[Standing]:
    def items(player: str) -> Iterator[Score]:
        for each in war.book.on(Topic.SCORING).values():
            yield _score(each.title, each.function(Position(war), player))

    return scores.ranked(scores.standing(war, name, items(name)) for name in war.players)


def _score(title: str, points: object) -> Score:
    if not isinstance(points, int | float) or points * 2 % 1:
        raise BadInput(f"The clause “{title}” must return whole or half points, not {points!r}.")
    return Score(title, int(points) if isinstance(points, bool) else points, "")


def follow_through(war: War, step: Step) -> None:
    """Close the round once every move and result is in, and then open the next or end the campaign."""
    if war.queue or war.battles or war.verdict:
        return
    for name in war.in_play:
        if not war.holdings(name):
            land.knock_out(war, name)
            step.announce(f"{name} has no land left, and is out.", war.book.battle)
    target = war.book.target
    if len(war.in_play) == 1 or war.round >= war.book.rounds or (target and standings(war)[0].total >= target):
        scores.declare_the_leaders(war, step, war.book.ending)
    else:
        open_round(war, step)


def open_round(war: War, step: Step) -> None:
    """Begin the next round. The first move goes round the table, one seat each round."""
    war.queue = rotated_order(war)
    war.round += 1
    step.say(f"Round {war.round}: {', then '.join(war.queue)}.", war.book.turn)
