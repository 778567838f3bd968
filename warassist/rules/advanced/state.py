"""The state of an Advanced campaign, and the plain questions that can be asked of it."""

from enum import StrEnum

from warassist.engine.commands import Refusal
from warassist.engine.words import listed
from warassist.mechanics.state import CampaignState
from warassist.mechanics.turn_order import Placing
from warassist.rules.advanced.army import Army
from warassist.rules.advanced.battle.state import Battle, Retreat
from warassist.rules.advanced.calculators.ledger import Realm
from warassist.rules.advanced.calculators.veterans import Veteran
from warassist.rules.advanced.house_rules import Defenders, HouseRules


class Phase(StrEnum):
    ALLOTMENT = "allotment"
    MUSTER = "muster"
    ORDER = "order"
    COMBAT_MOVES = "combat-moves"
    COMBAT = "combat"
    MOVES = "non-combat-moves"
    REINFORCEMENTS = "reinforcements"

    @property
    def label(self) -> str:
        return {Phase.MOVES: "Non-combat moves", Phase.ORDER: "Order roll"}.get(
            self, self.replace("-", " ").capitalize()
        )


class War(CampaignState):
    house_rules: HouseRules
    players: dict[str, Army]
    phase: Phase = Phase.ALLOTMENT
    order: list[Placing] = []
    queue: list[str] = []
    """Those who have yet to act in this phase."""
    battles: list[Battle] = []
    """In the order declared."""
    battle_sites: list[str] = []
    """Every territory attacked this turn, settled or not."""
    retreat: Retreat | None = None
    special_characters: dict[str, str] = {}
    """Each that has been bought, and by whom."""
    promotion_prices: dict[Veteran, dict[str, int]] = {}
    """Where the rules leave it to the GM: each ability on offer, and its price for one model."""

    @property
    def in_order(self) -> list[str]:
        return [placing.name for placing in self.order if not self.players[placing.name].out]

    def own_neighbours(self, player: str, place: str) -> list[str]:
        return [each for each in self.board.neighbours(place) if self.owners.get(each) == player]

    def holds_capital(self, player: str) -> bool:
        return self.owners.get(self.players[player].capital) == player

    def realm(self, player: str) -> Realm:
        if not self.holds_capital(player):
            return Realm.CAPITAL_LOST
        return Realm.WIDE if len(self.holdings(player)) > 1 else Realm.CAPITAL_ONLY

    def is_pinned(self, place: str | None) -> bool:
        return self.house_rules.defenders is Defenders.PINNED and place in self.battle_sites

    def battle_at(self, place: str) -> Battle | None:
        return next((battle for battle in self.battles if battle.place == place and battle.is_open), None)

    def not_playing(self, player: str) -> Refusal | None:
        if player not in self.players:
            return Refusal(f"There is no player called {player}. The players are {listed(self.players)}.")
        return (
            Refusal(f"{player} is out of the campaign.", "advanced/elimination") if self.players[player].out else None
        )

    def not_own(self, player: str, place: str, clause: str) -> Refusal | None:
        if refusal := self.no_such_place(place):
            return refusal
        return None if self.owners.get(place) == player else Refusal(f"{place} is not {player}'s.", clause)

    def out_of_phase(self, *phases: Phase) -> Refusal | None:
        if self.phase in phases:
            return None
        return Refusal(f"That is not done in this phase ({self.phase.label}).", "advanced/phases")

    def not_their_go(self, player: str, *phases: Phase) -> Refusal | None:
        if refusal := self.not_playing(player) or self.out_of_phase(*phases):
            return refusal
        if self.phase is Phase.MUSTER:
            return (
                Refusal(f"{player}'s army is settled.", "advanced/starting-army")
                if self.players[player].ready
                else None
            )
        return None if self.queue[0] == player else Refusal(f"It is {self.queue[0]}'s go.", "advanced/in-order")
