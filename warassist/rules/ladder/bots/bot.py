"""A club of sensible players. Each attacks their strongest neighbour, and games are a week or so apart."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from warassist.dice import Rng
from warassist.engine.prompts import Action, Prompt
from warassist.engine.scene import Scene
from warassist.rules.ladder.battle.state import Game, Night, Outcome, Posture
from warassist.rules.ladder.player import Player
from warassist.rules.ladder.state import Spot
from warassist.rules.ladder.view.details import details_of

ASSUMPTIONS = (
    "Attacker and defender are equally likely to win, and one game in ten is drawn.",
    "A remnant joins whenever it can. As a third side, it wins one battle in ten.",
    "Each game is played three to ten days after its challenge, until the season ends.",
    "Players attack the neighbour with the most hexes, and never pass.",
)

OPENING_DAY = date(2027, 7, 1)
_DAYS_TO_A_GAME = range(3, 11)
_TWO_WAY = (Outcome.ATTACKER, Outcome.DEFENDER) * 9 + (Outcome.DRAW,) * 2
_TIES = Outcome.ATTACKER_DEFENDER, Outcome.ATTACKER_REMNANT, Outcome.DEFENDER_REMNANT, Outcome.DRAW
_THREE_WAY = (Outcome.ATTACKER, Outcome.DEFENDER) * 16 + (Outcome.REMNANT,) * 4 + _TIES
_UNIQUES = "The Ash Prince", "Old Ironside", "The Lantern Bearer"
_UNITS = "Snipers", "Scouts", "Gun Team"

# Whatever can be settled at once comes before a game, which takes days.
_FIRST_THINGS = "roll", "accept", "open", "share-out", "remnant", "stay-out", "defend", "hide", "challenge"
_ODDITIES = "pass", "stay-out", "unplayed", "bombard", "reveal", "mission", "attack"
_CHANCE_OF_AN_ODDITY = 0.1


def wandering_bot(prompts: Sequence[Prompt], scene: Scene, rng: Rng) -> dict[str, Any]:
    """It seeks out remnants, and now and then passes or has a game voided, so that a soak meets those too."""
    odd = [action for prompt in prompts for action in prompt.actions if action.verb in _ODDITIES]
    season = details_of(scene).calendar
    if odd and season and not season.is_past and rng.random() < _CHANCE_OF_AN_ODDITY:
        action = rng.choice(odd)
        return action.filled(
            **{field.name: rng.choice(field.choices).value for field in action.fields if field.choices}
        )
    command = keen_bot(prompts, scene, rng)
    if command["do"] == "challenge":
        asked = next(prompt for prompt in prompts if prompt.id.startswith(f"challenge/{command['player']}/"))
        remnants = details_of(scene).remnants
        haunted = (hex for hex in _targets(asked.actions[0]) if remnants.get(hex) not in (None, command["player"]))
        command["hex"] = next(haunted, command["hex"])
    return command


def keen_bot(prompts: Sequence[Prompt], scene: Scene, rng: Rng) -> dict[str, Any]:
    offered: dict[str, list[Action]] = {}
    for action in (action for prompt in prompts if not prompt.optional for action in prompt.actions):
        if all(field.choices != () and field.name != "faces" for field in action.fields):
            offered.setdefault(action.verb, []).append(action)
    if verb := next((verb for verb in _FIRST_THINGS if verb in offered), None):
        return offered[verb][0].filled(**_choices(offered[verb][0], scene, rng))
    known = details_of(scene)
    games = sorted(known.games.values(), key=lambda game: game.declared)
    for game in games if rng.random() < 0.8 else reversed(games):
        day = game.date or game.declared + timedelta(rng.choice(_DAYS_TO_A_GAME))
        day = max(day, known.season.today - timedelta(_DAYS_TO_A_GAME[0]), game.declared)
        day = max([day, *(chapter.date for chapter in known.history.get(game.hex, ()))])
        if day in known.season:
            return _result(game, day, known.players[game.attacker], known.players[game.defender], rng)
    if "close" in offered:
        return offered["close"][0].filled()
    return {"do": "date", "date": str(known.season.last_day + timedelta(1))}


def _choices(action: Action, scene: Scene, rng: Rng) -> dict[str, Any]:
    match action.verb:
        case "open":
            return {"date": str(OPENING_DAY)}
        case "challenge":
            return {"hex": _strongest(action, scene, rng), "night": rng.choice(list(Night)), "bombard": _coin(rng)}
        case "defend":
            posture = rng.choice([Posture.MOBILE, Posture.STATIC, Posture.STATIC])
            return {
                "posture": posture,
                "defences": posture is Posture.STATIC and rng.random() < 0.8,
                "bombard": _coin(rng),
            }
        case "hide":
            return {"units": [{"unit": unit, "at": rng.choice(list(Spot))} for unit in _UNITS if rng.random() < 0.8]}
    return {}


def _targets(challenge: Action) -> list[str]:
    return [choice.value for choice in challenge.fields[0].choices or ()]


def _strongest(action: Action, scene: Scene, rng: Rng) -> str:
    hexes = Counter(marking.owner for marking in scene.markings.values())
    return max(_targets(action), key=lambda hex: hexes[scene.markings[hex].owner] + rng.random())


def _result(game: Game, day: date, attacker: Player, defender: Player, rng: Rng) -> dict[str, Any]:
    def dead(player: Player) -> list[str]:
        name = rng.choice(_UNIQUES)
        return [name] if rng.random() < 0.3 and all(each.name != name for each in player.dead_on(day)) else []

    uniques = defender.unique_defences_left > 0 and _coin(rng)
    return {
        "do": "result",
        "hex": game.hex,
        "winner": rng.choice(_THREE_WAY if game.is_three_way else _TWO_WAY),
        "date": str(day),
        "uniques": uniques,
        "attacker_dead": dead(attacker),
        "defender_dead": dead(defender) if uniques else [],
    }


def _coin(rng: Rng) -> bool:
    return rng.random() < 0.5
