"""What happens after every step, with nobody having to ask."""

from warassist.engine.log import Step
from warassist.rules.ladder.state import War
from warassist.rules.ladder.turn.ending import declare
from warassist.rules.ladder.turn.tokens import hand_out


def follow_through(war: War, step: Step) -> None:
    if not war.calendar or war.verdict:
        return
    if len(war.landed) == 1:
        declare(war, step, list(war.landed), "holding every hex that has an owner")
    else:
        hand_out(war, step)
