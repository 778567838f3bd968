"""The standings, the titles and the end of the campaign."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from warassist.engine.log import Step
from warassist.engine.standings import Score, Standing, side_totals
from warassist.engine.words import listed, score_in_words
from warassist.mechanics import scores
from warassist.rules.club.file.book import ENDING, clause_id
from warassist.rules.club.formulas.formula import Formula, aside
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.formulas.values import PLAYER, SIDE, to_half
from warassist.rules.club.state import War


def _is_the_sides(formula: Formula) -> bool:
    return SIDE in formula.code.reads and not formula.code.reads & {PLAYER, "me"}


def standings(war: War) -> list[Standing]:
    at, document = Position(war), war.document
    titles = title_holders(war)

    def row(player: str) -> Standing:
        items, shared = [], 0.0
        for name, part in document.score_parts.items():
            points, working = part.points.worked(at, at.of_player(player))
            items.append(Score(part.called(name), to_half(points), working))
            shared += to_half(points) * _is_the_sides(part.points)
        note = ", ".join(
            document.titles[name].called(name) for name, (holders, _) in titles.items() if player in holders
        )
        if not document.sides:
            return scores.standing(war, player, items, note)
        return replace(scores.standing(war, player, items, note, war.side_of(player)), shared=to_half(shared))

    rows = sorted(map(row, war.players), key=lambda each: _tie_breaks(at, [each.player]), reverse=True)
    return scores.ranked(rows)


def _tie_breaks(at: Position, players: Sequence[str]) -> list[float]:
    return [
        sum(formula.value(at, at.of_player(name)) for name in players[: 1 if _is_the_sides(formula) else None])
        for formula in at.club.document.ending.tie_break
    ]


def _log_tie_breaks(at: Position, step: Step, level: Sequence[str]) -> None:
    formulas = at.club.document.ending.tie_break
    for name in (name for side in level for name in at.war.members(side)) if formulas and level[1:] else ():
        workings = "; ".join(formula.shown(at, at.of_player(name)) for formula in formulas)
        step.say(f"Tie-break for {name}: {workings}.", ENDING, players=[name])


def title_holders(war: War) -> dict[str, tuple[list[str], float]]:
    """Return who has each title, and on what number. Nobody has one while all who could are level on 0."""
    at, holders = Position(war), {}
    for name, title in war.document.titles.items():
        eligible = (
            each for each in war.in_play if not title.condition or title.condition.value(at, at.of_player(each))
        )
        numbers = {player: title.most.value(at, at.of_player(player)) for player in eligible}
        if any(numbers.values()):
            most = max(numbers.values())
            holders[name] = [player for player, number in numbers.items() if number == most], most
    return holders


def end_campaign(
    war: War,
    step: Step,
    clause: str = ENDING,
    *,
    winners: Collection[str] = (),
    among: Collection[str] = (),
    by_rule: bool = True,
) -> None:
    """Give the verdict: for the sides of the `winners`, or else for the best side `among` some players, or of all."""
    at, rows = Position(war), standings(war)
    totals = side_totals(rows) or {row.player: row.total for row in rows}
    sides = list(dict.fromkeys(map(war.side_of, winners or among or war.in_play or war.players)))
    if not winners:
        merits = {side: (totals[side], _tie_breaks(at, war.members(side))) for side in sides}
        best = max(merits.values())
        _log_tie_breaks(at, step, [side for side in sides if totals[side] == best[0]])
        sides = [side for side in sides if merits[side] == best]
    on = "" if winners else f" on {score_in_words(totals[sides[0]], war.document.unit)}"
    players = [name for side in sides for name in war.roster(side)]
    scores.declare(war, step, players, f"{scores.wins_the_campaign(sides)}{on}.", clause, by_rule=by_rule)
    for name, (holders, _) in title_holders(war).items():
        title = war.document.titles[name]
        text = f"{title.called(name)}: {listed(holders)} ({title.most.shown(at, at.of_player(holders[0]))})."
        step.announce(text, clause_id("titles", name), players=holders)


def end_if_won(war: War, step: Step, *, round_is_over: bool) -> None:
    """End the campaign if one side is left, or if its ending says so."""
    ending, at = war.document.ending, Position(war)
    if len({war.side_of(player) for player in war.in_play}) < 2:
        end_campaign(war, step, winners=war.in_play)
        return
    is_checked = ending.when and war.round and (round_is_over or ending.at_once)
    reached = [name for name in war.in_play if is_checked and ending.when and ending.when.value(at, at.of_player(name))]
    for name in reached:
        assert ending.when
        step.say(f"{name} meets the ending{aside(ending.when.worked(at, at.of_player(name))[1])}.", ENDING)
    if reached or (round_is_over and is_last_round(war)):
        end_campaign(war, step, among=reached)


def is_last_round(war: War) -> bool:
    last = war.document.ending.after_rounds
    return last is not None and war.round >= last
