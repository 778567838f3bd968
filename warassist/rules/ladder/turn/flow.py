"""What happens after every step, with nobody having to ask."""

from warassist.engine.log import Step
from warassist.rules.ladder.state import War
from warassist.rules.ladder.turn.ending import end_season
from warassist.rules.ladder.turn.tokens import assign_tokens


def follow_through(war: War, step: Step) -> None:
    """End the season if one player holds all the land, and otherwise see who holds each token."""
    if not war.calendar or war.verdict:
        return
    if len(war.landholders) == 1:
        end_season(war, step, list(war.landholders), "holding every hex that has an owner")
    else:
        assign_tokens(war, step)
