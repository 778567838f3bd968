"""Answering "whose turn is it?" and "what can I do?"."""

from warassist.campaign.view import View
from warassist.engine.log import Line
from warassist.engine.prompts import Prompt
from warassist.engine.seats import seat_name
from warassist.engine.words import listed
from warassist.questions.answers import Answer
from warassist.questions.question import Question

_ABOUT_TURNS = (
    "whose? (turn|go|move)( is it)?( now)?|whos?( is)? (up|next|to move|turn is it)"
    "|(what|who) (are|is) (we|it|everyone) waiting (for|on)|what (happens |is )?(now|next)"
    "|what (can|do|should|must) .+ do( now| next)?|why (cant|cannot) .+ do anything( now)?"
)


def about_turns(question: Question) -> bool:
    """Return whether a question asks who is awaited. `What do Arsenals do` has that shape, but does not."""
    return question.is_just(_ABOUT_TURNS) and (" do" not in question.text or not question.terms - {"now", "next"})


def explain_turns(question: Question, view: View) -> Answer:
    if view.verdict:
        return Answer("The campaign is over.", (Line(view.verdict),))
    awaited = [prompt for prompt in view.prompts if not prompt.optional]
    if own := [prompt for prompt in awaited if set(question.players) & set(prompt.seats)]:
        awaited = own
    elif question.players:
        return Answer(f"Nothing is asked of {listed(question.players, 'or')} just now.", tuple(map(_waiting, awaited)))
    return Answer(f"{view.scene.headline}.", tuple(map(_waiting, awaited)))


def _waiting(prompt: Prompt) -> Line:
    return Line(f"Waiting for {listed(map(seat_name, prompt.seats))}: {prompt.text}.")
