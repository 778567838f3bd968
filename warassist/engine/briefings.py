"""The one page that two players take to the table."""

from dataclasses import dataclass, replace
from enum import StrEnum

from warassist.engine.seats import Audience, may_see


class Effect(StrEnum):
    NOTE = "note"
    BONUS = "bonus"
    STRATAGEM = "stratagem"
    BAN = "ban"
    CHARACTER = "character"
    UNIT = "unit"
    NEAR_MISS = "near miss"


@dataclass(frozen=True)
class Item:
    effect: Effect
    title: str
    text: str
    source: str
    clause: str
    audience: Audience = None


@dataclass(frozen=True)
class Side:
    name: str
    role: str
    points: int | None
    """None where the size of a force is not public."""
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Briefing:
    id: str
    title: str
    place: str
    size: int | None
    items: tuple[Item, ...]
    """What applies to both sides."""
    attacker: Side
    defender: Side
    third: Side | None = None
    """Another army that joins in."""

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.attacker, self.defender, *filter(None, [self.third])

    @property
    def label(self) -> str:
        return f"{self.place}: {' v '.join(side.name for side in self.sides)}"

    def seen_by(self, seat: str) -> "Briefing":
        def visible(items: tuple[Item, ...]) -> tuple[Item, ...]:
            return tuple(item for item in items if may_see(seat, item.audience))

        return replace(
            self,
            items=visible(self.items),
            attacker=replace(self.attacker, items=visible(self.attacker.items)),
            defender=replace(self.defender, items=visible(self.defender.items)),
            third=self.third and replace(self.third, items=visible(self.third.items)),
        )
