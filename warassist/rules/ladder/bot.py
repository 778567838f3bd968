"""A club of sensible players. Each attacks their strongest neighbour, and games are a week or so apart."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from warassist.engine.prompts import Action, Prompt
from warassist.engine.ruleset import Whim
from warassist.engine.scene import Scene
from warassist.rules.ladder.details import details_of
from warassist.rules.ladder.game import Game, Night, Outcome, Posture
from warassist.rules.ladder.player import Player
from warassist.rules.ladder.war import Spot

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


def wandering_bot(prompts: Sequence[Prompt], scene: Scene, whim: Whim) -> dict[str, Any]:
    """It seeks out remnants, and now and then passes or has a game voided, so that a soak meets those too."""
    odd = [action for prompt in prompts for action in prompt.actions if action.verb in _ODDITIES]
    season = details_of(scene).calendar
    if odd and season and not season.is_past and whim.random() < _CHANCE_OF_AN_ODDITY:
        action = whim.choice(odd)
        return action.filled(
            **{blank.name: whim.choice(blank.choices).value for blank in action.blanks if blank.choices}
        )
    command = keen_bot(prompts, scene, whim)
    if command["do"] == "challenge":
        asked = next(prompt for prompt in prompts if prompt.id.startswith(f"challenge/{command['player']}/"))
        remnants = details_of(scene).remnants
        haunted = (hex for hex in _targets(asked.actions[0]) if remnants.get(hex) not in (None, command["player"]))
        command["hex"] = next(haunted, command["hex"])
    return command


def keen_bot(prompts: Sequence[Prompt], scene: Scene, whim: Whim) -> dict[str, Any]:
    offered: dict[str, list[Action]] = {}
    for action in (action for prompt in prompts if not prompt.optional for action in prompt.actions):
        if all(blank.choices != () and blank.name != "faces" for blank in action.blanks):
            offered.setdefault(action.verb, []).append(action)
    if verb := next((verb for verb in _FIRST_THINGS if verb in offered), None):
        return offered[verb][0].filled(**_choices(offered[verb][0], scene, whim))
    known = details_of(scene)
    games = sorted(known.games.values(), key=lambda game: game.declared)
    for game in games if whim.random() < 0.8 else reversed(games):
        day = game.date or game.declared + timedelta(whim.choice(_DAYS_TO_A_GAME))
        day = max(day, known.season.today - timedelta(_DAYS_TO_A_GAME[0]), game.declared)
        day = max([day, *(chapter.date for chapter in known.history.get(game.hex, ()))])
        if day in known.season:
            return _result(game, day, known.players[game.attacker], known.players[game.defender], whim)
    if "close" in offered:
        return offered["close"][0].filled()
    return {"do": "date", "date": str(known.season.last_day + timedelta(1))}


def _choices(action: Action, scene: Scene, whim: Whim) -> dict[str, Any]:
    match action.verb:
        case "open":
            return {"date": str(OPENING_DAY)}
        case "challenge":
            return {"hex": _strongest(action, scene, whim), "night": whim.choice(list(Night)), "bombard": _coin(whim)}
        case "defend":
            posture = whim.choice([Posture.MOBILE, Posture.STATIC, Posture.STATIC])
            return {
                "posture": posture,
                "defences": posture is Posture.STATIC and whim.random() < 0.8,
                "bombard": _coin(whim),
            }
        case "hide":
            return {"units": [{"unit": unit, "at": whim.choice(list(Spot))} for unit in _UNITS if whim.random() < 0.8]}
    return {}


def _targets(challenge: Action) -> list[str]:
    return [choice.value for choice in challenge.blanks[0].choices or ()]


def _strongest(action: Action, scene: Scene, whim: Whim) -> str:
    hexes = Counter(marking.owner for marking in scene.markings.values())
    return max(_targets(action), key=lambda hex: hexes[scene.markings[hex].owner] + whim.random())


def _result(game: Game, day: date, attacker: Player, defender: Player, whim: Whim) -> dict[str, Any]:
    def dead(player: Player) -> list[str]:
        name = whim.choice(_UNIQUES)
        return [name] if whim.random() < 0.3 and all(each.name != name for each in player.dead_on(day)) else []

    uniques = defender.unique_defences_left > 0 and _coin(whim)
    return {
        "do": "result",
        "hex": game.hex,
        "winner": whim.choice(_THREE_WAY if game.is_three_way else _TWO_WAY),
        "date": str(day),
        "uniques": uniques,
        "attacker_dead": dead(attacker),
        "defender_dead": dead(defender) if uniques else [],
    }


def _coin(whim: Whim) -> bool:
    return whim.random() < 0.5
