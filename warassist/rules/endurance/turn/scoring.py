"""Points for ground held, and the end of the campaign."""

from collections import Counter

from warassist.engine.log import Step
from warassist.engine.standings import Score, Standing, side_totals
from warassist.engine.words import counted, halves, listed
from warassist.mechanics import scores
from warassist.rules.endurance.state import War


def standings(war: War) -> list[Standing]:
    """Return the standings, with the leading side's players first."""
    number = int if all(war.value(place) % 1 == 0 for place in war.board) else float
    rows = []
    for name, player in war.players.items():
        values = [war.value(place) for place in war.holdings(name)]
        ground = Score("Ground", number(sum(values)), _working(values))
        el = sum(unit.el for unit in war.fielded if unit.player == name)
        note = f"{counted(len(values), war.board.noun)} · {f'{el} EL' if el else 'no unit'}"
        rows.append(scores.standing(war, name, [ground], note, player.side))
    ranks = {side: (-points, -total_el(war, side), side) for side, points in side_totals(rows).items()}
    return sorted(rows, key=lambda row: (ranks[row.side], row.out, -row.total))


def _working(values: list[float]) -> str:
    counts = sorted(Counter(values).items(), reverse=True)
    return " + ".join(f"{count} × {halves(value)}" if count > 1 else halves(value) for value, count in counts)


def total_el(war: War, side: str) -> int:
    return sum(unit.el for unit in war.units_of(side))


def score_line(war: War) -> str:
    return ", ".join(f"{side} {halves(points)}" for side, points in side_totals(standings(war)).items())


def declare_the_winner(war: War, step: Step, *, by_rule: bool) -> None:
    ranks = {side: (points, total_el(war, side)) for side, points in side_totals(standings(war)).items()}
    (first, (points, el)), (second, (fewer, less)) = ranks.items()
    when = f"after {counted(war.round, 'week')}" if by_rule else "as things stand"
    if points > fewer:
        sides, text = [first], f"Victory for {first} {when}, by {halves(points)} points to {halves(fewer)}."
    elif el > less:
        sides, text = [first], f"Victory for {first} {when}: level on {halves(points)} points, by {el} EL to {less}."
    else:
        sides = [first, second]
        text = f"{listed(sides)} share the campaign {when}, on {halves(points)} points and {el} EL each."
    clause = "endurance/winning" if points > fewer else "endurance/ties"
    scores.declare(war, step, (name for side in sides for name in war.roster(side)), text, clause, by_rule=by_rule)


def declare_a_walkover(war: War, step: Step, side: str) -> None:
    text = f"Victory for {side}, since every player of {war.other_side(side)} has left."
    scores.declare(war, step, war.roster(side), text, "endurance/season", by_rule=False)
