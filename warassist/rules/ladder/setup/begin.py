"""Starting a campaign: the seeding, the starting hexes and the opening day."""

from dataclasses import dataclass

from pydantic import Field

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlaceName, PlayerName, PlayerOrNobody
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import FormField, Kind
from warassist.engine.rolls import DiceSource, roll_key
from warassist.engine.words import counted, listed
from warassist.errors import BadInput
from warassist.mechanics import land
from warassist.mechanics.setup import Setup
from warassist.mechanics.starts import shares
from warassist.rules.ladder.calculators.dates import Calendar, Day, full_date, month_of
from warassist.rules.ladder.calculators.season import new_calendar
from warassist.rules.ladder.player import Challenger, Player
from warassist.rules.ladder.state import Token, War

ENTRANT_FIELDS = (
    FormField("army", "Army", Kind.TEXT, hint="Orks, Eldar…", required=False),
    FormField("seed", "Place last time", Kind.NUMBER, hint="Drawn", required=False),
)


def begin(setup: Setup, step: Step) -> War:
    """Return the opening state, with the players seeded and the hexes given out."""
    board = setup.board
    entered = setup.read_entrants(Challenger)
    if len(board) < len(entered):
        raise BadInput(f"{board.name} has {counted(len(board), board.noun)}, too few for {len(entered)} players.")
    seeds = {each.name: each.seed for each in entered}
    drawn = step.dice.shuffled(roll_key(0, "seeding", "players"), seeds)
    war = War(
        **setup.basics(),
        players={each.name: Player(name=each.name, colour=each.colour, army=each.army) for each in entered},
        seeding=sorted(drawn, key=lambda name: (seeds[name] is None, seeds[name] or 0)),
    )
    step.say(f"{listed(war.players)} enter the ladder on {board.name}.", "ladder/starting-hexes")
    step.say(seeding_in_words(war), "ladder/seeding")
    war.owners = land.starting_owners(board, war.players)
    if war.owners:
        step.say("Each player starts with the hexes that the map gives them.", "ladder/starting-hexes")
    else:
        share_out(war, step)
    return war


def seeding_in_words(war: War) -> str:
    return f"The seeding is {', '.join(f'{n} {name}' for n, name in enumerate(war.seeding, start=1))}."


@dataclass
class _KeyedChance:
    """Random fractions for `shares`, drawn from the campaign's keyed dice."""

    dice: DiceSource
    drawn: int = 0

    def random(self) -> float:
        self.drawn += 1
        return self.dice.shuffled(roll_key(0, "shares", str(self.drawn)), range(64))[0] / 64


def share_out(war: War, step: Step) -> None:
    """Cut the whole map into equal shares and deal them, with the larger ones going to the lowest seeds."""
    cut = shares(war.board, len(war.seeding), _KeyedChance(step.dice))
    dealt = sorted(step.dice.shuffled(roll_key(0, "shares", "deal"), map(tuple, cut)), key=len)
    war.owners = {hex: name for name, share in zip(war.seeding, dealt, strict=True) for hex in share}
    war.shared_out = True
    sizes = listed(map(str, sorted({len(share) for share in dealt})), "or")
    step.say(f"The whole map is shared out equally: {sizes} each.", "ladder/starting-hexes")


def _opened(war: War) -> Refusal | None:
    if war.calendar:
        return Refusal("The ladder is open. From now on, the GM's corrections do this.", "ladder/starting-hexes")
    return None


class Allot(Command[War]):
    """Gives a hex to a player before the ladder opens, or with no `owner` to nobody."""

    verb = "allot"
    hex: PlaceName
    owner: PlayerOrNobody = ""

    def obstacle(self, war: War) -> Refusal | None:
        return _opened(war) or war.no_such_place(self.hex) or (war.no_such_player(self.owner) if self.owner else None)

    def apply(self, war: War, step: Step) -> None:
        war.set_owner(self.hex, self.owner)
        step.say(f"The GM gives {self.hex} to {self.owner or 'nobody'}.", "ladder/starting-hexes", Tone.GM)


class ShareOut(Command[War]):
    verb = "share-out"

    def obstacle(self, war: War) -> Refusal | None:
        crowded = Refusal("There are more players than hexes.", "ladder/starting-hexes")
        return _opened(war) or (crowded if len(war.seeding) > len(war.board) else None)

    def apply(self, war: War, step: Step) -> None:
        share_out(war, step)


class Seed(Command[War]):
    """Moves a player to a `place` in the seeding. Those from that place down move to make room."""

    verb = "seed"
    player: PlayerName
    place: int = Field(ge=1)

    def obstacle(self, war: War) -> Refusal | None:
        too_low = Refusal(f"There are only {len(war.seeding)} places.", "ladder/seeding")
        return _opened(war) or war.no_such_player(self.player) or (too_low if self.place > len(war.seeding) else None)

    def apply(self, war: War, step: Step) -> None:
        war.seeding.remove(self.player)
        war.seeding.insert(self.place - 1, self.player)
        step.say(seeding_in_words(war), "ladder/seeding", Tone.GM)


def no_frontier(war: War) -> Refusal | None:
    if any(map(war.enemy_frontier, war.seeding)):
        return None
    return Refusal("No two players have hexes that touch, so nobody could attack.", "ladder/starting-hexes")


class Open(Command[War]):
    """Opens the ladder. The season is the month of this `date`, and as many more as `monthly_points` has sizes."""

    verb = "open"
    date: Day

    def obstacle(self, war: War) -> Refusal | None:
        if war.calendar:
            return Refusal(f"The ladder opened on {full_date(war.calendar.opened)}.")
        return no_frontier(war)

    def apply(self, war: War, step: Step) -> None:
        war.calendar, war.round = new_calendar(self.date, war.house_rules), 1
        war.tokens, war.shared_out = {1: Token(since=self.date)}, False
        for name, player in war.players.items():
            player.started_with = len(war.holdings(name))
        step.announce(f"The ladder opens on {full_date(self.date)}. {season_in_words(war.calendar)}", "ladder/points")


def season_in_words(season: Calendar) -> str:
    sizes = listed(f"{points} in {month_of(first)}" for first, points in season.months.items())
    return f"Points are {sizes}, and the last day is {season.last_day_in_words}."
