"""Starting a campaign, and sharing out the land."""

from collections.abc import Mapping, Sequence
from typing import Any

from warassist.board import Board
from warassist.engine.commands import Command, Refusal
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import Blank, Kind
from warassist.engine.reading import validated
from warassist.engine.rolls import roll_key
from warassist.engine.state import PlaceName, Words
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.rules.advanced.army import Army, Warlord
from warassist.rules.advanced.house_rules import HouseRules
from warassist.rules.advanced.war import Phase, War

CAPITAL_MARK = "capital"
PROVINCES = 3

ENTRANT_BLANKS = (Blank("faction", "Faction", Kind.TEXT, hint="Orks, Eldar…", required=False),)


def begin(board: Board, entrants: Sequence[Mapping[str, Any]], house_rules: Mapping[str, Any], step: Step) -> War:
    warlords = [validated(Warlord, entrant, f"Player {n}: ") for n, entrant in enumerate(entrants, start=1)]
    if len(board) < len(warlords):
        raise BadInput(f"{board.name} has too few territories for {len(warlords)} capitals.")
    capitals = _far_apart(board, len(warlords), step)
    war = War(
        board=board,
        house_rules=validated(HouseRules, house_rules, "House rules: "),
        players={each.name: Army(**each.model_dump(), capital=c) for each, c in zip(warlords, capitals, strict=True)},
        owners={capital: each.name for each, capital in zip(warlords, capitals, strict=True)},
    )
    for _ in range(PROVINCES):
        for name, army in war.players.items():
            if free := sorted(board.bordering(war.holdings(name)) - set(war.owners)):
                war.owners[min(free, key=lambda place: board.distance(army.capital, place))] = name
    step.say(f"{listed(war.players)} go to war on {board.name}.", "advanced/land")
    step.say("The land has been shared out. The GM may change it before the armies are entered.", "advanced/land")
    return war


def _far_apart(board: Board, count: int, step: Step) -> list[str]:
    """The map's own capitals first, and of those each as far as can be from the ones before."""
    free, chosen = step.dice.shuffled(roll_key(0, "capitals", "map"), board), list[str]()

    def merit(place: str) -> tuple[bool, list[int]]:
        return board[place].mark == CAPITAL_MARK, sorted(board.distance(place, other) for other in chosen)

    for _ in range(count):
        chosen.append(max(free, key=merit))
        free.remove(chosen[-1])
    return chosen


class Allot(Command[War]):
    """With no `owner`, the territory is neutral."""

    verb = "allot"
    place: PlaceName
    owner: Words = ""
    capital: bool = False

    def obstacle(self, war: War) -> Refusal | None:
        stranger = war.not_playing(self.owner) if self.owner or self.capital else None
        if refusal := war.out_of_phase(Phase.ALLOTMENT) or war.no_such_place(self.place) or stranger:
            return refusal
        holder = war.owners.get(self.place)
        if holder and holder != self.owner and war.players[holder].capital == self.place:
            return Refusal(f"{self.place} is {holder}'s capital. Give them another first.", "advanced/land")
        return None

    def apply(self, war: War, step: Step) -> None:
        war.owners.pop(self.place, None)
        if self.owner:
            war.owners[self.place] = self.owner
        if self.capital:
            war.players[self.owner].capital = self.place
        gift = f"{self.place} to {self.owner or 'nobody'}{', as their capital' * self.capital}"
        step.say(f"The GM gives {gift}.", "advanced/land", Tone.GM)


class BeginMuster(Command[War]):
    verb = "muster"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_phase(Phase.ALLOTMENT)

    def apply(self, war: War, step: Step) -> None:
        war.phase = Phase.MUSTER
        step.say("The land is settled. Each player now enters an army, and deploys it in secret.", "advanced/secrets")
