"""Resolving the week: every battle's cost in Endurance Levels, before anyone falls back."""

from warassist.engine.commands import Command, Refusal
from warassist.engine.log import Step
from warassist.engine.words import listed, signed
from warassist.mechanics.battles import record_battle
from warassist.rules.endurance.battle.state import Battle, Fallback, Result, Role
from warassist.rules.endurance.calculators.levels import Fate, battle_costs
from warassist.rules.endurance.state import Phase, War
from warassist.rules.endurance.turn.units import change_el, remove_if_spent, tell


def fate_of(result: Result, role: Role) -> Fate:
    return Fate.WIN if result.loser is role.other else Fate(result.band)


def charge(war: War, step: Step, battle: Battle, role: Role, costs: dict[str, int], clause: str) -> None:
    """Take each cost that is not 0 from a unit's EL, if it is still on the field."""
    items = {label: -cost for label, cost in costs.items() if cost}
    if items and (unit := war.on_the_field(battle, role)):
        before = unit.el
        for label, change in items.items():
            change_el(war, unit, label, change, f"at {battle.place}")
        working = ", ".join(f"{signed(change)} {label.lower()}" for label, change in items.items())
        tell(step, war.news.results, f"{unit.name}: {before} EL, {working}, leaves {max(unit.el, 0)}.", clause)
        remove_if_spent(war, step, unit, war.news.results)


def _settle(war: War, step: Step, battle: Battle, result: Result) -> None:
    text = f"{battle.place}: {battle.result_in_words}."
    step.announce(text, "endurance/resolution", places=[battle.place])
    war.news.results.append(" ".join([text, *result.working[:-1]]))
    for role in Role:
        charge(war, step, battle, role, battle_costs(fate_of(result, role), war.house_rules), "endurance/losses")
    outcome = result.loser.other if result.loser else result.band
    scores = _game_scores(battle) if result.played else {}
    record_battle(step, war.round, battle.place, battle.players, battle.size, outcome, played=result.played, **scores)


def _game_scores(battle: Battle) -> dict[str, int]:
    """Return each player's VP and their own opponent's, as facts for the battle's record."""
    games = {role: game for role in Role if (game := battle[role].game)}
    own = {f"{role}_score": game.vp for role, game in games.items()}
    return own | {f"{role}_opponent_score": game.opponent_vp for role, game in games.items()}


class Resolve(Command[War]):
    verb = "resolve"

    def obstacle(self, war: War) -> Refusal | None:
        undecided = [battle.place for battle in war.battles if not battle.result]
        waiting = Refusal(f"There is no result yet at {listed(undecided, 'or')}.", "endurance/resolution")
        return war.out_of_phase(Phase.BATTLES) or (waiting if undecided else None)

    def apply(self, war: War, step: Step) -> None:
        step.say(f"The battles of week {war.round} are resolved.", "endurance/resolution")
        begin_fallbacks(war, step)


def begin_fallbacks(war: War, step: Step) -> None:
    war.phase, war.news.results_week, war.news.results = Phase.FALLBACKS, war.round, []
    leaving = []
    for battle in war.battles:
        assert battle.result
        _settle(war, step, battle, battle.result)
        leaving.append(Fallback(place=battle.place, role=battle.result.loser or Role.ATTACKER))
    war.fallbacks = sorted(leaving, key=lambda fallback: fallback.role is Role.DEFENDER)
