"""Answering "which hexes can Red expand to?", "who can Blue challenge?" and "what can I do?"."""

from collections.abc import Sequence
from dataclasses import replace

from warassist.campaign.moves import legal_moves
from warassist.engine.fields import IS_PLACE
from warassist.engine.log import Line
from warassist.engine.words import counted, listed
from warassist.questions.answers import Answer, joined
from warassist.questions.forms import asked_as
from warassist.questions.judging import MoveQuestion
from warassist.questions.phrases import LAND, Places, holder, in_short, places_named
from warassist.questions.question import Question
from warassist.questions.terms import is_called
from warassist.questions.verbs import PREPOSITIONS, in_words, split_verb, waiting

_CAN = r"(can {who}|{other} can) {move}" + f"( {PREPOSITIONS})?( this <round>)?"
_MOST_EXPLAINED = 6


def allowed_places(move: MoveQuestion, among: Places | None = None) -> Answer | None:
    """Return where a move is allowed, on the whole map or `among` some places. If it is nowhere, say why."""
    allowed = _allowed(move, among)
    if allowed is None or (not allowed and not among):
        return _nowhere(move, is_secret=allowed is None)
    board, book = move.view.board, move.view.rulebook
    hedge = "" if move.is_open else "As far as everyone can see, "
    if allowed:
        where = allowed[0] if len(allowed) == 1 else f"{counted(len(allowed), board.noun)}: {in_short(allowed)}"
        means = f" ({move.details})" * bool(move.details)
        return Answer(f"{hedge}{move.actor} can now {in_words(move.verb, [where], book)}{means}.", subject=move.verb)
    assert among
    reasons = joined(replace(move, places=[place]).explain() for place in _nearest_first(move, among.ids))
    if not reasons:
        return None
    text = f"{move.actor} cannot {in_words(move.verb, [among.label], book)} anywhere now."
    return Answer(text, tuple({line.clause or line.text: line for line in reasons.lines[::-1]}.values())[::-1])


@asked_as(
    f"(where|what|(<which>|how many) {{kind}}) {_CAN}",
    "where {who} can {move}",
    f"{{kind}} (that )?{{who}} can {{move}}( {PREPOSITIONS})?( this <round>)?",
    "(what )?{who} (options|choices|targets) (for|to) {move}( this <round>)?",
    "(what )?{who} ((legal|possible|available|valid) )?(?P<move>targets)( this <round>)?",
    "(what )?{who} (legal|possible|available|valid) {move} (targets|options|moves|<places>)",
    "(what )?{who} {move} (targets|options)",
)
def where_to(question: Question, move: str, who: str = "", other: str = "", kind: str = "") -> Answer | None:
    among = None
    if kind and not is_called(kind, LAND, "target") and not (among := places_named(question, kind.removeprefix("of "))):
        return None
    if among and not among.ids:
        return Answer(f"Nothing on the map fits “{among.label}” just now.")
    return joined(allowed_places(each, among) for each in _moves(question, question.members(who or other), move))


@asked_as(f"(who|<which> players) {_CAN}")
def against_whom(question: Question, move: str, who: str = "", other: str = "") -> Answer | None:
    def answer(each: MoveQuestion) -> Answer | None:
        if each.named_order and each.named_order.has_opponent:
            return _opponents(question, each)
        if not (allowed := _allowed(each, None)):
            return _nowhere(each, is_secret=allowed is None)
        rivals: dict[str, list[str]] = {}
        for place in allowed:
            for name in _defenders(question, place):
                if name != each.actor and not (
                    question.sides and question.side_of(name) == question.side_of(each.actor)
                ):
                    rivals.setdefault(name, []).append(place)
        book, noun = question.view.rulebook, question.view.board.noun
        said = in_words(each.verb, [f"a {noun} of {listed(rivals, 'or')}" if rivals else "nothing of a rival's"], book)
        hedge = "" if each.is_open else "As far as everyone can see, "
        lines = tuple(
            Line(f"{name}, to {in_words(each.verb, [], book)}: {in_short(places)}.") for name, places in rivals.items()
        )
        return Answer(f"{hedge}{each.actor} can now {said}.", lines, subject=each.verb)

    return joined(map(answer, _moves(question, question.members(who or other), move, at_players=True)))


def _opponents(question: Question, move: MoveQuestion) -> Answer | None:
    """Return whom an order that names its opponent can be given against."""
    if not (rivals := [name for name in question.in_play if replace(move, details=name).is_allowed()]):
        return move.explain()
    hedge = "" if move.is_open else "As far as everyone can see, "
    said = in_words(move.verb, [], move.view.rulebook)
    return Answer(f"{hedge}{move.actor} can now {said} against {listed(rivals, 'or')}.", subject=move.verb)


@asked_as("(who|<which> players) can {move}( this <round>)?")
def who_can(question: Question, move: str) -> Answer | None:
    verbs, rest = split_verb(question, move)
    first, _, after = rest.partition(" ")
    among = places_named(question, after if first in PREPOSITIONS[3:-1].split("|") else rest) if rest else None
    if not verbs or (rest and not among) or not all(_has_a_place(question, verb) for verb in verbs):
        return None
    if among and (not among.ids or (among.is_vague and among.ids[1:])):
        return None

    def answer(verb: str) -> Answer:
        moves = {name: MoveQuestion(question.campaign, question.view, name, verb, ()) for name in question.in_play}
        allowed = {name: _allowed(each, among) for name, each in moves.items()}
        where = [among.one(among.ids[0]) if len(among.ids) == 1 else among.label] if among else []
        said = in_words(verb, where, question.view.rulebook)
        hedge = "" if all(each.is_open for each in moves.values()) else "As far as this seat can see, "
        text = f"{listed(name for name, places in allowed.items() if places)} can {said} now."
        lines = [Line(f"{name}: {in_short(places)}.") for name, places in allowed.items() if places]
        lines += [Line(f"Whether {name} can is secret.") for name, places in allowed.items() if places is None]
        return Answer(
            hedge + text if hedge else text[0].upper() + text[1:], (*lines, *waiting(question.view)), None, verb
        )

    return joined(map(answer, verbs))


@asked_as(
    "what (can|should|must) {who} do( next| this <round>)?",
    "what {who} (can|needs? to|have to) do( next| this <round>)?",
    "(what )?{who} ((legal|possible|available|valid) (moves|options|actions)|options|moves)",
    "<which> (legal )?(moves|options|actions) (can {who} (make|take)|{other} have)( this <round>)?",
    "(<which> )?((legal|possible|available) moves|moves (legal|open|available)) (for|to) {who}",
)
def options(question: Question, who: str = "", other: str = "") -> Answer | None:
    if question.says("does") and not question.says("have need"):
        return None
    return joined(_options(question, name) for name in question.members(who or other))


def _options(question: Question, player: str) -> Answer:
    if question.view.verdict:
        return Answer("The campaign is over.", (Line(question.view.verdict),))
    asking = MoveQuestion(question.campaign, question.view, player, "", ())
    view = asking.best_view
    owed = [each for each in view.prompts if player in each.seats and not each.optional]
    offers: dict[tuple[str, str], list[str]] = {}
    for move in legal_moves(view, question.campaign.referee.commands):
        if move.player == player and not (owed and move.optional):
            offers.setdefault((move.label, move.verb), []).extend(filter(None, [move.place]))
    lines = tuple(_offer(replace(asking, verb=verb), label, places) for (label, verb), places in offers.items())
    if not owed:
        return Answer(f"Nothing is asked of {player} just now.", (*lines, *waiting(question.view)))
    unseen = (Line(f"Only {player}'s own seat is shown the choices."),)
    return Answer(f"Play is waiting for {player}: {'; '.join(each.text for each in owed)}.", lines or unseen)


def _offer(move: MoveQuestion, label: str, places: list[str]) -> Line:
    is_a_named_order = any(each.startswith(f"{move.verb} ") for each in move.view.rulebook.talk.commands)
    if len(places) > 1 and not is_a_named_order:
        places = move.allowed_among(dict.fromkeys(places)) or places
    return Line(f"{label}: {in_short(places, 'or')}." if places else f"{label}.")


def _has_a_place(question: Question, verb: str) -> bool:
    if order := question.facts.named_orders.get(verb):
        return order.has_target
    kind = question.campaign.referee.commands[verb]
    return kind.open_to_players and bool(kind.fields_marked(IS_PLACE))


def _moves(question: Question, players: Sequence[str], move: str, *, at_players: bool = False) -> list[MoveQuestion]:
    """Return a move for each player and each verb that is meant. A piece's name may come first."""
    move, piece = "attack" if move == "targets" else move, ""
    for each in question.facts.pieces if len(players) == 1 else ():
        subject, _, verb = move.rpartition(" ")
        if (
            each.player == players[0]
            and any(is_called(said, each.name) for said in (subject, f"{each.player} {subject}"))
            and subject
        ):
            move, piece = verb, each.name
    verbs, rest = split_verb(question, move)
    duels = [verb for verb, order in question.facts.named_orders.items() if at_players and order.has_opponent]
    verbs = [verb for verb in verbs if not rest and (verb in duels or _has_a_place(question, verb))]
    return [MoveQuestion(question.campaign, question.view, name, verb, (), piece) for name in players for verb in verbs]


def _allowed(move: MoveQuestion, among: Places | None) -> list[str] | None:
    return move.allowed_among(among.ids if among else move.view.board)


def _nowhere(move: MoveQuestion, *, is_secret: bool) -> Answer | None:
    if not is_secret:
        return move.explain()
    said = in_words(move.verb, [], move.view.rulebook)
    return Answer(f"Where {move.actor} can {said} rests on secrets that this seat does not have.", waiting(move.view))


def _nearest_first(move: MoveQuestion, places: Sequence[str]) -> list[str]:
    """Return the few of some places that are nearest to the actor's land, since their refusals say the most."""
    held = (place for place, each in move.view.scene.markings.items() if each.owner == move.actor)
    steps = move.view.board.steps_from(*held)
    return sorted(places, key=lambda place: steps.get(place, len(steps)))[:_MOST_EXPLAINED]


def _defenders(question: Question, place: str) -> list[str]:
    """Return who would be met at a place: whoever has a piece there, or else its holder."""
    there = [each.player for each in question.facts.pieces if each.place == place]
    return there or list(filter(None, [holder(question, place)]))


FORMS = options, where_to, against_whom, who_can
