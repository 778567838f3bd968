"""Held cards that clash: the side with the initiative plays first.

Changes to EL and to steps add up alike in either order, until a unit reaches 0 EL and is removed. So a card waits for
the other side only where the order could decide whether a unit survives.
"""

from warassist.engine.commands import Command, Refusal
from warassist.engine.log import Step
from warassist.engine.words import listed
from warassist.rules.endurance.setup.deck import DECK, Card, Power, Timing
from warassist.rules.endurance.state import Event, Unit, War
from warassist.rules.endurance.turn.events import affect, reveal_card


def could_clash(war: War, side: str, card: Card, units: list[Unit]) -> bool:
    """Return whether a held card must wait for the side with the initiative.

    It reads only the size of that side's hand and the list of cards, both public, and never what it holds.
    """
    held = len(war.sides[war.first_side].hand)
    if side == war.first_side or not held or card.effect is not Power.EL:
        return False
    amounts = [each.amount for each in DECK.of(war) if each.timing is Timing.HELD and each.effect is Power.EL]
    worst = card.amount if card.amount < 0 else held * min(amounts, default=0)
    return any(unit.el + worst <= 0 for unit in units)


def wait(war: War, step: Step, side: str, card: Card, units: list[Unit]) -> None:
    names = tuple(unit.name for unit in units)
    war.waiting_card = Event(side=side, card=card, units=names)
    text = f"A held card of {side} is about to be played. With the initiative, {war.first_side} may play first."
    step.say(text, "endurance/card-clashes")
    step.say(f"The card is {card.name}, on {listed(names)}.", "endurance/held-cards", audience=war.team(side))


def play_waiting_card(war: War, step: Step) -> None:
    """Play the card that has waited. If all its units have gone meanwhile, its side keeps it."""
    event, war.waiting_card = war.waiting_card, None
    assert event
    step.disclose()
    if units := [unit for unit in war.fielded if unit.name in event.units]:
        reveal_card(war, step, event.side, event.card)
        affect(war, step, event.side, event.card, units)
    else:
        step.say(f"The card of {event.side} has lost its target, and stays in their hand.", "endurance/card-clashes")


class GoAhead(Command[War]):
    """The side with the initiative plays no more cards before the one that is waiting."""

    verb = "go-ahead"

    def seats(self, war: War) -> tuple[str, ...]:
        return war.team(war.first_side) if war.waiting_card else tuple(war.players)

    def obstacle(self, war: War) -> Refusal | None:
        return None if war.waiting_card else Refusal("No held card is waiting.", "endurance/card-clashes")

    def apply(self, war: War, step: Step) -> None:
        step.say(f"The card that is waiting goes ahead of any more from {war.first_side}.", "endurance/card-clashes")
        play_waiting_card(war, step)
