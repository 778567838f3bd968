"""Players who leave or join, house rules that change, and an early end."""

from warassist.engine.commands import Refusal
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import FormField
from warassist.engine.words import counted, listed
from warassist.mechanics.season import Season, add_player, start_field
from warassist.rules.advanced.army import FactionEntrant
from warassist.rules.advanced.battle.results import apply_gp_and_losses
from warassist.rules.advanced.battle.state import Battle
from warassist.rules.advanced.house_rules import CapitalLost, Ending, HouseRules
from warassist.rules.advanced.setup.begin import CAPITAL_MARK, add_province
from warassist.rules.advanced.state import Phase, War
from warassist.rules.advanced.turn.corrections import hand_over
from warassist.rules.advanced.turn.scoring import declare_on_points, eliminate, end_if_one_is_left, keep_gp_so_far

_FIGHTING = Phase.COMBAT_MOVES, Phase.COMBAT


class AdvancedSeason(Season[War]):
    entrant = FactionEntrant

    def leave(self, war: War, player: str, step: Step) -> None:
        step.say(f"{player}'s army disbands, and their land goes neutral.", "advanced/season")
        for battle in [each for each in war.battles if player in each.players]:
            _leave_battle(war, step, battle, player)
        if war.retreat and war.retreat.player == player:
            war.retreat = None
        if war.phase is Phase.COMBAT_MOVES:
            war.battle_sites = [battle.place for battle in war.battles]
        eliminate(war, player)
        end_if_one_is_left(war, step)

    def join_fields(self, war: War) -> list[FormField]:
        return [start_field("Capital", "Best free one")]

    def cannot_join(self, war: War, entrant: FactionEntrant, place: str | None) -> Refusal | None:
        if place:
            return _cannot_settle(war, place)
        if _best_capital(war):
            return None
        advice = " Try again once this turn's battles are settled." if war.phase in _FIGHTING else ""
        return Refusal(f"No territory is free to be a capital.{advice}", "advanced/season")

    def join(self, war: War, entrant: FactionEntrant, place: str | None, step: Step) -> None:
        name, capital = entrant.name, place or str(_best_capital(war))
        if loser := war.owners.get(capital):
            step.say(f"{loser} gives up {capital}, and any units there move out.", "advanced/season", Tone.WARNING)
        add_player(war, entrant, capital=capital)
        hand_over(war, capital, name)
        for _ in range(war.house_rules.provinces):
            add_province(war, name)
        step.announce(f"{name} holds {listed(war.holdings(name))}, with the capital at {capital}.", "advanced/season")
        if war.round:
            text = f"{name} enters an army before the next order roll, and cannot be attacked until then."
            step.say(text, "advanced/season")

    def cannot_change(self, war: War, new: HouseRules) -> Refusal | None:
        earliest = war.round + (war.phase in (Phase.ALLOTMENT, Phase.MUSTER, Phase.ORDER))
        if new.ending is Ending.TURN_LIMIT and new.turns < earliest:
            text = f"The campaign cannot last only {counted(new.turns, 'turn')}: the next to finish is turn {earliest}."
            return Refusal(f"{text} To stop now, end the campaign.", "advanced/ending")
        return None

    def change(self, war: War, new: HouseRules, step: Step) -> None:
        exiles = [name for name in war.in_play if not war.holds_capital(name)]
        if exiles and new.capital_lost is CapitalLost.ELIMINATED is not war.house_rules.capital_lost:
            text = f"{listed(exiles)} will be out unless their capital is retaken in the next battles."
            step.say(text, "advanced/elimination", Tone.WARNING)
        keep_gp_so_far(war, new)
        for unit in (unit for army in war.players.values() for unit in army.units.values()):
            unit.daemon_pack = new.daemon_pack
        war.house_rules = new

    def end(self, war: War, step: Step) -> None:
        declare_on_points(war, step, "as things stand", by_rule=False)


def _leave_battle(war: War, step: Step, battle: Battle, player: str) -> None:
    """Take a leaver out of a battle. A result that is in stands, and is applied before their army disbands."""
    if battle.result and not battle.result.unopposed:
        apply_gp_and_losses(war, step, battle, battle.result)
        battle.runaways = [runaway for runaway in battle.runaways if runaway.player != player]
    elif battle.attacker == player:
        step.say(f"The attack on {battle.place} is called off.", "advanced/season")
        war.battles.remove(battle)
    elif not battle.result:
        step.say(f"There is no game for {battle.place}, which is left undefended.", "advanced/season")
        war.battles[war.battles.index(battle)] = Battle(place=battle.place, attacker=battle.attacker)


def _cannot_settle(war: War, place: str) -> Refusal | None:
    holder = war.owners.get(place)
    if war.phase in _FIGHTING and (holder or place in war.battle_sites):
        why = f"is {holder}'s" if holder else "is under attack"
        return Refusal(f"{place} {why}, and cannot be given away until this turn's battles end.", "advanced/season")
    if founder := next((name for name in war.in_play if war.players[name].capital == place), None):
        return Refusal(f"{place} is {founder}'s capital.", "advanced/season")
    if holder and len(war.holdings(holder)) == 1:
        return Refusal(f"{place} is all that {holder} has left.", "advanced/season")
    return None


def _best_capital(war: War) -> str | None:
    """Return a newcomer's capital: neutral land, or else the largest realm's, and far from the other capitals."""
    capitals = [war.players[name].capital for name in war.in_play]
    realms = {name: len(war.holdings(name)) for name in war.in_play}

    def merit(place: str) -> tuple[bool, int, bool, list[int]]:
        holder, distances = war.owners.get(place), sorted(war.board.distance(place, other) for other in capitals)
        return not holder, realms.get(holder or "", 0), war.board[place].mark == CAPITAL_MARK, distances

    return max((place for place in war.board if not _cannot_settle(war, place)), key=merit, default=None)
