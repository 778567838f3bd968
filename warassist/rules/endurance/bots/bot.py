"""Endurance's bots. They take the path that gains most points, and attack where the ground is worth the EL."""

from collections.abc import Sequence

from warassist.dice import Rng
from warassist.engine.prompts import Action, Prompt
from warassist.engine.seats import GM
from warassist.mechanics.battles import Ruling
from warassist.mechanics.bots import Scenes, Values, awaited, offered, pick_choices
from warassist.rules.endurance.battle.fallbacks import FallBack
from warassist.rules.endurance.battle.reports import EnterReports, Report
from warassist.rules.endurance.battle.rulings import RuleUnplayed
from warassist.rules.endurance.calculators.levels import Fate, el_left
from warassist.rules.endurance.calculators.week import move_steps, place_points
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
_NO_SHOWS = 0.04


def bot(prompts: Sequence[Prompt], scene_of: Scenes[Details], rng: Rng) -> Values:
    """Play as `keen_bot`, but now and then rule that a game was not played."""
    unplayed = {p.briefing: action for p in prompts for action in p.actions if action.verb == RuleUnplayed.verb}
    # A battle has one chance of it, and another for each report that is still awaited.
    chances = (p for p in prompts if p.briefing in unplayed and (not p.optional or unplayed[p.briefing] in p.actions))
    rulings = [unplayed[prompt.briefing] for prompt in chances]
    if rulings and rng.random() < _NO_SHOWS:
        return rng.choice(rulings).filled(ruling=rng.choice(list(Ruling)).value)
    return keen_bot(prompts, scene_of, rng)


def keen_bot(prompts: Sequence[Prompt], scene_of: Scenes[Details], rng: Rng) -> Values:
    prompt = rng.choice(awaited(prompts))
    action, seat = prompt.actions[0], prompt.seats[0]
    if seat == GM:
        return _as_the_gm(action)
    if action.verb in (PlayCard.verb, GoAhead.verb):
        return pick_choices(action, rng)
    view = _View(scene_of(seat).details, seat)
    if action.verb == Report.verb:
        return _report(action, view, rng)
    if action.verb == FallBack.verb:
        return action.filled(to=max(offered(action.fields[0]), key=view.gain))
    cards = [each for own in prompts if seat in own.seats for each in own.actions if each.verb == PlayCard.verb]
    if cards and not view.now.orders and (view.now.week == view.now.weeks or rng.random() < 0.5):
        return pick_choices(rng.choice(cards), rng)
    return _move(prompt, view, rng)


def _as_the_gm(action: Action) -> Values:
    """Take the GM's next step. Reports that disagree are voided, since no bot can know which is right."""
    if action.verb == EnterReports.verb:
        return {"do": RuleUnplayed.verb, **action.given, "ruling": Ruling.VOID.value}
    return action.filled()


class _View:
    def __init__(self, details: Details, seat: str) -> None:
        self.now, self.board = details, details.front.board
        self._side = next(side for side, players in self.now.sides.items() if seat in players)

    def gain(self, place: str) -> float:
        """Return what taking a place is worth to the side. Ground that is taken from the enemy counts twice."""
        holder = self.now.controllers.get(place)
        value = place_points(self.board[place].value, house_rules=self.now.house_rules)
        return value * (0 if holder == self._side else 2 if holder else 1)

    def next_gain(self, place: str, taken: Path) -> float:
        """Return the best gain near `place` that is not `taken`, discounted by its distance."""
        seen, ring, best, crossings = {place}, {place}, 0.0, 0
        while not best and (ring := self.board.bordering(ring) - seen):
            seen, crossings = seen | ring, crossings + 1
            best = max((self.gain(each) for each in ring if each not in taken), default=0)
        return best / (crossings + 1)


def _move(prompt: Prompt, view: _View, rng: Rng) -> Values:
    move, hold = prompt.actions
    assert move.verb == Move.verb
    unit, front = next(each for each in view.now.units if each.name == move.given["unit"]), view.now.front
    rules = view.now.house_rules
    is_worn_down = not el_left(unit.el, Fate.MAJOR, house_rules=rules)

    def merit(path: Path) -> float:
        gains = sum(view.gain(place) for place in set(path) if not front.others_at(unit.name, place))
        if front.enemy_at(unit.name, path[-1]):
            # An attack also pins a unit that has yet to move.
            pins = view.now.mover == view.now.initiative[0].name
            gains += _WIN_CHANCE * view.gain(path[-1]) + 2.5 * pins + 1 - 3 * is_worn_down
        ahead = view.next_gain(path[-1], path) * (view.now.week < view.now.weeks)
        return gains + 0.5 * ahead + rng.random()

    paths = front.paths(unit.name, move_steps(unit.extra_steps, house_rules=rules))
    return move.filled(**dict(zip(STEP_NAMES, max(paths, key=merit), strict=False))) if paths else hold.filled()


def _report(action: Action, view: _View, rng: Rng) -> Values:
    fixture = view.now.fixture_at(action.given["place"])
    assert fixture
    assert fixture.bands
    vp, opponent_vp = (round(rng.random() * 2 * fixture.bands.major) for _ in range(2))
    places = offered(next(field for field in action.fields if field.name == "fallback"))
    fallback = max(filter(None, places), key=view.gain, default="")
    return action.filled(vp=vp, opponent_vp=opponent_vp, fallback=fallback)
