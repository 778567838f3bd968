"""Game Points (GP), elimination, and the end of the campaign."""

from collections.abc import Callable, Sequence

from warassist.engine.log import Step
from warassist.engine.standings import Score, Standing
from warassist.engine.words import counted
from warassist.mechanics import land, scores
from warassist.rules.advanced.army import Army
from warassist.rules.advanced.house_rules import CapitalLost, Ending, HouseRules
from warassist.rules.advanced.state import War


def standings(war: War) -> list[Standing]:
    def row(name: str, army: Army) -> Standing:
        items = [_score(label, lots) for label, lots in _results(army, war.house_rules).items()]
        if army.gp_for_losses or war.house_rules.loss_gp:
            items.append(Score("Losses", army.gp_for_losses, "for losing with some VP"))
        note = "left" if name in war.left else counted(len(war.holdings(name)), "territory")
        return scores.standing(war, name, items, note)

    return scores.ranked((row(name, army) for name, army in war.players.items()), _most_land(war))


def _results(army: Army, rules: HouseRules) -> dict[str, list[tuple[int, int]]]:
    """Return an army's wins and ties, as how many it had at each worth in GP. The present worth comes last."""
    results = {}
    for label, count, gp in ("Wins", army.wins, rules.win_gp), ("Ties", army.ties, rules.tie_gp):
        earlier = army.earlier_results.get(label, [])
        results[label] = [*earlier, (count - sum(each for each, _ in earlier), gp)]
    return results


def _score(label: str, lots: Sequence[tuple[int, int]]) -> Score:
    working = " + ".join(f"{count} × {gp}" for count, gp in lots)
    return Score(label, sum(count * gp for count, gp in lots), working)


def keep_gp_so_far(war: War, new: HouseRules) -> None:
    """Record what past wins and ties gave, before `new` house rules change their worth."""
    for army in war.players.values():
        later = _results(army, new)
        for label, lots in _results(army, war.house_rules).items():
            if lots[-1][0] and lots != later[label]:
                army.earlier_results[label] = lots


def _most_land(war: War) -> Callable[[Standing], int]:
    """Return the tie-break between equal scores."""
    return lambda row: len(war.holdings(row.player))


def eliminate(war: War, name: str) -> None:
    """Put a player out of the campaign, and disband their army."""
    land.knock_out(war, name)
    army = war.players[name]
    army.ready = True
    for unit in list(army.units.values()):
        army.destroy(unit)


def eliminate_the_beaten(war: War, step: Step) -> None:
    """Eliminate the beaten players. Call it after all of a turn's battles, since a later one can save them."""
    for name in war.in_play:
        army = war.players[name]
        if war.holds_capital(name):
            continue
        step.disclose()
        if war.house_rules.capital_lost is CapitalLost.ELIMINATED or not war.holdings(name) or not army.has_troops():
            eliminate(war, name)
            step.announce(f"{name} is out of the campaign. Any land of theirs goes neutral.", "advanced/elimination")
    end_if_one_is_left(war, step)


def end_if_one_is_left(war: War, step: Step) -> None:
    if len(war.in_play) == 1:
        _declare(war, step, war.in_play, "as the sole survivor")
    elif not war.in_play:
        declare_on_points(war, step, "with nobody left")


def check_the_ending(war: War, step: Step) -> None:
    """End the campaign if the ending in the house rules has been reached. Call it at the end of a turn."""
    rules, capitals = war.house_rules, [name for name in war.in_play if war.holds_capital(name)]
    if rules.ending is Ending.TURN_LIMIT and war.round >= rules.turns:
        declare_on_points(war, step, f"after {counted(war.round, 'turn')}")
    elif rules.ending is Ending.GP_TARGET and standings(war)[0].total >= rules.gp_target:
        declare_on_points(war, step, f"with the target of {rules.gp_target} reached")
    elif rules.ending is Ending.LAST_CAPITAL and len(capitals) == 1:
        _declare(war, step, capitals, "as the last to hold their capital")
    elif rules.ending is Ending.LAST_CAPITAL and not capitals:
        declare_on_points(war, step, "with every capital lost")


def declare_on_points(war: War, step: Step, when: str, *, by_rule: bool = True) -> None:
    rows = standings(war)
    _declare(war, step, scores.leaders(rows, _most_land(war)), f"on {rows[0].total} GP, {when}", by_rule=by_rule)


def _declare(war: War, step: Step, winners: list[str], how: str, *, by_rule: bool = True) -> None:
    text = f"{scores.wins_the_campaign(winners)} {how}."
    scores.declare(war, step, winners, text, "advanced/ending", by_rule=by_rule)
