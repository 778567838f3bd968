"""A player who goes for points: the richest path, and an attack where the ground is worth the EL."""

from collections.abc import Callable, Sequence
from typing import Any

from warassist.dice import Rng
from warassist.engine.prompts import Action, Prompt
from warassist.engine.scene import Scene
from warassist.engine.seats import GM
from warassist.mechanics.battles import Ruling
from warassist.rules.endurance.battle.fallbacks import FallBack
from warassist.rules.endurance.battle.reports import Report
from warassist.rules.endurance.battle.rulings import RuleUnplayed
from warassist.rules.endurance.state import value_of
from warassist.rules.endurance.turn.cards import PlayCard
from warassist.rules.endurance.turn.clashes import GoAhead
from warassist.rules.endurance.turn.orders import STEP_NAMES, Move
from warassist.rules.endurance.turn.paths import Path
from warassist.rules.endurance.view.details import Details

ASSUMPTIONS = (
    "Each unit takes the path that gains its side most, and attacks where the ground is worth the risk.",
    "Both VP totals of every game are at random, so each battle is an even chance, and about one in seven is drawn.",
    "Held cards are played at the start of a side's move, on a unit picked at random. Their text changes nothing.",
    "Every report comes in, and nobody forfeits.",
)

_WIN_CHANCE = 0.43
_WORN_DOWN = 3
"""A major loss would remove a unit on this EL."""
_NO_SHOWS = 0.04

Command = dict[str, Any]


def bot(prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> Command:
    """As the keen bot, but now and then a game is not played."""
    rulings = [action for prompt in prompts for action in prompt.actions if action.verb == RuleUnplayed.verb]
    if rulings and rng.random() < _NO_SHOWS:
        return rng.choice(rulings).filled(ruling=rng.choice(list(Ruling)).value)
    return keen_bot(prompts, scene, rng)


def keen_bot(prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> Command:
    prompt = rng.choice([prompt for prompt in prompts if not prompt.optional])
    action, seat = prompt.actions[0], prompt.seats[0]
    if seat == GM:
        return _as_the_gm(prompt)
    if action.verb in (PlayCard.verb, GoAhead.verb):
        return _at_random(action, rng)
    view = _View(scene(seat), seat)
    if action.verb == Report.verb:
        return _report(action, view, rng)
    if action.verb == FallBack.verb:
        return action.filled(to=max((choice.value for choice in action.fields[0].choices or ()), key=view.gain))
    cards = [each for own in prompts if seat in own.seats for each in own.actions if each.verb == PlayCard.verb]
    if cards and not view.now.orders and (view.now.week == view.now.weeks or rng.random() < 0.5):
        return _at_random(rng.choice(cards), rng)
    return _move(prompt, view, rng)


def _as_the_gm(prompt: Prompt) -> Command:
    """Reports that disagree are voided, since no bot can know which is right."""
    action = prompt.actions[0]
    if prompt.id.startswith("dispute/"):
        return {"do": RuleUnplayed.verb, **action.given, "ruling": Ruling.VOID.value}
    return action.filled()


def _at_random(action: Action, rng: Rng) -> Command:
    return action.filled(**{field.name: rng.choice(field.choices).value for field in action.fields if field.choices})


class _View:
    def __init__(self, scene: Scene, seat: str) -> None:
        assert isinstance(scene.details, Details)
        self.now, self.board = scene.details, scene.details.front.board
        self._side = next(side for side, players in self.now.sides.items() if seat in players)

    def gain(self, place: str) -> float:
        """Ground that is taken from the enemy counts twice."""
        holder = self.now.controllers.get(place)
        return value_of(self.board[place]) * (0 if holder == self._side else 2 if holder else 1)

    def lure(self, place: str, taken: Path) -> float:
        """The best of what is left, worth less the further off it is."""
        seen, ring, best, crossings = {place}, {place}, 0.0, 0
        while not best and (ring := self.board.bordering(ring) - seen):
            seen, crossings = seen | ring, crossings + 1
            best = max((self.gain(each) for each in ring if each not in taken), default=0)
        return best / (crossings + 1)


def _move(prompt: Prompt, view: _View, rng: Rng) -> Command:
    move, hold = prompt.actions
    assert move.verb == Move.verb
    unit, front = next(each for each in view.now.units if each.name == move.given["unit"]), view.now.front

    def merit(path: Path) -> float:
        gains = sum(view.gain(place) for place in set(path) if not front.others_at(unit.name, place))
        if front.enemy_at(unit.name, path[-1]):
            # An attack also pins a unit that has yet to move.
            pins = view.now.mover == view.now.initiative[0].name
            gains += _WIN_CHANCE * view.gain(path[-1]) + 2.5 * pins + 1 - 3 * (unit.el <= _WORN_DOWN)
        ahead = view.lure(path[-1], path) * (view.now.week < view.now.weeks)
        return gains + 0.5 * ahead + rng.random()

    paths = front.paths(unit.name, unit.steps)
    return move.filled(**dict(zip(STEP_NAMES, max(paths, key=merit), strict=False))) if paths else hold.filled()


def _report(action: Action, view: _View, rng: Rng) -> Command:
    fixture = next(each for each in view.now.fixtures if each.place == action.given["place"])
    assert fixture.bands
    vp, opponent_vp = (round(rng.random() * 2 * fixture.bands.major) for _ in range(2))
    places = [choice.value for field in action.fields if field.name == "fallback" for choice in field.choices or ()]
    fallback = max(filter(None, places), key=view.gain, default="")
    return action.filled(vp=vp, opponent_vp=opponent_vp, fallback=fallback)
