"""What follows a command by itself: rolling for new games, and closing a turn whose games are over."""

from warassist.engine.log import Step
from warassist.rules.vogen.battle.palace import remove_fallen_pins
from warassist.rules.vogen.battle.preparation import roll_for_games
from warassist.rules.vogen.battle.spaceport import give_automatic_deep_strikes
from warassist.rules.vogen.state import Phase, War
from warassist.rules.vogen.turn import scoring


def follow_through(war: War, step: Step) -> None:
    if war.verdict or not war.opening:
        return
    if not war.open_battles:
        war.phase = Phase.GAMES
        remove_fallen_pins(war, step)
        if not war.palace_losses:
            _close_the_turn(war, step)
    elif war.phase is Phase.GAMES and (fresh := [game for game in war.open_battles if not game.mission]):
        first_of_the_turn = not any(game.mission for game in war.games)
        roll_for_games(war, fresh, step)
        # Later, whether there is a choice would depend on which other games had been played.
        if first_of_the_turn:
            give_automatic_deep_strikes(war, step)


def _close_the_turn(war: War, step: Step) -> None:
    war.last_opening, war.opening = war.opening, None
    war.phase, war.orders, war.games, war.gm_locked = Phase.PINS, {}, [], False
    scoring.eliminate(war, step)
    scoring.count(war, step)
    scoring.check_survival(war, step)
    if not war.verdict:
        scoring.check_the_target(war, step)
