"""Starting a campaign, and dealing each player a first territory."""

from collections.abc import Iterator

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlaceName, PlayerName, PlayerOrNobody
from warassist.engine.log import Line, Step, Tone
from warassist.engine.rolls import roll_key
from warassist.engine.words import counted, halves, listed
from warassist.errors import BadInput
from warassist.mechanics.cartography import list_places
from warassist.mechanics.land import farthest, starting_owners
from warassist.mechanics.setup import Setup
from warassist.mechanics.sides import SidedEntrant, read_sided_entrants
from warassist.rules.vogen.house_rules import Scoring
from warassist.rules.vogen.setup.city import is_blank, most_vp, starts, unmarked_namesakes
from warassist.rules.vogen.state import Phase, Player, War

USUAL_SIDES = "Hammer", "Anvil"


def begin(setup: Setup, step: Step) -> War:
    board = setup.board
    players = {each.name: Player(**each.model_dump()) for each in read_sided_entrants(setup, SidedEntrant, USUAL_SIDES)}
    first, second = dict.fromkeys(player.side for player in players.values())
    war = War(**setup.basics(), players=players, sides=(first, second), owners=starting_owners(board, players))
    if len(board) - len(war.owners) < len(landless(war)):
        raise BadInput(f"{board.name} has too few free territories for {len(players)} players to start on.")
    for _ in landless(war):
        war.shortlist.append(best_start(war))
    step.say(f"{listed(line_up(war))} go to war on {board.name}.", "vogen/sides")
    step.lines += setup_warnings(war)
    return war


def line_up(war: War) -> list[str]:
    return [f"{side} ({', '.join(war.members(side))})" for side in war.sides]


def setup_warnings(war: War) -> Iterator[Line]:
    """Yield what the GM should know before dealing the starts."""
    yield from uneven_sides(war)
    worth = most_vp(war.board, war.house_rules)
    if war.house_rules.scoring is Scoring.HELD and worth < war.house_rules.target:
        text = f"The whole map is worth {halves(worth)} VP, so {war.house_rules.target} is out of reach."
        yield Line(f"{text} A house rule can lower the target.", "vogen/victory", Tone.WARNING)
    if namesakes := unmarked_namesakes(war.board):
        text = f"No named rule will apply at {list_places(namesakes)}: the map gives the name, but not the mark."
        yield Line(text, "vogen/sample-map", Tone.WARNING)


def landless(war: War) -> list[str]:
    return [name for name in war.in_play if not war.holdings(name)]


def free_ground(war: War) -> list[str]:
    taken = {*war.owners, *war.shortlist, *(game.place for game in war.open_battles)}
    return [place for place in war.board if place not in taken]


def best_start(war: War) -> str:
    """Return blank edge ground far from everyone else or, if none is left, the plainest free territory."""
    free = free_ground(war)
    edge = set(starts(war.board))
    blank = [place for place in free if is_blank(war.board, place)]
    plain = [place for place in free if not war.board[place].mark]
    best = [place for place in blank if place in edge] or blank or plain or free
    return farthest(war.board, best, [*war.owners, *war.shortlist])


def uneven_sides(war: War) -> Iterator[Line]:
    (few, _), (many, side) = sorted((len(team), side) for side, team in war.teams.items())
    if few != many:
        text = f"{side} has more players, and so places {many} pins a turn to the other side's {few}."
        yield Line(text, "vogen/uneven-sides", Tone.WARNING)


def name_the_gm(war: War, step: Step, player: str) -> None:
    war.gm_plays = player or None
    step.say(f"The GM plays {war.gm_plays or 'no army'}.", "vogen/playing-gm", Tone.GM)


class _SetUp(Command[War]):
    def obstacle(self, war: War) -> Refusal | None:
        return None if war.phase is Phase.SET_UP else Refusal("The starts have been dealt.", "vogen/deal")


class Shortlist(_SetUp):
    """Puts a territory on the shortlist, or takes it off."""

    verb = "shortlist"
    place: PlaceName

    def obstacle(self, war: War) -> Refusal | None:
        held = Refusal(f"{self.place} is {war.owners[self.place]}'s.") if self.place in war.owners else None
        return super().obstacle(war) or war.no_such_place(self.place) or held

    def objection(self, war: War) -> Refusal | None:
        if self.place in war.shortlist or self.place in starts(war.board):
            return None
        return Refusal(f"{self.place} is not a blank territory on the edge of the map.", "vogen/start")

    def apply(self, war: War, step: Step) -> None:
        war.shortlist = sorted(set(war.shortlist) ^ {self.place})
        step.say(
            f"{self.place} {'goes on' if self.place in war.shortlist else 'comes off'} the shortlist.", "vogen/deal"
        )


class ChangeSide(_SetUp):
    verb = "change-side"
    who: PlayerName

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war) or war.not_playing(self.who):
            return refusal
        side = war.side_of(self.who)
        return Refusal(f"That would leave {side} with nobody.", "vogen/sides") if len(war.team(side)) == 1 else None

    def apply(self, war: War, step: Step) -> None:
        player = war.players[self.who]
        player.side = war.other_side(player.side)
        step.say(f"{player.name} goes over to {player.side}.", "vogen/sides", Tone.GM)
        step.lines += uneven_sides(war)


class Deal(_SetUp):
    verb = "deal"
    gm_plays: PlayerOrNobody = ""

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war) or (war.not_playing(self.gm_plays) if self.gm_plays else None):
            return refusal
        if (missing := len(landless(war)) - len(war.shortlist)) > 0:
            return Refusal(f"The shortlist needs {counted(missing, 'more territory')}.", "vogen/deal")
        return None

    def apply(self, war: War, step: Step) -> None:
        step.say("The campaign begins.", "vogen/deal")
        if self.gm_plays:
            name_the_gm(war, step, self.gm_plays)
        dealt = step.dice.shuffled(roll_key(0, "starts", "shortlist"), war.shortlist)
        for name, place in zip(landless(war), dealt, strict=False):
            war.owners[place] = name
            step.announce(f"{name} starts at {place}.", "vogen/start", places=[place])
        war.phase, war.shortlist = Phase.PINS, []
