"""Rolling for order: a die each plus modifiers, high first, with ties rolled off unmodified."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from warassist.engine.rolls import DiceSource, Roll, roll_key
from warassist.engine.words import signed
from warassist.mechanics.state import CampaignState


@dataclass(frozen=True)
class Modifier:
    amount: int
    cause: str

    def __str__(self) -> str:
        return f"{signed(self.amount)} {self.cause}"


@dataclass(frozen=True)
class Contender:
    name: str
    modifiers: tuple[Modifier, ...] = ()
    owner: str | None = None
    """The seat that rolls for them, if they are not a player."""
    sides: int = 6
    """Of their die. Those who roll against each other have the same."""

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)


@dataclass(frozen=True)
class Placing:
    contender: Contender
    face: int
    roll_offs: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return self.contender.name

    @property
    def total(self) -> int:
        return self.face + self.contender.bonus

    @property
    def working(self) -> str:
        """How the total was reached, such as `4, +1 won at F7 = 5; roll-off 2`."""
        text = ", ".join(map(str, (self.face, *self.contender.modifiers)))
        if self.contender.modifiers:
            text += f" = {self.total}"
        if self.roll_offs:
            text += f"; roll-off {', then '.join(map(str, self.roll_offs))}"
        return text


class TurnOrderState(CampaignState):
    """A campaign whose players act in turn, in an order that is rolled for each round."""

    order: list[Placing] = []

    @property
    def in_order(self) -> list[str]:
        """This round's order, without those who are out."""
        return [placing.name for placing in self.order if not self.players[placing.name].out]

    def rolled_order(self) -> list[str]:
        """Return this round's order as it was rolled, for `RuleSet.turn_order`."""
        return [placing.name for placing in self.order]

    def player_after(self, player: str) -> str | None:
        """Return who acts next this round, or None if `player` is the last."""
        order = self.rolled_order()
        return next((name for name in order[order.index(player) + 1 :] if not self.players[name].out), None)

    def start_round(self, contenders: Sequence[Contender], dice: DiceSource, purpose: str = "initiative") -> None:
        """Count a new round, and roll its order."""
        self.round += 1
        self.order = roll_for_order(contenders, dice, self.round, purpose)


def rotated_order(war: CampaignState, round: int | None = None) -> list[str]:
    """Return a round's order, by default the next one's, where the first move passes one seat along each round."""
    names = list(war.players)
    first = (war.round if round is None else round - 1) % len(names)
    return [name for name in names[first:] + names[:first] if not war.players[name].out]


def roll_for_order(
    contenders: Sequence[Contender], dice: DiceSource, round: int = 0, purpose: str = "initiative"
) -> list[Placing]:
    """Roll for order, and return first place first. Only those still level roll again, for the places they share.

    When a step is run again after an amendment, the order stands as it was played, whatever the totals now are.
    """
    owners = {contender.name: contender.owner or contender.name for contender in contenders}

    def rolls(names: Sequence[str], what: str, attempt: int) -> list[Roll]:
        sides = contenders[0].sides
        key = f"{purpose} {attempt}" + f" D{sides}" * (sides != 6)
        return [Roll(roll_key(round, key, n), f"{n}'s {what}", owners[n], sides=sides) for n in names]

    faces = {name: face for name, (face,) in zip(owners, dice.roll_all(rolls(list(owners), purpose, 0)), strict=True)}
    scores = {contender.name: [faces[contender.name] + contender.bonus] for contender in contenders}
    while level := [name for name, score in scores.items() if list(scores.values()).count(score) > 1]:
        roll_offs = rolls(level, "roll-off", len(scores[level[0]]))
        if dice.order_as_played and not all(map(dice.is_rolled, roll_offs)):
            break
        for name, (face,) in zip(level, dice.roll_all(roll_offs), strict=True):
            scores[name].append(face)
    ranked = sorted(contenders, key=lambda contender: scores[contender.name], reverse=True)
    placings = [Placing(each, faces[each.name], tuple(scores[each.name][1:])) for each in ranked]
    return sorted(placings, key=lambda placing: (*dice.order_as_played, placing.name).index(placing.name))


def chances_of_going_first(contenders: Sequence[Contender]) -> dict[str, Fraction]:
    """Return each contender's exact chance of going first. A roll-off is unmodified, so it is even."""
    bonuses = [contender.bonus for contender in contenders]
    chances = {bonus: _chance_of_first(bonus, bonuses, contenders[0].sides) for bonus in set(bonuses)}
    return {contender.name: chances[contender.bonus] for contender in contenders}


def _chance_of_first(bonus: int, everyone: Sequence[int], sides: int) -> Fraction:
    rivals = list(everyone)
    rivals.remove(bonus)
    ways = [0] * len(everyone)
    for total in range(1 + bonus, 1 + bonus + sides):
        # level[k] counts the rivals' rolls in which k match the total and none beats it.
        level = [1]
        for rival in rivals:
            under, equal = min(sides, max(0, total - rival - 1)), 1 <= total - rival <= sides
            level = [under * a + equal * b for a, b in zip([*level, 0], [0, *level], strict=True)]
        ways = [a + b for a, b in zip(ways, level, strict=True)]
    # One denominator for every size of roll-off, since adding fractions is slow.
    shares = lcm(*range(1, len(everyone) + 1))
    won = sum(count * shares // (tied + 1) for tied, count in enumerate(ways))
    return Fraction(won, shares * sides ** len(everyone))
