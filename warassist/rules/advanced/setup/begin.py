"""Starting a campaign, and sharing out the land."""

from collections.abc import Mapping, Sequence

from warassist.board import Board
from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlaceName, PlayerOrNobody
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import FormField, Kind
from warassist.engine.rolls import roll_key
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.land import starting_owners
from warassist.mechanics.setup import Setup
from warassist.rules.advanced.army import Army, FactionEntrant
from warassist.rules.advanced.state import Phase, War

CAPITAL_MARK = "capital"

ENTRANT_FIELDS = (FormField("faction", "Faction", Kind.TEXT, hint="Orks, Eldar…", required=False),)


def begin(setup: Setup, step: Step) -> War:
    board = setup.board
    entrants = setup.read_entrants(FactionEntrant)
    if len(board) < len(entrants):
        raise BadInput(f"{board.name} has too few territories for {len(entrants)} capitals.")
    names = [each.name for each in entrants]
    allotted = starting_owners(board, names)
    capitals = _capitals(board, names, allotted, step)
    war = War(
        **setup.basics(),
        players={each.name: Army(**each.model_dump(), capital=capitals[each.name]) for each in entrants},
        owners=allotted | {capitals[name]: name for name in names},
    )
    landless = [name for name in names if name not in allotted.values()]
    for _ in range(war.house_rules.provinces):
        for name in landless:
            add_province(war, name)
    step.say(f"{listed(war.players)} go to war on {board.name}.", "advanced/land")
    how = "as the map has it" if not landless else "by the tool where the map is silent" if allotted else ""
    shared = f"The land has been shared out {how}".strip()
    step.say(f"{shared}. The GM may change it before the armies are entered.", "advanced/land")
    return war


def add_province(war: War, player: str) -> None:
    """Give a player the neutral territory on their border that is nearest their capital, if there is one."""
    if free := sorted(war.board.bordering(war.holdings(player)) - {*war.owners, *war.battle_sites}):
        war.owners[min(free, key=lambda place: war.board.distance(war.players[player].capital, place))] = player


def _capitals(board: Board, names: Sequence[str], allotted: Mapping[str, str], step: Step) -> dict[str, str]:
    """Return each player's capital, in any land allotted to them. Marked capitals come first, then the farthest."""
    drawn, chosen = step.dice.shuffled(roll_key(0, "capitals", "map"), board), dict[str, str]()

    def merit(place: str) -> tuple[bool, bool, list[int]]:
        distances = sorted(board.distance(place, other) for other in chosen.values())
        return place not in allotted, board[place].mark == CAPITAL_MARK, distances

    for name in sorted(names, key=lambda name: name not in allotted.values()):
        own = [place for place in drawn if allotted.get(place) == name]
        chosen[name] = max(own or (place for place in drawn if place not in chosen.values()), key=merit)
    return chosen


class Allot(Command[War]):
    """Gives a territory to a player during set-up, or with no `owner` makes it neutral."""

    verb = "allot"
    place: PlaceName
    owner: PlayerOrNobody = ""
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
        war.set_owner(self.place, self.owner)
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
