"""Recording a battle's result, and applying it in the order of declaration."""

from collections.abc import Iterator

from pydantic import Field

from warassist.engine.commands import Refusal
from warassist.engine.fields import OptionalReason, Words
from warassist.engine.log import Step, Tone
from warassist.engine.words import listed
from warassist.mechanics.battles import Ruling, record_battle
from warassist.rules.advanced.battle.casualties import count_the_cost, give_xp, misfit
from warassist.rules.advanced.battle.forces import BattleCommand, game_at, mark_as_fought, onlookers
from warassist.rules.advanced.battle.retreats import withdraw
from warassist.rules.advanced.battle.state import Battle, Harm, Outcome, Result, UsedCard
from warassist.rules.advanced.calculators.veterans import Victim, award
from warassist.rules.advanced.state import War
from warassist.rules.advanced.turn.commands import SecretOrder
from warassist.rules.advanced.turn.scoring import TIE_GP, WIN_GP


def count_up(war: War, step: Step, battle: Battle, result: Result) -> None:
    """The GP and the casualties, once."""
    if battle.counted:
        return
    quiet = "advanced/empty-target" if result.outcome is Outcome.UNOPPOSED else "advanced/unplayed"
    step.announce(_headline(battle, result), "advanced/battle" if result.vp else quiet)
    _award_game_points(war, step, battle, result)
    if result.vp:
        count_the_cost(war, step, battle, result)
        mark_as_fought(war, step, battle)
    battle.counted = True


def settle(war: War, step: Step, battle: Battle, result: Result) -> bool:
    """Take the battle as far as it can go. Returns whether it is over."""
    count_up(war, step, battle, result)
    if battle.runaways:
        return False
    war.battles.remove(battle)
    _decide_the_ground(war, step, battle, result)
    if result.outcome is not Outcome.UNOPPOSED:
        outcome = "draw" if result.outcome is Outcome.TIE else result.outcome.value
        record_battle(step, war.round, battle.place, battle.players, None, outcome, played=bool(result.vp))
    return True


def _headline(battle: Battle, result: Result) -> str:
    attacker, defender, place = battle.attacker, battle.defender, battle.place
    score = f", {result.vp[0]} VP to {result.vp[1]}" if result.vp else ", without a game"
    return {
        Outcome.ATTACKER: f"{attacker} beats {defender} at {place}{score}.",
        Outcome.DEFENDER: f"{attacker} loses to {defender} at {place}{score}.",
        Outcome.TIE: f"{attacker} and {defender} tie at {place}{score}.",
        Outcome.VOID: f"The battle between {attacker} and {defender} at {place} is void.",
        Outcome.UNOPPOSED: f"{attacker} finds {place} undefended.",
    }[result.outcome]


def _award_game_points(war: War, step: Step, battle: Battle, result: Result) -> None:
    if result.outcome in (Outcome.ATTACKER, Outcome.DEFENDER):
        winner = battle.players[result.outcome is Outcome.DEFENDER]
        war.players[winner].wins += 1
        step.say(f"{winner} gains {WIN_GP} GP.", "advanced/game-points")
    elif result.outcome is Outcome.TIE and result.vp == (0, 0):
        step.say("With no VP, neither side gains a GP.", "advanced/game-points")
    elif result.outcome is Outcome.TIE:
        for player in battle.players:
            war.players[player].ties += 1
        step.say(f"Each gains {TIE_GP} GP.", "advanced/game-points")


def _decide_the_ground(war: War, step: Step, battle: Battle, result: Result) -> None:
    place, attacker, defender = battle.place, battle.attacker, battle.defender
    kept = f"{defender} keeps {place}" if place in war.owners else f"{place} stays neutral"
    if result.outcome not in (Outcome.ATTACKER, Outcome.UNOPPOSED):
        step.say(f"{kept}.", "advanced/tie" if result.outcome is Outcome.TIE else "advanced/capture")
        if any(near in war.battle_sites for near in war.board.neighbours(place)):
            # Whether the attackers need a new way home depends on where they came from.
            step.disclose()
        withdraw(war, step, attacker, place, attacking=True, overrun=False)
        return
    if taken := bool(war.players[attacker].at(place)):
        war.owners[place] = attacker
        capital = f", {defender}'s capital" if defender and war.players[defender].capital == place else ""
        step.announce(f"{attacker} takes {place}{capital}.", "advanced/capture")
    else:
        step.announce(f"{attacker} has no survivor to hold the ground, so {kept}, empty.", "advanced/capture")
    if defender:
        step.disclose()
        withdraw(war, step, defender, place, attacking=False, overrun=taken)


def _holdups(war: War, battle: Battle) -> Iterator[str]:
    if war.retreat:
        yield f"{war.retreat.player}'s retreat from {war.retreat.place}"
    earlier = war.battles[: war.battles.index(battle)]
    yield from (f"the battle for {each.place}" for each in earlier if each.awaits_game or each.runaways)


def _file(war: War, step: Step, battle: Battle, result: Result) -> None:
    battle.result = result
    if battle is not war.battles[0] or war.retreat:
        step.announce(f"Result held: {_headline(battle, result)}", "advanced/battle-order")
        step.say(f"It waits for {listed(_holdups(war, battle))}.", "advanced/battle-order")
        draft = war.draft()
        step.foresee(lambda trial: settle(draft, trial, game_at(draft, battle.place), result))


class ReportResult(BattleCommand):
    """The VP are those scored on the table."""

    verb = "result"
    attacker_vp: int = Field(ge=0, le=100_000)
    defender_vp: int = Field(ge=0, le=100_000)
    harms: tuple[Harm, ...] = Field((), max_length=1_000)
    cards: tuple[UsedCard, ...] = Field((), max_length=200)

    def seats(self, war: War) -> tuple[str, ...]:
        battle = war.battle_at(self.place)
        return battle.players if battle else ()

    def report_subject(self) -> str:
        return f"the battle at {self.place}"

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war):
            return refusal
        battle = game_at(war, self.place)
        for card in self.cards:
            if card.player not in battle.players or card.name not in war.players[card.player].one_use_cards:
                return Refusal(f"{card.player} has bought no one-use card called {card.name}.", "advanced/one-use")
        return misfit(war, battle, self.harms)

    def apply(self, war: War, step: Step) -> None:
        margin = self.attacker_vp - self.defender_vp
        outcome = Outcome.ATTACKER if margin > 0 else Outcome.DEFENDER if margin < 0 else Outcome.TIE
        result = Result(outcome=outcome, vp=(self.attacker_vp, self.defender_vp), harms=self.harms, cards=self.cards)
        _file(war, step, game_at(war, self.place), result)


class RuleUnplayed(BattleCommand):
    verb = "unplayed"
    ruling: Ruling
    reason: OptionalReason = ""

    def apply(self, war: War, step: Step) -> None:
        outcomes = {
            Ruling.ATTACKER_FORFEITS: Outcome.DEFENDER,
            Ruling.DEFENDER_FORFEITS: Outcome.ATTACKER,
            Ruling.DRAW: Outcome.TIE,
            Ruling.VOID: Outcome.VOID,
        }
        step.say(
            f"The GM rules on the unplayed battle at {self.place}. {self.reason}".strip(), "advanced/unplayed", Tone.GM
        )
        _file(war, step, game_at(war, self.place), Result(outcome=outcomes[self.ruling]))


class RunawayHit(SecretOrder):
    """What the one hit did to a vehicle that left the table. With no `location`, it did nothing lasting."""

    verb = "runaway"
    destroyed: bool = False
    location: Words = ""

    def obstacle(self, war: War) -> Refusal | None:
        runaways = war.battles[0].runaways if war.battles else []
        if not runaways or runaways[0].player != self.player:
            return Refusal(f"No vehicle of {self.player}'s is waiting for its hit.", "advanced/runaway")
        return None

    def apply(self, war: War, step: Step) -> None:
        battle, army = war.battles[0], self.army(war)
        runaway = battle.runaways.pop(0)
        unit = army.units[runaway.unit]
        news = "is destroyed" if self.destroyed else f"is damaged: {self.location}" if self.location else "is unharmed"
        step.say(f"{self.player}'s {unit.label} {news}.", "advanced/runaway", audience=onlookers(battle))
        if self.destroyed:
            xp = award(Victim(cost=unit.cost, killed=1, vehicle=True)).xp
            army.destroy(unit)
            give_xp(war, step, battle, battle.opponent(self.player), runaway.by, xp)
        elif self.location:
            unit.damage.append(self.location)
