"""The GM typing in or looking at sealed orders. The log tells everyone whenever the GM learns one."""

from pydantic import Field

from warassist.engine.commands import Command, Refusal, first_refusal
from warassist.engine.fields import PlayerName, PlayerOrNobody, Words
from warassist.engine.log import Step, Tone
from warassist.engine.seats import GM, Audience
from warassist.engine.words import listed
from warassist.rules.vogen.state import Order, War
from warassist.rules.vogen.turn.reach import forbidden_pin, impossible_pin
from warassist.rules.vogen.turn.sealing import clash, gm_order_is_locked, in_words, outside_pin_phase, seal, teammate_at

PASS = "(pass)"


def _own_order_first(war: War) -> Refusal | None:
    if war.gm_plays in war.awaited:
        return Refusal(f"The GM plays {war.gm_plays}, and must seal that order first.", "vogen/playing-gm")
    return None


def _lock_gm_order(war: War, step: Step) -> None:
    war.gm_locked = True
    if _own_order_first(war):
        step.say("The GM's own order is not in yet.", "vogen/playing-gm", Tone.WARNING)


class TypeIn(Command[War]):
    """Enters orders that came by email: a place or a pass for each player. An empty one changes nothing.

    A refusal is in no log, so none depends on an order that the GM does not know. A clash with one of
    those is found only as the step is taken.
    """

    verb = "type-in"
    orders: dict[PlayerName, Words] = Field(max_length=100)

    def audience(self) -> Audience:
        return tuple(self._given)

    def public_refusal(self, war: War) -> Refusal | None:
        return self._impossible(war) or self._forbidden(war)

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := self._impossible(war):
            return refusal
        orders = self._read(war)
        known = {name: order for name, order in war.orders.items() if order.known_to_gm} | orders
        for player, order in orders.items():
            if mate := teammate_at(war, known, player, order.place):
                return clash(mate, str(order.place))
        # An override is logged to the player whom it concerns, so it is for one order at a time.
        return self.objection(war) if len(orders) > 1 else None

    def objection(self, war: War) -> Refusal | None:
        own = gm_order_is_locked(war, war.gm_plays) if war.gm_plays in self._read(war) else _own_order_first(war)
        return own or self._forbidden(war)

    def apply(self, war: War, step: Step) -> None:
        orders = self._read(war)
        others = {name: order for name, order in war.orders.items() if name not in orders}
        step.say(f"The GM types in, and so knows, what was ordered by {listed(orders)}.", "vogen/playing-gm", Tone.GM)
        if replaced := [name for name in orders if name in war.orders]:
            step.say(f"That replaces what was already in from {listed(replaced)}.", "vogen/replace", Tone.WARNING)
        if any(mate in others and not others[mate].known_to_gm for player in orders for mate in war.allies(player)):
            step.say("A clash with a teammate's sealed pin would show the GM that one too.", None, Tone.DICE, (GM,))
            step.disclose()
        for player, order in orders.items():
            if mate := teammate_at(war, others, player, order.place):
                war.orders.pop(player, None)
                war.orders[mate].known_to_gm = war.gm_locked = True
                text = f"{player} must choose again: {mate} has that territory, as the GM now knows."
                step.say(text, "vogen/clash", Tone.WARNING)
            else:
                seal(war, step, player, order)
        if set(orders) != {war.gm_plays}:
            _lock_gm_order(war, step)

    def _impossible(self, war: War) -> Refusal | None:
        if not self._given:
            return Refusal("Pick an order for at least one player.")
        if refusal := outside_pin_phase(war) or first_refusal(map(war.not_playing, self._given)):
            return refusal
        return first_refusal(impossible_pin(war, *pin) for pin in self._pins(war))

    def _forbidden(self, war: War) -> Refusal | None:
        return first_refusal(forbidden_pin(war, *pin) for pin in self._pins(war))

    def _pins(self, war: War) -> list[tuple[str, str]]:
        return [(player, order.place) for player, order in self._read(war).items() if order.place]

    @property
    def _given(self) -> dict[str, str]:
        return {player: text for player, text in self.orders.items() if text}

    def _read(self, war: War) -> dict[str, Order]:
        def place(text: str) -> str | None:
            return war.board.find(text) or (None if text.casefold() in (PASS, "pass") else text)

        given = self._given
        return {name: Order(place=place(given[name]), known_to_gm=True) for name in war.players if name in given}


class Peek(Command[War]):
    """Shows the GM one player's sealed order or, with no `at`, every order that is in."""

    verb = "peek"
    at: PlayerOrNobody = ""

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := outside_pin_phase(war) or (war.not_playing(self.at) if self.at else None):
            return refusal
        return None if self._seen(war) else Refusal("There is no such order to look at yet.")

    def objection(self, war: War) -> Refusal | None:
        return _own_order_first(war)

    def apply(self, war: War, step: Step) -> None:
        seen = self._seen(war)
        step.say(f"The GM peeks at what was sealed by {listed(seen)}.", "vogen/playing-gm", Tone.WARNING)
        if seen != [war.gm_plays]:
            _lock_gm_order(war, step)
        step.disclose()
        for name in seen:
            war.orders[name].known_to_gm = war.orders[name].peeked = True
            step.say(in_words(war, name), None, audience=(GM,))

    def _seen(self, war: War) -> list[str]:
        return [name for name in war.in_play if name in war.orders and self.at in ("", name)]


class Look(Command[War]):
    """The GM hands the screen to a player, or shows their link. If that is an enemy, it binds the GM as a peek does."""

    verb = "look"
    at: PlayerName
    by_link: bool = False

    def binds_the_gm(self, war: War) -> bool:
        """Return whether this would lock the GM's own order, or has to wait for it."""
        gm = war.gm_plays
        if outside_pin_phase(war) or gm is None or gm not in war.in_play or self.at in war.allies(gm):
            return False
        return not war.gm_locked or self.objection(war) is not None

    def obstacle(self, war: War) -> Refusal | None:
        return war.no_such_player(self.at) or outside_pin_phase(war)

    def objection(self, war: War) -> Refusal | None:
        # Links can be given out before there is an order to read. A screen is lent for one to be sealed on it.
        nothing_to_read = war.orders.keys().isdisjoint(war.allies(self.at))
        return None if self.by_link and nothing_to_read else _own_order_first(war)

    def apply(self, war: War, step: Step) -> None:
        side = war.side_of(self.at)
        text = f"That opens the orders of {side} to the GM, whose own for turn {war.turn} cannot change once it is in."
        step.say(text, "vogen/playing-gm", Tone.GM)
        _lock_gm_order(war, step)
        step.disclose()


class Late(Command[War]):
    """Count an order that has not come as a pass. Its player can still replace that until the reveal."""

    verb = "late"
    who: PlayerName

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := war.not_playing(self.who) or outside_pin_phase(war):
            return refusal
        return None if self.who in war.awaited else Refusal(f"{self.who}'s order is in.", "vogen/pass")

    def apply(self, war: War, step: Step) -> None:
        war.orders[self.who] = Order(place=None, known_to_gm=True)
        step.say(f"{self.who}'s order is late, and the GM counts it as a pass.", "vogen/pass", Tone.GM)


def has_secrets(war: War) -> bool:
    """Return whether any order is in and not yet revealed."""
    return bool(war.orders) and not war.opening


def look_at_secrets(war: War, player: str, by_link: bool) -> Look | None:
    """Return the step that a GM who plays takes by opening a player's screen or link, if that binds them."""
    look = Look(at=player, by_link=by_link)
    return look if look.binds_the_gm(war) else None
