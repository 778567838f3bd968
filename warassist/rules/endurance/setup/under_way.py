"""An Endurance campaign that is already under way: its units, and the cards that have been drawn."""

from typing import Annotated

from warassist.engine.fields import Name, PlaceName, PlayerName
from warassist.mechanics.under_way import rows
from warassist.mechanics.under_way.paper import Paper
from warassist.mechanics.under_way.rules import UnderWay
from warassist.mechanics.under_way.tables import Options, Row, Table, column
from warassist.rules.endurance.setup.deck import DECK, Timing
from warassist.rules.endurance.state import Phase, Posting, Unit, War
from warassist.rules.endurance.turn.units import new_name, take


class CampaignRow(Row):
    round: int = rows.next_round("week")


class PlayerRow(rows.PlayerRow):
    awarded: float = rows.awarded("Points", halves=True)


class UnitRow(Row):
    player: PlayerName = column("Player")
    place: PlaceName = column("Place", "If the map gives it no owner, it is this player's.")
    el: int = column("EL", "Its Endurance Level now. Leave out a unit that has been removed.", ge=1, le=1_000)
    name: Name | None = column("Name", "Blank: named after its player.", None)
    extra_steps: int = column("Extra steps", "What cards add to its next move, or take from it.", 0, ge=-99, le=99)


class CardRow(Row):
    card: Annotated[str, Options(lambda war: {card.name: card.name for card in DECK.of(war)})] = column("Card")
    side: Annotated[str, Options(lambda war: {side: side for side in war.sides})] = column(
        "Held by", "The side that still holds it, in secret. Blank if it has been played.", ""
    )


CAMPAIGN = rows.campaign_table(CampaignRow)
UNITS = Table("Units", UnitRow, "Each unit that is on the map.")
CARDS = Table("Cards", CardRow, "The event cards that have been drawn since the last shuffle.")


class EnduranceUnderWay(UnderWay[War]):
    round_noun = "week"
    campaign, players, others = CAMPAIGN, rows.players_table(PlayerRow), (UNITS, CARDS)

    def fill(self, war: War, paper: Paper) -> None:
        war.phase, war.units = Phase.CLOSE if war.round else Phase.DEPLOYMENT, {}
        if war.round >= war.house_rules.weeks:
            paper.refuse(CAMPAIGN, f"The house rules end the campaign with week {war.house_rules.weeks}.")
        for unit in paper.rows(UNITS):
            _add_unit(war, paper, unit)
        if not war.units:
            paper.refuse(UNITS, "There must be at least one unit on the map.")
        for card in paper.rows(CARDS):
            _draw(war, paper, card)


def _add_unit(war: War, paper: Paper, row: UnitRow) -> None:
    name = row.name or new_name(war, row.player)
    if refusal := war.not_playing(row.player) or war.not_empty(row.place):
        paper.refuse(row, refusal.text)
    elif war.controller(row.place) not in (None, war.side_of(row.player)):
        paper.refuse(row, f"{row.player}'s unit is in {row.place}, which the map gives to {war.owners[row.place]}.")
    elif war.find_unit(name):
        paper.refuse(row, f"There is a unit called {name} already.")
    else:
        ledger = [Posting(week=war.round, label="Brought forward", change=row.el)]
        war.units[name] = Unit(
            name=name, player=row.player, place=row.place, ledger=ledger, extra_steps=row.extra_steps
        )
        take(war, row.player, row.place)


def _draw(war: War, paper: Paper, row: CardRow) -> None:
    card = next(each for each in DECK.of(war) if each.name == row.card)
    if card.name in war.drawn:
        paper.refuse(row, f"The deck has one {card.name}, and it has a row already.")
    elif row.side and card.timing is not Timing.HELD:
        paper.refuse(row, f"{card.name} takes effect when it is drawn, so no side can hold it.")
    else:
        war.drawn.append(card.name)
        if row.side:
            war.sides[row.side].hand.append(card)
