"""Game Points (GP), elimination, and the end of the campaign."""

from warassist.engine.log import Step
from warassist.engine.standings import Score, Standing
from warassist.engine.state import Verdict
from warassist.engine.words import counted, listed
from warassist.rules.advanced.house_rules import CapitalLost, Ending
from warassist.rules.advanced.state import War

WIN_GP = 2
TIE_GP = 1


def standings(war: War) -> list[Standing]:
    rows = []
    for name, army in war.players.items():
        items = [
            Score("Wins", army.wins * WIN_GP, f"{army.wins} × {WIN_GP}"),
            Score("Ties", army.ties * TIE_GP, f"{army.ties} × {TIE_GP}"),
        ]
        if army.awarded_gp:
            items.append(Score("Awarded", army.awarded_gp, "by the GM"))
        land = "left" if name in war.left else counted(len(war.holdings(name)), "territory")
        rows.append(Standing(name, sum(item.points for item in items), tuple(items), army.out, land))
    return sorted(rows, key=lambda row: (row.out, -row.total, -len(war.holdings(row.player))))


def knock_out(war: War, name: str) -> None:
    army = war.players[name]
    army.out = army.ready = True
    for place in war.holdings(name):
        del war.owners[place]
    for unit in list(army.units.values()):
        army.destroy(unit)


def eliminate_the_beaten(war: War, step: Step) -> None:
    """Once a turn's battles are all settled, so that land lost in one can be made good in the next."""
    for name in war.in_play:
        army = war.players[name]
        if war.holds_capital(name):
            continue
        step.disclose()
        if war.house_rules.capital_lost is CapitalLost.ELIMINATED or not war.holdings(name) or not army.has_troops():
            knock_out(war, name)
            step.announce(f"{name} is out of the campaign. Any land of theirs goes neutral.", "advanced/elimination")
    crown_a_sole_survivor(war, step)


def crown_a_sole_survivor(war: War, step: Step) -> None:
    if len(war.in_play) == 1:
        _declare(war, step, war.in_play, "as the sole survivor")
    elif not war.in_play:
        _on_points(war, step, "with nobody left")


def check_the_ending(war: War, step: Step) -> None:
    """At the end of a turn."""
    rules, capitals = war.house_rules, [name for name in war.in_play if war.holds_capital(name)]
    if rules.ending is Ending.TURN_LIMIT and war.round >= rules.turns:
        _on_points(war, step, f"after {counted(war.round, 'turn')}")
    elif rules.ending is Ending.GP_TARGET and standings(war)[0].total >= rules.gp_target:
        _on_points(war, step, f"with the target of {rules.gp_target} reached")
    elif rules.ending is Ending.LAST_CAPITAL and len(capitals) == 1:
        _declare(war, step, capitals, "as the last to hold their capital")
    elif rules.ending is Ending.LAST_CAPITAL and not capitals:
        _on_points(war, step, "with every capital lost")


def _on_points(war: War, step: Step, when: str, *, by_rule: bool = True) -> None:
    ranks = {row.player: (not row.out, row.total, len(war.holdings(row.player))) for row in standings(war)}
    best = max(ranks.values())
    _declare(
        war, step, [name for name, rank in ranks.items() if rank == best], f"on {best[1]} GP, {when}", by_rule=by_rule
    )


def _declare(war: War, step: Step, winners: list[str], how: str, *, by_rule: bool = True) -> None:
    text = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share'} the campaign {how}."
    war.verdict = Verdict(winners=tuple(winners), text=text, clause="advanced/ending", by_rule=by_rule)
    step.announce(text, "advanced/ending")


def call_an_end(war: War, step: Step) -> None:
    _on_points(war, step, "as things stand", by_rule=False)
