"""Telling which kind of question is being asked, and answering it from one seat's view."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.typed_commands import Typed, read_seat_command
from warassist.campaign.view import View
from warassist.engine.clauses import Rulebook
from warassist.engine.fields import IS_PLACE
from warassist.engine.seats import GM
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.questions.answers import Answer, cite
from warassist.questions.moves import MoveQuestion
from warassist.questions.places import explain_places, places_described, places_meant
from warassist.questions.question import Question
from warassist.questions.scores import about_scores, explain_accounts, explain_scores, who_leads
from warassist.questions.searching import search_campaign
from warassist.questions.terms import check_question, terms, words
from warassist.questions.turns import about_turns, explain_turns
from warassist.questions.verbs import actor_meant, awaited, verbs_meant

_MAY = "can cant cannot could couldnt may allowed able unable let wont refused legal illegal stop prevent"
_WHY = "why where explain"
_NEAREST_CLAUSES = 3


def why(campaign: OpenCampaign, view: View, asked: Typed, place: str | None = None) -> Answer:
    """Answer a question in plain words, or about a command as `do` takes it. `place` is what "this" stands for."""
    if not isinstance(asked, str) or asked.lstrip().startswith("{"):
        return _cited(_exactly(asked, campaign, view), campaign, view)
    question = _read(asked, campaign, view)
    with suppress(BadInput):
        if "=" in asked:
            return _cited(_exactly(asked, campaign, view), campaign, view)
    unanswered = Answer(f"That names no move, {view.board.noun} or player's score.", subject=asked)
    return _cited(
        _state_of_play(question, view) or _plainly(question, campaign, view, place) or unanswered, campaign, view
    )


def explain(campaign: OpenCampaign, view: View, asked: str, place: str | None = None) -> Answer | None:
    """Answer as `why` does, but return None for a question about the rules at large, which is better searched for."""
    question = _read(asked, campaign, view)
    if answer := _state_of_play(question, view):
        return answer
    is_particular = question.places or any(map(question.mentions, (*question.players, *question.sides)))
    answer = _plainly(question, campaign, view, place) if is_particular or question.has(_WHY) else None
    return answer and _cited(answer, campaign, view)


def _read(asked: str, campaign: OpenCampaign, view: View) -> Question:
    check_question(asked)
    return Question.read(asked, view, _rule_terms(campaign.rules.rulebook))


def _cited(answer: Answer, campaign: OpenCampaign, view: View) -> Answer:
    """Return `answer` with the clauses that it cites, or if it cites none, those nearest to its `subject`."""
    clauses = campaign.rulebook.clauses
    ids = dict.fromkeys([answer.clause, *(line.clause for line in answer.lines)])
    citations = cite((clauses[id] for id in ids if id in clauses), campaign.rules, view.scene)
    if answer.subject and not citations:
        citations = search_campaign(answer.subject, campaign.rules, view, _NEAREST_CLAUSES)
    return replace(answer, citations=tuple(citations))


def _exactly(typed: Typed, campaign: OpenCampaign, view: View) -> Answer:
    seat = view.seat if view.seat in campaign.players else GM
    given = read_seat_command(
        seat, typed, None, campaign.referee.commands, view.board, campaign.players, lambda: awaited(view)
    )
    command = given.command
    places = [place for name in command.fields_marked(IS_PLACE) if isinstance(place := command.typed_value(name), str)]
    return MoveQuestion(campaign, view, getattr(command, "player", seat), command.verb, places).judge([command])


def _state_of_play(question: Question, view: View) -> Answer | None:
    return explain_turns(question, view) if about_turns(question) else who_leads(question, view)


def _plainly(question: Question, campaign: OpenCampaign, view: View, place: str | None) -> Answer | None:
    tapped = place and view.board.find(place)
    if place and not tapped:
        raise BadInput(f"There is no {view.board.noun} {place!r} on this map.")
    if stranger := _stranger(question, campaign.rules.rulebook):
        return Answer(f"There is no player called {stranger}. The players are {listed(campaign.players)}.")
    verbs = verbs_meant(question, campaign)
    is_bare = any(list(question.rest[: len(words(verb))]) == words(verb) for verb in verbs)
    if verbs and (question.has(_MAY) or is_bare):
        return _off_the_map(question, view) or _moves(verbs, question, campaign, view, tapped)
    if answer := explain_accounts(question, view):
        return answer
    if about_scores(question, view) and not question.places:
        return explain_scores(question, campaign, view)
    if (places := places_meant(question, view, tapped)) is not None:
        return explain_places(places, question, campaign, view)
    return _off_the_map(question, view)


def _moves(verbs: Sequence[str], question: Question, campaign: OpenCampaign, view: View, tapped: str | None) -> Answer:
    places = list(question.places)
    if question.is_vague:
        return Answer(f"Which do you mean: {listed(places, 'or')}?")
    if not places and tapped and question.has("this that it here there"):
        places = [tapped]
    elif not places and question.players[1:]:
        places = (places_described(question, view, question.players[-1]) or [])[:1]
    answers = []
    for verb in verbs:
        if not (actor := actor_meant(verb, question, campaign, view)):
            return Answer(f"Say whose move that is, as in: why can't {campaign.players[0]} {verb.replace('-', ' ')}?")
        answers.append(MoveQuestion(campaign, view, actor, verb, places).explain(question))
    lines = sorted(dict.fromkeys(line for each in answers for line in each.lines), key=lambda line: not line.clause)
    return Answer(" ".join(each.text for each in answers), tuple(lines), subject=" ".join(verbs))


def _stranger(question: Question, book: Rulebook) -> str | None:
    """Return an unknown name that stands where a player's belongs, as in `can Purple raid` or `Purple's VP`."""
    name = re.search(r"(?:\b[Cc]an(?:not|['’]?t)? ([A-Z]\w+))|\b([A-Z]\w+)['’]s\b", question.text)
    if not name or not set(terms(word := name[1] or name[2])) & question.terms:
        return None
    rules = " ".join(f"{clause.title} {clause.text}" for clause in book.clauses.values())
    return None if question.players or question.sides or set(terms(word)) & set(terms(rules)) else word


def _off_the_map(question: Question, view: View) -> Answer | None:
    """Return an answer if the question names a hex that the map lacks. `D6` is taken for a die."""
    strays = [word for word in question.rest if re.fullmatch(r"(?!d(?:2|3|6|20)$)[a-z]{1,2}\d+", word)]
    return Answer(f"There is no hex {strays[0].upper()} on this map.") if strays and view.board.has_hexes else None


@lru_cache(maxsize=16)
def _rule_terms(book: Rulebook) -> frozenset[str]:
    """Return the terms that a rulebook uses, less the names that it capitalises."""
    texts = (*(clause.text for clause in book.clauses.values()), *book.talk.commands.values(), _MAY, _WHY)
    return frozenset(terms(re.sub(r"\b[A-Z]\w*", "", " ".join(texts))))
