"""An Advanced campaign that is already under way: its capitals, GP and savings."""

from warassist.engine.fields import PlayerOrNobody
from warassist.engine.words import listed
from warassist.mechanics.under_way import rows
from warassist.mechanics.under_way.paper import Paper
from warassist.mechanics.under_way.rules import UnderWay
from warassist.mechanics.under_way.tables import Row, Several, column
from warassist.rules.advanced.calculators import ledger
from warassist.rules.advanced.house_rules import Ending
from warassist.rules.advanced.setup.begin import CAPITAL_MARK
from warassist.rules.advanced.setup.under_way_armies import ARMIES, raise_armies
from warassist.rules.advanced.state import Phase, War
from warassist.uploads.names import name_key


class CampaignRow(Row):
    round: int = rows.next_round("turn")


class MapRow(rows.MapRow):
    capital: PlayerOrNobody = column(
        "Capital of", "Whoever holds it now. Not needed for a player who holds just one printed capital.", ""
    )


class PlayerRow(rows.PlayerRow):
    wins: int = column("Wins", "Battles won, not the GP for them.", 0, ge=0, le=10_000)
    ties: int = column("Ties", "Battles tied.", 0, ge=0, le=10_000)
    awarded: int = rows.awarded("GP")
    savings: int = column("Savings", "Reinforcement points that are not yet spent.", 0, ge=0, le=1_000_000)
    gp_for_losses: int = column("GP for losses", "Only where a house rule gives any.", 0, ge=0, le=10_000)
    lost_specials: Several = column("Special characters lost", "They cannot be bought again.", ())


CAMPAIGN, MAP, PLAYERS = rows.campaign_table(CampaignRow), rows.map_table(MapRow), rows.players_table(PlayerRow)


class AdvancedUnderWay(UnderWay[War]):
    round_noun = "turn"
    campaign, map, players, others = CAMPAIGN, MAP, PLAYERS, (ARMIES,)

    def fill(self, war: War, paper: Paper) -> None:
        if war.house_rules.ending is Ending.TURN_LIMIT and war.round >= war.house_rules.turns:
            paper.refuse(CAMPAIGN, f"The house rules end the campaign with turn {war.house_rules.turns}.")
        _set_capitals(war, paper)
        for name, row in paper.by_player(PLAYERS).items():
            army = war.players[name]
            army.wins, army.ties, army.gp_for_losses = row.wins, row.ties, row.gp_for_losses
            army.savings, army.postings = row.savings, [ledger.opening(row.savings)]
            war.special_characters |= dict.fromkeys(map(name_key, row.lost_specials), name)
        raise_armies(war, paper)
        for army in war.players.values():
            army.ready = army.out or bool(army.units)
        waiting = [name for name, army in war.players.items() if not army.ready]
        war.phase = Phase.MUSTER if waiting else Phase.ORDER
        if stranded := [name for name in waiting if war.players[name].capital and not war.holds_capital(name)]:
            paper.refuse(ARMIES, f"With no capital to enter an army in, {listed(stranded)} must have theirs listed.")
        if waiting:
            paper.warnings.append(f"No army is listed for {listed(waiting)}. Each will enter a fresh one in secret.")


def _set_capitals(war: War, paper: Paper) -> None:
    """Give each player the capital that is marked as theirs, or else the one printed capital that they hold."""
    marked: dict[str, str] = {}
    for row in (each for each in paper.rows(MAP) if each.capital):
        if marked.setdefault(row.capital, row.place) != row.place:
            paper.refuse(row, f"{row.capital}'s capital is {marked[row.capital]} already.")
    for name, army in war.players.items():
        printed = [place for place in war.holdings(name) if war.board[place].mark == CAPITAL_MARK]
        printed = [place for place in printed if place not in marked.values()]
        army.capital = marked.get(name) or (printed[0] if len(printed) == 1 else "")
    if missing := [name for name, army in war.players.items() if not army.capital]:
        paper.refuse(MAP, f"Mark a capital for {listed(missing)}, even if it has been lost.")
