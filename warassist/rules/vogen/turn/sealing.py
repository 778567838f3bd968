"""The checks and log lines that every sealed order shares, whoever enters it."""

from collections.abc import Mapping

from warassist.engine.commands import Refusal
from warassist.engine.log import Step, Tone
from warassist.rules.vogen.state import Order, Phase, War


def outside_pin_phase(war: War) -> Refusal | None:
    if war.phase is Phase.SET_UP:
        return Refusal("The starts have not been dealt yet.", "vogen/deal")
    if war.phase is not Phase.PINS:
        return Refusal(f"The pins of turn {war.turn} are revealed, and its games come first.", "vogen/replace")
    return None


def teammate_at(war: War, orders: Mapping[str, Order], player: str, place: str | None) -> str | None:
    """Return the teammate, if any, whose pin in `orders` is going on `place`."""
    mates = (mate for mate in war.allies(player) if mate != player and mate in orders)
    return next((mate for mate in mates if place and orders[mate].place == place), None)


def clash(mate: str, place: str) -> Refusal:
    return Refusal(f"{mate}'s pin is going on {place}, and teammates cannot share a territory.", "vogen/teammates")


def gm_order_is_locked(war: War, player: str) -> Refusal | None:
    if player == war.gm_plays and war.gm_locked and player in war.orders:
        return Refusal(f"{player} is the GM, who has seen others' orders, so their own stands.", "vogen/playing-gm")
    return None


def in_words(war: War, player: str) -> str:
    """Return a player's order as a sentence. A preview shows it too, so it does not say "sealed"."""
    place = war.orders[player].place
    return f"For turn {war.turn}, {player} {f'pins {place}' if place else 'passes'}."


def seal(war: War, step: Step, player: str, order: Order) -> None:
    if gm_order_is_locked(war, player):
        step.say("The GM changes their own order after seeing others'.", "vogen/playing-gm", Tone.WARNING)
    war.orders[player] = order
    step.say(in_words(war, player), None, audience=war.roster(war.side_of(player)))
