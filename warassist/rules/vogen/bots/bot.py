"""A player who goes for points. It knows its own prompts and what its seat can see."""

from collections.abc import Callable, Sequence
from typing import Any

from warassist.dice import Rng
from warassist.engine.prompts import Action, Kind, Prompt
from warassist.engine.scene import Scene
from warassist.engine.seats import PUBLIC
from warassist.rules.vogen.battle.results import DRAW
from warassist.rules.vogen.view.details import Details

DRAW_CHANCE = 0.1
ASSUMPTIONS = (
    "Each game is an even chance, and one in ten is drawn. Dots and perks do not sway it.",
    "Each player pins what seems to gain most on the other side, with an eye to what lies beyond it.",
    "Teammates keep off each other's targets, but make no joint plan. Nobody passes unless they must.",
)

_WIN_CHANCE = (1 - DRAW_CHANCE) / 2
_NEXT_TURN = 0.4
"""What the best prize beyond a territory counts for, against the territory itself."""
_SPITE = 0.5
"""What a VP taken from the other side counts for. It is a race, so less than one gained."""
_RANDOMNESS = 0.35
_ODDITIES = 0.12
_NEVER = "shortlist", "change-side", "type-in"

Values = dict[str, Any]
Scenes = Callable[[str], Scene]


def keen_bot(prompts: Sequence[Prompt], scene_of: Scenes, rng: Rng) -> Values:
    prompt = next(prompt for prompt in prompts if not prompt.optional)
    if prompt.actions[0].verb == "result":
        # Whatever must be settled before a game is played comes first.
        prompt = next((each for each in prompts if not each.optional and not each.briefing), prompt)
    return _answer(prompt.actions[0], scene_of, rng)


def bot(prompts: Sequence[Prompt], scene_of: Scenes, rng: Rng) -> Values:
    """Keen, but now and then it takes any other step on offer, so that the soak tries them."""
    if rng.random() < _ODDITIES:
        action = rng.choice(rng.choice(prompts).actions)
        if action.verb not in _NEVER and (values := _oddity(action, scene_of, rng)):
            return values
    return keen_bot(prompts, scene_of, rng)


def _oddity(action: Action, scene_of: Scenes, rng: Rng) -> Values | None:
    turn = _details(scene_of(PUBLIC))
    if turn.gm_plays and action.verb in ("pin", "pass", "peek"):
        return None  # A GM who plays must go first, and only once.
    if action.verb in ("late", "peek"):
        sealed = [name for team in turn.teams.values() for name in team if name not in turn.awaited]
        argument, names = ("who", turn.awaited) if action.verb == "late" else ("at", sealed)
        return action.filled(**{argument: rng.choice(names)}) if names else None
    if action.verb in ("pin", "deal", "give-up"):
        return _answer(action, scene_of, rng)
    choices = {field.name: field.choices for field in action.fields if field.kind is Kind.CHOICE and field.choices}
    return action.filled(**{name: rng.choice(options).value for name, options in choices.items()})


def _answer(action: Action, scene_of: Scenes, rng: Rng) -> Values:
    options = [choice.value for field in action.fields[:1] for choice in field.choices or ()]
    match action.verb:
        case "pin":
            player = action.given["player"]
            scene = scene_of(player)
            free = [place for place in options if scene.markings[place].pins in ((), (player,))]
            if not free:
                return {"do": "pass", "player": player}
            appeal = {place: _appeal(scene, player, place) * (1 + _RANDOMNESS * rng.random()) for place in free}
            return action.filled(place=max(free, key=appeal.__getitem__))
        case "result":
            return action.filled(winner=DRAW if rng.random() < DRAW_CHANCE else rng.choice(options[:2]))
        case "give-up":
            return action.filled(place=min(options, key=_details(scene_of(action.given["player"])).values.__getitem__))
    return action.filled()


def _appeal(scene: Scene, player: str, place: str) -> float:
    turn = _details(scene)
    team = next(team for team in turn.teams.values() if player in team)

    def swing(target: str) -> float:
        """The VP that the side can expect to gain, and part of what the other can expect to lose."""
        owner, value = scene.markings[target].owner, turn.values[target]
        if owner in team:
            return 0
        if owner:
            return value * (_WIN_CHANCE + _SPITE * (_WIN_CHANCE + DRAW_CHANCE))
        return value * (_WIN_CHANCE if target in turn.garrisons else 1)

    return swing(place) + _NEXT_TURN * max(map(swing, turn.borders[place]), default=0)


def _details(scene: Scene) -> Details:
    assert isinstance(scene.details, Details)
    return scene.details
