"""Whatever happens by itself after a command, up to the next point where somebody has a choice."""

from warassist.engine.log import Step
from warassist.rules.culdor.battle.results import is_next_to_settle, settle
from warassist.rules.culdor.house_rules import Battles
from warassist.rules.culdor.setup.bases import next_to_pick
from warassist.rules.culdor.state import Phase, Turn, TurnStep, War
from warassist.rules.culdor.turn.entering import resolve_encounter
from warassist.rules.culdor.turn.moves import open_moves
from warassist.rules.culdor.turn.raids import next_to_counter, no_legal_raid, resolve_uncountered_raid


def follow_through(war: War, step: Step) -> None:
    _advance_set_up(war)
    while not war.verdict and not war.fallen and (_settle_a_battle(war, step) or _advance_turn(war, step)):
        pass


def _advance_set_up(war: War) -> None:
    if not war.arranging and war.rings_due:
        war.arranging = war.rings_due.pop(0)
    if war.in_set_up and not next_to_pick(war):
        war.phase = Phase.BASES if war.arranging else Phase.INITIATIVE


def _settle_a_battle(war: War, step: Step) -> bool:
    if war.battles and (battle := war.battles[0]).result and is_next_to_settle(war, battle):
        settle(war, step, battle, battle.result)
        return True
    return False


def _advance_turn(war: War, step: Step) -> bool:
    turn = war.turn
    if not turn:
        return False
    awaits_battle = war.battles and war.house_rules.battles is Battles.STRICT
    if war.players[turn.player].out and not awaits_battle:
        _next_turn(war, step, turn)
    elif turn.encounter:
        return resolve_encounter(war, step)
    elif turn.step is TurnStep.EXPAND and not open_moves(war, turn):
        turn.step = TurnStep.RAID
    elif turn.step is TurnStep.RAID and (barred := no_legal_raid(war, turn.player)):
        turn.step = TurnStep.DONE
        war.ended_turns.append(turn.player)
        step.say(f"{barred.text} Their turn ends.", barred.clause)
    elif turn.step is TurnStep.COUNTER and not next_to_counter(war, turn):
        resolve_uncountered_raid(war, step, turn)
    elif turn.step is TurnStep.DONE and not awaits_battle:
        _next_turn(war, step, turn)
    else:
        return False
    return True


def _next_turn(war: War, step: Step, turn: Turn) -> None:
    player = war.player_after(turn.player)
    war.turn = Turn(player=player) if player else None
    if not player:
        war.phase = Phase.ROUND_END
        if war.battles and war.battles[0].result:
            step.say("That is the round's last move, so held results now take effect.", "culdor/batching")
