"""Questions to offer as a start, made from the campaign in hand."""

from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.view import View
from warassist.engine.prompts import Kind
from warassist.questions.named_orders import with_its_name
from warassist.questions.verbs import in_words


def examples(campaign: OpenCampaign, view: View) -> list[str]:
    """Return sample questions: one about the rules, and one of each kind that has an answer just now."""
    player = view.seat if view.seat in campaign.players else view.standings[0].player
    idle = [
        f"Why is {place} {'locked' if marking.contested else 'inactive'}?"
        for place, marking in view.scene.markings.items()
        if marking.reasons and (marking.contested or (marking.icon and marking.icon.faded))
    ]
    barred = [
        f"Why can't {action.given['player']} {in_words(verb, [place], view.rulebook)}?"
        for prompt in view.prompts
        for action in prompt.actions
        for verb in [with_its_name(action.verb, action.given, view.rulebook)]
        for field in action.fields
        if "player" in action.given and field.kind is Kind.PLACE and field.choices
        for place in sorted(set(view.board) - {choice.value for choice in field.choices})[:1]
    ]
    score = view.scene.score if view.scene.score.isupper() else view.scene.score.lower()
    return ["What happens on a draw?", *barred[:1], *idle[:1], f"Where do {player}'s {score} come from?"]
