"""A Vogen campaign that is already under way: its pins, and any VP that have been added up."""

from warassist.engine.fields import PlayerOrNobody
from warassist.engine.words import listed
from warassist.mechanics.under_way import rows
from warassist.mechanics.under_way.paper import Paper
from warassist.mechanics.under_way.rules import UnderWay
from warassist.mechanics.under_way.tables import Row, column
from warassist.rules.vogen.house_rules import Scoring
from warassist.rules.vogen.setup.begin import landless
from warassist.rules.vogen.state import Phase, War
from warassist.rules.vogen.turn.scoring import held_vp


class CampaignRow(Row):
    round: int = rows.next_round("turn")
    gm_plays: PlayerOrNobody = column("The GM plays", "Blank if the GM has no army.", "")


class PlayerRow(rows.PlayerRow):
    banked: float | None = column(
        "VP added up", "Only where VP are added up: the sum of every count so far.", None, ge=0, le=1e6, multiple_of=0.5
    )
    awarded: float = rows.awarded("VP", halves=True)


CAMPAIGN, PLAYERS = rows.campaign_table(CampaignRow), rows.players_table(PlayerRow)


class VogenUnderWay(UnderWay[War]):
    round_noun = "turn"
    campaign, players = CAMPAIGN, PLAYERS

    def fill(self, war: War, paper: Paper) -> None:
        war.phase, war.shortlist = Phase.PINS, []
        if campaign := paper.row(CAMPAIGN):
            war.gm_plays = campaign.gm_plays or None
        if pinless := landless(war):
            paper.refuse(self.map, f"Give {listed(pinless)} a territory, or say under Players that they are out.")
        is_added_up = war.house_rules.scoring is Scoring.ADDED_UP
        for name, row in paper.by_player(PLAYERS).items():
            if row.banked and not is_added_up:
                paper.refuse(row, "The house rules score what is held now, so “VP added up” must be blank.")
            war.players[name].banked = (row.banked or 0.0) if is_added_up else held_vp(war, name)
