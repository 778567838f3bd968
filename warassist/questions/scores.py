"""Answering questions about scores, such as "where do Blue's 43 VP come from?"."""

import re
from collections.abc import Iterator, Sequence

from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.view import View
from warassist.engine.clauses import Rulebook
from warassist.engine.log import Line
from warassist.engine.standings import Standing, side_totals
from warassist.engine.words import halves, listed, score_in_words
from warassist.questions.answers import Answer
from warassist.questions.question import Question

_ABOUT_SCORES = "score, points, VP, total, lead, winning, losing, ahead, behind, first, last, standings, breakdown"
_WHO_LEADS = "whos?( is)? (winning|leading|ahead|in the lead|leads)|whats?( is| are)? the (scores?|standings)"


def who_leads(question: Question, view: View) -> Answer | None:
    if not question.is_just(_WHO_LEADS):
        return None
    totals = side_totals(view.standings) or {row.player: row.total for row in view.standings}
    ranked = sorted(totals, key=lambda name: -totals[name])
    leaders = [name for name in ranked if totals[name] == totals[ranked[0]]]
    text = f"{listed(leaders)} {'are level' if leaders[1:] else 'leads'}."
    lines = (Line(f"{name} has {score_in_words(totals[name], view.scene.score)}.") for name in ranked)
    return Answer(view.verdict or text, tuple(lines))


def about_scores(question: Question, view: View) -> bool:
    named = question.players or question.sides
    return bool(named) and (
        all(map(str.isdigit, question.terms)) or question.has(f"{_ABOUT_SCORES}, {view.scene.score}")
    )


def explain_scores(question: Question, campaign: OpenCampaign, view: View) -> Answer:
    unit, book = view.scene.score, campaign.rules.rulebook
    rows = [row for row in view.standings if row.player in question.players or row.side in question.sides]
    totals = {side: total for side, total in side_totals(view.standings).items() if side in question.sides}
    totals |= {row.player: row.total for row in rows if row.player in question.players}
    text = listed(f"{name} has {score_in_words(total, unit)}" for name, total in totals.items())
    claim = re.search(rf"(\d+(?:\.\d+)?)(½?)\s*(?:{re.escape(unit)}|points|pts)", question.text, re.IGNORECASE)
    if claim and len(totals) == 1 and float(claim[1]) + bool(claim[2]) / 2 not in totals.values():
        text += f", not {claim[1]}{claim[2]}"
    lines = [line for row in rows for line in _working(row, unit, book, named=len(rows) > 1)]
    if len(rows) == 1:
        lines += _course(rows[0].player, list(campaign.standings_by_round().values()))
    return Answer(f"{text}.", tuple(lines))


def explain_accounts(question: Question, view: View) -> Answer | None:
    """Answer a question about a count other than the score, which is asked for by its first word, such as XP."""
    theirs = (each for each in view.scene.printables.accounts if each.holder in question.players)
    if not (accounts := [each for each in theirs if question.has(each.name.split()[0])]):
        return None
    lines = (
        Line(f"{account.name}, this round: {each.label}, {'+' * (each.points > 0)}{halves(each.points)}.")
        for account in accounts
        for each in account.postings
    )
    text = " ".join(f"{account.name}: {halves(account.balance)}." for account in accounts)
    return Answer(text, tuple(lines), subject=accounts[0].name.split()[0])


def _working(row: Standing, unit: str, book: Rulebook, *, named: bool) -> Iterator[Line]:
    whose = f"{row.player}, " if named else ""
    for item in row.items:
        if item.points or not any(each.points for each in row.items):
            clause = next((each.id for each in book.clauses.values() if item.label in each.scores), None)
            working = f" ({item.working})" if item.working else ""
            yield Line(f"{whose}{item.label}: {score_in_words(item.points, unit)}{working}.", clause)


def _course(player: str, rounds: Sequence[Sequence[Standing]]) -> list[Line]:
    totals = [halves(row.total) for standings in rounds for row in standings if row.player == player]
    return [Line(f"From the start until now: {', '.join(totals)}.")] if len(totals) > 1 else []
