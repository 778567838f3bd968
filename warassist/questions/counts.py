"""Answering "how many does Red have?" and "who has the most?"."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from warassist.engine.log import Line
from warassist.engine.words import halves, listed
from warassist.mechanics.facts import Count
from warassist.questions.answers import Answer, joined
from warassist.questions.forms import asked_as
from warassist.questions.measures import counts_named, in_words, plural
from warassist.questions.question import Question
from warassist.questions.terms import is_called

_DONE = "(?P<done>won|lost|drawn|drew|tied|fought|played|had|used|taken|captured|saved|banked)"
_LEFT = "(?P<done>left|remaining|to spend|saved|banked)"
_ALL = "each player|every player|everyone|everybody"
_WHO = "(?P<among>who|which side)"
_END = "(?P<end><most>|<least>)"
_ENDS = "leads|leading|ahead|winning|in lead|top|first|behind|bottom|last|lowest|highest"
_LOW = "least fewest less fewer lowest smallest worst poorest behind bottom last"

Groups = Mapping[str, Sequence[str]]
"""The players who count towards each name in an answer."""


@asked_as(
    f"how (many|much) {{thing}} (have )?{{who}} (<have>|on)( {_LEFT})?",
    f"how (many|much) {{thing}} (have |did )?{{who}} (have )?{_DONE}",
    "how (many|much) {thing} (have|for|held by|owned by|belongs? to) {who}",
    "how (big|large) {who} {thing}",
    "(what )?{thing} {who} on",
    "<which> {thing} (have )?{who} <have>",
)
def how_many(question: Question, thing: str, who: str, done: str = "") -> Answer | None:
    return _each(question, f"{thing} {done}", _groups(question, who), _amounts)


@asked_as("how (many|much) {thing} (will )?{who} (get|earn|receive|collect)( (per|each|every|next) <round>| <round>)?")
def income(question: Question, thing: str, who: str) -> Answer | None:
    return how_many.reply(question, f"{thing} per turn", who)


@asked_as("how many (more )?times can {who} {deed}")
def times_left(question: Question, who: str, deed: str) -> Answer | None:
    return how_many.reply(question, f"times {deed}", who)


@asked_as(
    "who (have )?(?P<negated>not )?(reached|hit|have|on) (at least )?{number} {thing}( or more)?",
    "who (have |on )?(?P<than>over|above|more than|under|below|less than|fewer than) {number} {thing}",
)
def past_a_mark(question: Question, number: str, thing: str, negated: str = "", than: str = "") -> Answer | None:
    def say(count: Count, groups: Groups) -> Answer:
        mark, is_over = int(number), than.startswith(("over", "above", "more"))
        word = "more than" if is_over else "less than" if than or negated else "at least"
        tests = {"more than": operator.gt, "less than": operator.lt, "at least": operator.ge}
        names = [name for name, total in _totals(count, groups).items() if tests[word](total, mark)]
        text = f"{listed(names or ['Nobody'])} {_has(count, several=len(names) > 1)} {word} {in_words(count, mark)}."
        return Answer(text, _lines(count, groups))

    is_a_threshold = than or question.says("reached hit least more")
    return (
        _each(question, thing, _everyone(question, by_side=False), say) if is_a_threshold and number.isdigit() else None
    )


@asked_as(f"(who|<which> players) (have )?(not|never) {_DONE} (any )?{{thing}}")
def who_has_not(question: Question, done: str, thing: str) -> Answer | None:
    def say(count: Count, groups: Groups) -> Answer:
        names = [name for name, total in _totals(count, groups).items() if not total]
        text = f"{listed(names or ['Nobody'])} {_has(count, several=len(names) > 1)} no {plural(count)}."
        return Answer(text if names else f"Everyone {_has(count)} at least one.", _lines(count, groups))

    return _each(question, f"{thing} {done}", _everyone(question, by_side=False), say)


@asked_as("how (many|much) {thing} did {who} (?P<verb>win|lose|draw|fight|play)")
def how_many_in_all(question: Question, thing: str, who: str, verb: str) -> Answer | None:
    done = {"win": "won", "lose": "lost", "draw": "drawn"}.get(verb, "fought")
    return how_many.reply(question, thing, who, done)


@asked_as("(what )?{who} {thing}", "(what )?{thing} (of|for) {who}")
def amount_of(question: Question, thing: str, who: str) -> Answer | None:
    is_a_verb = question.says("does do") or (question.has_auxiliary and not question.says("what"))
    thing = re.sub(r"^(win (draw )?loss |battle )?record$", "battles", thing)
    return None if is_a_verb else how_many.reply(question, thing, who)


@asked_as(f"(have )?{{who}} <have> (any )?{{thing}}( {_LEFT})?", f"have {{who}} {_DONE} any {{thing}}")
def has_any(question: Question, thing: str, who: str, done: str = "") -> Answer | None:
    return how_many.reply(question, thing, who, done)


@asked_as(
    f"how (many|much) {{thing}} (have )?({_ALL}|each (?P<among>side|team)) (<have>|{_DONE})",
    f"(what )?({_ALL}) {{thing}}",
    "(rank|sort|order) (players|everyone) by {thing}",
    "who <have> (any )?{thing}",
)
def everyones(question: Question, thing: str, among: str = "", done: str = "") -> Answer | None:
    groups = _everyone(question, by_side=bool(among))
    return _each(question, f"{thing} {done}", groups, _amounts)


@asked_as(
    f"{_WHO} (<have>|on|with) {_END} {{thing}}",
    f"{_WHO} (have )?{_DONE} {_END}( {{thing}})?",
    f"{_WHO} (?P<end>{_ENDS}) (on|in|by|for) {{thing}}",
    f"whose {{thing}} {_END}",
    f"{_WHO} (<have>|on) {_END} {{thing}} {_LEFT}",
    f"{_END} {{thing}}",
)
def most_or_least(
    question: Question, end: str, thing: str = "battles", among: str = "", done: str = ""
) -> Answer | None:
    groups = _everyone(question, by_side=among == "which side")
    return _each(question, f"{thing} {done}", groups, partial(_extreme, question, end))


@asked_as("who (?P<end>richest|poorest)")
def richest(question: Question, end: str) -> Answer | None:
    return most_or_least.reply(question, end, "money")


@asked_as(
    "who <have> (<most>|<least>) {thing} {who} or {other}",
    f"who (have )?{_DONE} (<most>|<least>) {{thing}} {{who}} or {{other}}",
    "(have )?{who} <have> (more|less|fewer) {thing} than {other}",
    f"have {{who}} {_DONE} (more|less|fewer) {{thing}} than {{other}}",
    "how (many|much) (more|less|fewer) {thing} {who} <have> than {other}",
    "(how (far|much)|(by )?how (many|much) {thing}) {who} (ahead of|behind|lead(s|ing)?|trail(ing)?) {other}( by)?",
    "how (far|much|many {thing}) (ahead|behind) (of )?{other} {who}",
    "(what )?({thing} )?(gap|difference) between {who} and {other}",
    "{who} (ahead of|behind|beating|level with|tied with|above|below|doing (better|worse) than) {other}( on {thing})?",
    "how {who} (doing )?(compared? (to|with)|v) {other}( on {thing})?",
    "how (far|much|many {thing}) (ahead|behind) {who} (of|from) {other}",
    "how (many|much) (more )?{thing} {who} needs? to (catch|catch up with|catch up to|match) {other}",
    "who (ahead|winning|leading) {who} or {other}",
    "{who} {thing} (higher|lower|bigger|smaller|better|worse) than {other}",
)
def compare(question: Question, who: str, other: str, thing: str = "score", done: str = "") -> Answer | None:
    return _each(question, f"{thing} {done}", _groups(question, who, other), _compared) if who != other else None


def _each(
    question: Question, thing: str, groups: Groups, say: Callable[[Count, Groups], Answer | None]
) -> Answer | None:
    """Answer for each count that `thing` names, unless some of its amounts are secret."""

    def answer(count: Count) -> Answer | None:
        sides = (question.side_of(player) for players in groups.values() for player in players)
        among = {side: [side] for side in sides} if count.by_side else groups
        return _secret(count, among) or say(count, among)

    return joined(map(answer, counts_named(question, thing.strip()))) if groups else None


def _compared(count: Count, groups: Groups) -> Answer | None:
    if len(groups) < 2:
        return None
    (high, most), (low, least) = _totals(count, groups).items()
    text = f"{high} {_has(count)} {in_words(count, most)} to {low}'s {halves(least)}: {halves(most - least)} more."
    level = f"{high} and {low} are level, on {in_words(count, most)}{f' {count.done}' * bool(count.done)}."
    return Answer(level if most == least else text, _lines(count, groups))


def _groups(question: Question, *tokens: str) -> Groups:
    return {question.name(token): question.members(token) for token in tokens}


def _everyone(question: Question, *, by_side: bool) -> Groups:
    if by_side:
        return {side: [each for each in question.players if question.side_of(each) == side] for side in question.sides}
    return {name: [name] for name in question.in_play}


def _totals(count: Count, groups: Groups) -> dict[str, float]:
    """Return the amount of each group, highest first."""
    totals = {name: sum(count.amounts[each] for each in players) for name, players in groups.items()}
    return dict(sorted(totals.items(), key=lambda pair: -pair[1]))


def _has(count: Count, *, several: bool = False) -> str:
    return f"{'have' if several else 'has'} {count.done}".strip()


def _secret(count: Count, groups: Groups) -> Answer | None:
    hidden = [name for name, players in groups.items() if not set(players) <= count.amounts.keys()]
    if not hidden:
        return None
    text = f"This seat cannot tell: the {plural(count)} of {listed(hidden)} are secret."
    return Answer(text, _lines(count, groups), subject="secret")


def _lines(count: Count, groups: Groups) -> tuple[Line, ...]:
    players: Iterable[str] = dict.fromkeys(each for some in groups.values() for each in some if each in count.amounts)
    return tuple(
        Line(f"{name}: {in_words(count, count.amounts[name])}{working and f' ({working})'}.", count.clause)
        for name in sorted(players, key=lambda name: -count.amounts[name])
        for working in [count.working.get(name, "")]
    )


def _amounts(count: Count, groups: Groups) -> Answer:
    totals = _totals(count, groups)
    if len(totals) > 1 and not (totals := {name: total for name, total in totals.items() if total}):
        return Answer(f"Nobody {_has(count)} any {plural(count)}.", clause=count.clause)
    text = listed(f"{name} {_has(count)} {in_words(count, total)}" for name, total in totals.items())
    text += ". The others have none" * (len(totals) < len(groups))
    is_plain = not count.working and all(len(players) == 1 for players in groups.values())
    return Answer(f"{text}.", () if is_plain else _lines(count, groups), count.clause)


def _extreme(question: Question, end: str, count: Count, groups: Groups) -> Answer:
    totals, is_low = _totals(count, groups), end in _LOW.split()
    best = (min if is_low else max)(totals.values())
    names = [name for name, total in totals.items() if total == best]
    if len(names) == len(totals):
        text = f"All are level: each {_has(count)} {in_words(count, best)}."
    else:
        word = "most" if not is_low else "least" if count.noun == plural(count) else "fewest"
        several = len(names) > 1
        amount = halves(best) + " each" * several
        text = f"{listed(names)} {_has(count, several=several)} the {word} {plural(count)}: {amount}."
    lines = _lines(count, groups)
    if question.sides and groups.keys() != set(question.sides) and is_called(count.noun, question.view.scene.score):
        sides = _totals(count, _everyone(question, by_side=True))
        lines += (Line(f"By side: {', '.join(f'{side} {halves(total)}' for side, total in sides.items())}."),)
    return Answer(text, lines)


FORMS = (
    how_many,
    income,
    times_left,
    past_a_mark,
    who_has_not,
    how_many_in_all,
    most_or_least,
    richest,
    compare,
    everyones,
    has_any,
    amount_of,
)
