"""A ladder that is already under way: its dates, tokens, remnants, locks and dead characters."""

import datetime

from warassist.engine.fields import Name, PlaceName, PlayerName, PlayerOrNobody
from warassist.engine.log import Step
from warassist.engine.rolls import DiceSource
from warassist.engine.words import listed
from warassist.mechanics.battles import record_battle
from warassist.mechanics.under_way import rows
from warassist.mechanics.under_way.paper import Paper
from warassist.mechanics.under_way.rules import UnderWay
from warassist.mechanics.under_way.tables import Row, Table, column
from warassist.rules.ladder.calculators.dates import Day, full_date
from warassist.rules.ladder.calculators.season import new_calendar
from warassist.rules.ladder.player import Challenger, Death
from warassist.rules.ladder.setup.begin import no_frontier
from warassist.rules.ladder.state import Token, War
from warassist.rules.ladder.turn.tokens import assign_tokens

_A_DATE = "As in 2027-07-30, or 30 July 2027."


class CampaignRow(Row):
    opened: Day = column("Opened on", _A_DATE)
    today: Day = column("Date now", _A_DATE)


class MapRow(rows.MapRow):
    remnant: PlayerOrNobody = column("Remnant", "The former owner who may still join a battle for it.", "")


class PlayerRow(rows.PlayerRow):
    token: bool = column("May attack", "Yes if they hold an attack token.", False)
    attacked_by: PlayerOrNobody = column("Attacked by", "Whose attack gave them that token.", "")
    games: int = column("Games", "How many they have played.", 0, ge=0, le=10_000)
    last_game: Day | None = column("Last game", "Its date, which decides who gets a stalled token.", None)
    unique_defences: int = column(
        "Unique defences", "Defences in which they fielded unique characters.", 0, ge=0, le=99
    )


class LockRow(Row):
    player: PlayerName = column("Player")
    hex: PlaceName = column("Hex")
    date: Day | None = column("Date", "When they attacked it. Blank for the date now.", None)


class DeathRow(Row):
    player: PlayerName = column("Player")
    name: Name = column("Character")
    date: Day = column("Date", "When they died.")


class BattleRow(rows.BattleRow):
    date: Day = column("Date", _A_DATE)


CAMPAIGN, MAP, PLAYERS = rows.campaign_table(CampaignRow), rows.map_table(MapRow), rows.players_table(PlayerRow)
LOCKS = Table("Locks", LockRow, "Hexes that a player may not attack again before winning another.")
DEATHS = Table("Dead characters", DeathRow, "Unique characters who have died.")


class LadderUnderWay(UnderWay[War]):
    campaign, map, players, others = CAMPAIGN, MAP, PLAYERS, (LOCKS, DEATHS)
    battles = rows.battles_table(BattleRow)

    def set_round(self, war: War, paper: Paper) -> str:
        if not (row := paper.row(CAMPAIGN)):
            return "its opening"
        war.calendar = new_calendar(row.opened, war.house_rules)
        war.season.today, war.round = row.today, war.season.week(row.today)
        if refusal := war.out_of_season(row.today):
            paper.refuse(row, refusal.text)
        return full_date(row.today)

    def fill(self, war: War, paper: Paper) -> None:
        entrants = sorted(paper.setup.read_entrants(Challenger), key=lambda each: (each.seed is None, each.seed or 0))
        war.seeding = [each.name for each in entrants if each.name in war.in_play]
        war.left, war.shared_out = [name for name in war.players if name not in war.in_play], False
        for name, row in paper.by_player(PLAYERS).items():
            player = war.players[name]
            player.started_with, player.games = len(war.holdings(name)), row.games
            player.last_game, player.unique_defences = row.last_game, row.unique_defences
            _check_date(war, paper, row, row.last_game)
        for place in (each for each in paper.rows(MAP) if each.remnant):
            if place.remnant == place.owner or place.remnant in war.left:
                paper.refuse(place, f"{place.remnant} cannot have a remnant in a hex of their own, or after leaving.")
            else:
                war.remnants[place.place] = place.remnant
        for death in paper.rows(DEATHS):
            _check_date(war, paper, death, death.date)
            player, months = war.players[death.player], war.house_rules.months_dead
            player.deaths.append(Death(name=player.spelling(death.name), date=death.date, months=months))
        if refusal := no_frontier(war):
            paper.refuse(MAP, refusal.text)
        if war.calendar:
            for lock in paper.rows(LOCKS):
                _check_date(war, paper, lock, lock.date)
                war.players[lock.player].locks[lock.hex] = lock.date or war.season.current
            _deal_tokens(war, paper)

    def record(self, war: War, paper: Paper, row: BattleRow, step: Step) -> None:
        _check_date(war, paper, row, row.date)
        week, sides = war.season.week(row.date) if war.calendar else 0, (row.attacker, row.defender)
        record_battle(step, week, row.place, sides, row.size, row.result, played=True, date=row.date.isoformat())


def _check_date(war: War, paper: Paper, row: Row, day: datetime.date | None) -> None:
    if day and (season := war.calendar) and not season.opened <= day <= season.today:
        paper.refuse(row, f"{full_date(day)} is not between {full_date(season.opened)} and {full_date(season.today)}.")


def _deal_tokens(war: War, paper: Paper) -> None:
    """Give the tokens to those who hold them on paper. One that nobody is given goes as a stalled token would."""
    today, heirs = war.season.current, [row for row in paper.by_player(PLAYERS).values() if row.token]
    tokens = [Token(since=today, heir=row.player, attacked_by=row.attacked_by or None) for row in heirs]
    war.tokens = dict(enumerate([*tokens, Token(since=today), Token(since=today)][:2], start=1))
    assign_tokens(war, Step(DiceSource(seed=None)))
    for row in heirs:
        if len(heirs) > war.tokens_in_play:
            paper.refuse(row, f"{len(heirs)} players may attack, but the tokens in play are {war.tokens_in_play}.")
        elif row.player not in war.holders:
            paper.refuse(row, f"{row.player} has nobody to attack, so cannot hold a token.")
    if others := [name for name in war.holders if all(name != row.player for row in heirs)]:
        paper.warnings.append(f"{listed(others)} may attack, as the longest without a game. “May attack” can say who.")
