"""A house rule set's standings, and the end of its rounds."""

from warassist.api.house.book import HouseBook, Topic
from warassist.api.house.position import Position
from warassist.api.house.state import War
from warassist.engine.log import Step
from warassist.engine.standings import Score, Standing
from warassist.engine.state import Verdict
from warassist.engine.words import halves, listed
from warassist.errors import BadInput


def standings(war: War, book: HouseBook) -> list[Standing]:
    rows = []
    for name, player in war.players.items():
        scoring = book.on(Topic.SCORING).values()
        items = tuple(_score(each.title, each.function(Position(war), name)) for each in scoring)
        rows.append(Standing(name, sum(item.points for item in items), items, player.out))
    return sorted(rows, key=lambda row: (row.out, -row.total))


def _score(title: str, points: object) -> Score:
    if not isinstance(points, int | float) or points * 2 % 1:
        raise BadInput(f"The clause “{title}” must return whole or half points, not {points!r}.")
    return Score(title, int(points) if isinstance(points, bool) else points, "")


def close_round(war: War, book: HouseBook, step: Step) -> None:
    for name, player in war.players.items():
        if not player.out and not war.holdings(name):
            player.out = True
            step.announce(f"{name} has no land left, and is out.", book.battle)
    leader, *others = (row for row in standings(war, book) if not row.out)
    if not others or war.round >= book.rounds or (book.target and leader.total >= book.target):
        declare(war, book, step, by_rule=True)
    else:
        open_round(war, book, step)


def open_round(war: War, book: HouseBook, step: Step) -> None:
    names = list(war.players)
    first = war.round % len(names)
    war.round += 1
    war.queue = [name for name in names[first:] + names[:first] if not war.players[name].out]
    step.say(f"Round {war.round}: {', then '.join(war.queue)}.", book.turn)


def declare(war: War, book: HouseBook, step: Step, *, by_rule: bool) -> None:
    rows = [row for row in standings(war, book) if not row.out]
    winners = tuple(row.player for row in rows if row.total == rows[0].total)
    text = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share'} the campaign on {halves(rows[0].total)} VP."
    war.verdict = Verdict(winners=winners, text=text, clause=book.ending, by_rule=by_rule)
    step.announce(text, book.ending)
