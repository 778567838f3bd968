"""A side's commands about its event cards."""

from typing import Self

from warassist.engine.commands import Command, Refusal, first_refusal
from warassist.engine.fields import Name, PlaceName, PlayerOrNobody, Words
from warassist.engine.log import Step, Tone
from warassist.engine.revised import RevisedCommand
from warassist.engine.seats import GM
from warassist.engine.words import listed
from warassist.rules.endurance.setup.deck import Card, Power
from warassist.rules.endurance.state import Phase, Unit, War
from warassist.rules.endurance.turn.clashes import could_clash, wait
from warassist.rules.endurance.turn.events import affect, is_playable, lapse, reinforce, reveal_card, units_affected
from warassist.uploads.names import same_name


def too_late(war: War, card: Card, unit: Unit) -> Refusal | None:
    """Refuse a card whose unit has already given the order, or reported the game, that it would affect."""
    if card.effect is Power.MOVEMENT:
        late = war.order_of(unit.name) and f"The order for {unit.name} is already in."
    else:
        battle = war.open_battle(unit.place)
        reported = battle and (battle.result or any(each.game for each in battle.combatants if each.unit == unit.name))
        late = f"The game of {unit.name} has already been reported." if reported else None
    return Refusal(late, "endurance/card-timing") if late else None


class PlayCard(RevisedCommand[War]):
    """Play a held card, or make the choice that an immediate one needs.

    A card that picks a unit takes `unit`. One that brings a new unit takes `place`, and the `owner` who will play it.
    A refusal is in no log, so a GM who cannot see the hand learns if the card will do only as the step is taken.
    """

    verb = "play-card"
    side: Name
    card: Name
    unit: Words = ""
    place: PlaceName | None = None
    owner: PlayerOrNobody = ""
    by_gm: bool = False
    earlier_rules: bool = False
    """Under the earlier rules, a held card never waited for the side with the initiative."""

    def as_given_by(self, seat: str) -> Self:
        return super().as_given_by(seat).model_copy(update={"by_gm": seat == GM})

    def seats(self, war: War) -> tuple[str, ...]:
        return war.team(war.find_side(self.side) or "")

    def obstacle(self, war: War) -> Refusal | None:
        return (
            war.no_such_side(self.side, "endurance/sides")
            or (None if self._goes_first(war) else war.out_of_phase(Phase.EVENTS, Phase.MOVES, Phase.BATTLES))
            or (None if self._is_blind(war) else self._unplayable(war))
        )

    def objection(self, war: War) -> Refusal | None:
        return None if self._is_blind(war) else self._too_late(war)

    def apply(self, war: War, step: Step) -> None:
        side = self._side(war)
        if self._is_blind(war):
            step.say(f"The GM calls for a card from the hand of {side}, unseen.", "endurance/secrets", Tone.GM)
            step.disclose()
            if refusal := self._unplayable(war) or self._too_late(war):
                step.say("No card is played, and the GM is told why.", "endurance/secrets", Tone.WARNING)
                step.say(refusal.text, refusal.clause, Tone.WARNING, (GM, *war.team(side)))
                return
        self._play(war, step)

    def _goes_first(self, war: War) -> bool:
        return war.waiting_card is not None and self._side(war) == war.first_side

    def _is_blind(self, war: War) -> bool:
        side = war.sides[self._side(war)]
        return self.by_gm and bool(side.hand) and not (war.due or side.shown_to_gm)

    def _unplayable(self, war: War) -> Refusal | None:
        side, card = self._side(war), self._card(war)
        if not card and war.due:
            first = war.due[0]
            return Refusal(f"{first.card.name} must be settled first, by {first.side}.", "endurance/card-timing")
        if not card:
            return Refusal(f"No card called {self.card} is held by {side}.", "endurance/held-cards")
        if not is_playable(war, side, card):
            return Refusal(f"There is nothing for {card.name} to be played on.", "endurance/effects")
        if card.effect is Power.NEW_UNIT:
            return self._cannot_arrive(war, side)
        if not self._units(war, card):
            names = listed((unit.name for unit in units_affected(war, side, card)), "or")
            return Refusal(f"{card.name} is played on {names}.", "endurance/effects")
        return None

    def _too_late(self, war: War) -> Refusal | None:
        card = self._card(war)
        return first_refusal(too_late(war, card, unit) for unit in self._units(war, card)) if card else None

    def _play(self, war: War, step: Step) -> None:
        side, card = self._side(war), self._card(war)
        assert card
        if war.due:
            war.due.pop(0)
        elif not self.earlier_rules and could_clash(war, side, card, self._units(war, card)):
            wait(war, step, side, card, self._units(war, card))
            return
        else:
            reveal_card(war, step, side, card)
        if card.effect is Power.NEW_UNIT:
            reinforce(war, step, card, self._owners(war)[0], str(self.place))
        else:
            affect(war, step, side, card, self._units(war, card))

    def _side(self, war: War) -> str:
        return str(war.find_side(self.side))

    def _card(self, war: War) -> Card | None:
        side = self._side(war)
        cards = [each.card for each in war.due[:1] if each.side == side] if war.due else war.sides[side].hand
        return next((card for card in cards if same_name(card.name, self.card)), None)

    def _units(self, war: War, card: Card) -> list[Unit]:
        units = units_affected(war, self._side(war), card)
        if card.picks_a_unit and (self.unit or len(units) > 1):
            return [unit for unit in units if unit is war.find_unit(self.unit)]
        return units

    def _owners(self, war: War) -> list[str]:
        return [name for name in self.seats(war) if self.owner in ("", name)]

    def _cannot_arrive(self, war: War, side: str) -> Refusal | None:
        if len(self._owners(war)) != 1:
            return Refusal(f"Say who will own the new unit: {listed(self.seats(war), 'or')}.", "endurance/sides")
        if self.place not in war.empty_ground(side):
            return Refusal(f"The new unit arrives on empty ground that is held by {side}.", "endurance/effects")
        return None


class LetLapse(Command[War]):
    """Give up on an immediate card whose side has not made its choice."""

    verb = "lapse"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_phase(Phase.EVENTS)

    def apply(self, war: War, step: Step) -> None:
        step.say(f"The GM waits no longer for {war.due[0].side}.", "endurance/missed-orders", Tone.GM)
        lapse(war, step)


class OpenNote(Command[War]):
    """Show the GM a side's held cards until the next draw, to send its private note or to play a card for it."""

    verb = "open-note"
    side: Name

    def obstacle(self, war: War) -> Refusal | None:
        return war.no_such_side(self.side, "endurance/sides")

    def apply(self, war: War, step: Step) -> None:
        side = str(war.find_side(self.side))
        step.say(f"The GM opens the private note of {side}, and sees its cards.", "endurance/secrets", Tone.GM)
        step.disclose()
        war.sides[side].shown_to_gm = True
