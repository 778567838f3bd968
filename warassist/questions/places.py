"""Answering questions about places, such as "why is this Arsenal inactive?"."""

import re
from collections.abc import Iterator, Sequence

from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.view import View, entries_seen_by
from warassist.engine.briefings import Effect
from warassist.engine.log import Line, Tone
from warassist.engine.scene import Icon, Marking
from warassist.engine.words import counted, listed
from warassist.questions.answers import Answer
from warassist.questions.question import Question
from warassist.questions.terms import FILLER, respellings, stems, terms, words

_STATES = "inactive locked closed cut"
_OUT_OF_USE = f"{_STATES} active idle dark grey faded off offline working use disabled unpowered"
_MOST_PLACES = 6


def places_described(question: Question, view: View, owner: str | None) -> list[str] | None:
    """Return the places that bear something from the legend, such as `Red's Arsenal`. None if it names none."""
    known = {word for _, label in view.scene.legend for word in words(label)}
    asked = question.terms | set(
        stems(near for word in set(question.rest) - FILLER for near in respellings(word, known))
    )

    def fit(icon: Icon, label: str) -> float:
        name = set(terms(re.split(r"[,;:(]", label)[0])) - {view.board.noun}
        by_letters = len(icon.text) > 1 and icon.text.casefold() in question.rest
        return max(by_letters, len(name & asked) / len(name)) if name else 0

    fits = {_kind(icon): fit(icon, label) for icon, label in view.scene.legend if not icon.faded}
    if (best := max(fits.values(), default=0)) < 1 / 2:
        return None
    return [
        place
        for place, marking in view.scene.markings.items()
        if marking.icon and fits.get(_kind(marking.icon)) == best and owner in (None, marking.owner)
    ]


def _kind(icon: Icon) -> tuple[str, str]:
    return icon.shape, icon.pictogram or icon.text


def places_meant(question: Question, view: View, tapped: str | None) -> list[str] | None:
    """Return the places that a question is about, or None if it is not about places at all."""
    if question.places:
        return list(question.places)
    owner, markings = question.players[-1] if question.players else None, view.scene.markings
    places = places_described(question, view, owner)
    if tapped and question.has("this that it here") and (places is None or tapped in places):
        return [tapped]
    is_general = owner or question.terms <= set(terms(f"{_OUT_OF_USE} {view.board.noun}"))
    if places is None and is_general and (states := question.terms & set(terms(_STATES))):
        owned = (place for place, each in markings.items() if owner in (None, each.owner))
        return [place for place in owned if any(states & set(terms(line.text)) for line in markings[place].reasons)]
    if places and question.has(_OUT_OF_USE):
        return [place for place in places if markings[place].reasons] or places
    return places


def explain_places(places: Sequence[str], question: Question, campaign: OpenCampaign, view: View) -> Answer:
    if not places:
        return Answer("Nothing on the map fits that just now.", subject=question.text)
    is_mistaken = question.has(_OUT_OF_USE) and not any(_marking(place, view).reasons for place in places)
    correction = " Nothing there is marked as out of use." * is_mistaken
    if len(places) == 1:
        first, *others = *_facts(places[0], view), *_latest(places[0], campaign, view.seat)
        news = tuple(line for line in others if not first.clause or line.clause != first.clause)
        return Answer(first.text + correction, news, first.clause)
    lines = [line for place in places[:_MOST_PLACES] for line in _in_brief(place, view)]
    shown = listed([*places[:_MOST_PLACES], *[f"{len(places) - _MOST_PLACES} more"] * (len(places) > _MOST_PLACES)])
    return Answer(f"That fits {counted(len(places), view.board.noun)}: {shown}.{correction}", tuple(lines))


def _marking(place: str, view: View) -> Marking:
    return view.scene.markings.get(place, Marking())


def _in_brief(place: str, view: View) -> Sequence[Line]:
    marking = _marking(place, view)
    return marking.reasons or [Line(" ".join([_holder(place, marking), *marking.notes]))]


def _holder(place: str, marking: Marking) -> str:
    return f"{place} is {f'held by {marking.owner}' if marking.owner else 'unowned'}."


def _facts(place: str, view: View) -> Iterator[Line]:
    marking = _marking(place, view)
    yield from sorted([*marking.reasons, Line(_holder(place, marking))], key=lambda line: not _names(line.text, place))
    if marking.notes:
        yield Line(" ".join(marking.notes))
    for briefing in view.briefings:
        for item in (item for side in briefing.sides for item in side.items):
            if item.effect is Effect.NEAR_MISS and _names(item.source, place):
                yield Line(f"In the battle at {briefing.place}: {item.text}", item.clause)


def _latest(place: str, campaign: OpenCampaign, seat: str) -> list[Line]:
    """Return the latest line of news about a place that `seat` may see, if there is one."""
    entries = (entry for entry in entries_seen_by(seat, campaign.journal.entries()) if not entry.undone)
    news = (line for entry in entries for line in reversed(entry.lines) if line.tone is Tone.NEWS)
    line = next((line for line in news if place in line.places), None)
    return [Line(f"Latest news: {line.text}", line.clause)] if line else []


def _names(text: str, place: str) -> bool:
    """Return whether `text` names a place. The hex D6 is not named by `rolls a D6`."""
    return bool(re.search(rf"(?<!\w)(?<!\ba )(?<!\bthe ){re.escape(place)}(?!\w)", text))
