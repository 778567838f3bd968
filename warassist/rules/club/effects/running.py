"""One effect as it is being carried out, with what it can ask for."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from warassist.engine import briefings
from warassist.engine.log import Step, Tone
from warassist.engine.rolls import Roll, roll_key
from warassist.engine.seats import GM
from warassist.engine.words import halves
from warassist.rules.club.effects.state import Frame, Job
from warassist.rules.club.file import scopes
from warassist.rules.club.file.checker import block_id
from warassist.rules.club.formulas.formula import Formula
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.formulas.values import PLACE, PLAYER, SLOTS, TOKEN, Names, Type
from warassist.rules.club.state import War, Whose

_WORK_OF_A_ROLL = 200


@dataclass
class Running:
    war: War
    step: Step
    at: Position
    job: Job
    path: str
    """The effect's own, which starts the id of each list inside it."""
    names: Names
    clause: str
    picked: list[Any] = field(default_factory=list)
    later: list[Frame] = field(default_factory=list)
    """What it sets off, in order. That happens before the effect after it."""

    @property
    def player(self) -> str | None:
        """The current player, if there is one and they are in play."""
        player: str | None = self.names.get(PLAYER)
        return player if self.war.is_playing(player) else None

    @property
    def title(self) -> str:
        return self.war.club.book.clauses[self.clause].title

    def value(self, formula: Formula) -> Any:
        return formula.value(self.at, self.names)

    def items(self, formula: Formula) -> list[Any]:
        return formula.items(self.at, self.names)

    def places(self, formula: Formula) -> list[str]:
        return [place for place in self.items(formula) if not self.war.is_blank(place)]

    def then(self, key: str, names: Names | None = None) -> None:
        """Go on to one of the effect's own lists."""
        self.set_off(block_id(self.path, key), self.names if names is None else names)

    def set_off(self, block: str, names: Names) -> None:
        if self.war.club.blocks[block].effects:
            self.later.append(Frame(block=block, names=names))

    def handed_on(self) -> Names:
        """Return the names for a routine or a table, in which the current player, place and token go by name."""
        names = self.at.about({"opponent": self.names.get("opponent")}, Type.PLAYER, self.names.get(PLAYER), "me")
        names |= {slot: self.names[slot] for slot in SLOTS.values() if slot in self.names}
        names = self.at.about(names, Type.PLACE, self.names.get(PLACE), "here")
        return self.at.about(names, Type.TOKEN, self.names.get(TOKEN), "token")

    def say(self, text: str, tone: Tone = Tone.PLAIN, place: str | None = None, clause: str = "") -> None:
        about = filter(None, [place or self.names.get(PLACE)])
        self.step.say(text, clause or self.clause, tone, places=about, players=filter(None, [self.player]))

    def brief(self, title: str, text: str, clause: str) -> None:
        """Add words to the briefing of the battle that is being prepared, if one is."""
        if battle := self.war.open_battle(self.job.battle):
            is_own = any(".each_before" in frame.block and frame.at for frame in self.job.frames)
            whose = self.player if is_own and self.player in battle.players else ""
            battle.notes.append((whose, briefings.Item(briefings.Effect.NOTE, title, text, "Before the game", clause)))

    def counted(self, what: str) -> str:
        """Return a key for one more of `what` in this job. It rests on no earlier result, so amending keeps it."""
        subject = repr((self.job.key, what, self.path, *map(self.names.get, (PLAYER, PLACE, TOKEN))))
        digest = sha256(subject.encode()).hexdigest()[:10]
        self.job.counts[digest] = self.job.counts.get(digest, 0) + 1
        return f"{digest}-{self.job.counts[digest]}"

    def roll(self, count: int, sides: int, title: str = "") -> tuple[int, ...]:
        self.at.charge(_WORK_OF_A_ROLL)
        key = roll_key(self.war.round, "effect", self.counted(f"{count}D{sides}"))
        whose, where = f"{self.player}'s " if self.player else "", self.names.get(PLACE)
        label = f"{whose}{title or self.title}" + f" at {where}" * bool(where)
        return self.step.dice.roll_all([Roll(key, label, self.player or GM, count, sides)])[0]


def whose_counter(war: War, name: str, names: Names) -> Whose | None:
    """Return the current holder of a counter, or None if there is nobody to hold it."""
    whose = [names[SLOTS[kind]] for kind in scopes.HOLDERS[war.document.counters[name].on]]
    return None if None in whose else whose


def counter_name(at: Position, name: str, whose: Whose) -> str:
    """Return a counter as the log names it, such as `Red's Glory` or `Influence at F7`."""
    counter = at.club.document.counters[name]
    text = counter.called(name)
    for kind, value in zip(scopes.HOLDERS[counter.on], whose, strict=True):
        text = f"{text} at {value}" if kind is Type.PLACE else f"{at.show(value, kind)}'s {text}"
    return text


def change_names(at: Position, name: str, whose: Whose, change: float) -> Names:
    """Return the names for a counter's `when_changed`."""
    names: Names = {"change": change}
    for kind, value in zip(scopes.HOLDERS[at.club.document.counters[name].on], whose, strict=True):
        names = at.about(names, kind, value, *scopes.CALLED[kind])
    return names


def plus_or_minus(amount: float) -> str:
    return f"{'+' * (amount >= 0)}{halves(amount)}"
