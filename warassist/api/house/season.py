"""Players of a house rule set arriving, at the start or later, and leaving."""

from typing import Any

from warassist.api.house.frame import unlogged
from warassist.api.house.state import Settler, War
from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.errors import BadInput
from warassist.mechanics import land
from warassist.mechanics.season import Season
from warassist.mechanics.setup import Setup
from warassist.mechanics.sides import SidedEntrant
from warassist.rules.club.setup.season import ClubSeason


class HouseSeason(Season[War]):
    entrant = Settler

    def cannot_join(self, war: War, settler: Settler, place: str | None) -> Refusal | None:
        wish = place or settler.home
        home = war.board.find(wish) or wish
        return (war.no_such_place(home) if home else None) or super().cannot_join(war, settler, home)

    def join(self, war: War, settler: Settler, place: str | None, step: Step) -> None:
        home = war.board.find(place or settler.home) or _roomiest(war)
        step.say(f"{settler.name} starts at {home}.", war.rulebook.season)
        with unlogged(step):
            ClubSeason().join(war, SidedEntrant(name=settler.name, colour=settler.colour), home, step)
        war.players[settler.name].home = home

    def leave(self, war: War, player: str, step: Step) -> None:
        with unlogged(step):
            ClubSeason().leave(war, player, step)


def begin(setup: Setup, step: Step) -> War:
    """Return the opening state. Players who asked for a home get theirs first."""
    rules: Any = setup.rules
    if setup.house_rules:
        raise BadInput(f"{rules.rulebook.title} has no house rules to set: change its clauses instead.")
    war = War(**setup.basics(), text=rules.club.text, clauses=rules.rulebook.wording, players={}, sides=[])
    season, settlers = HouseSeason(), setup.read_entrants(Settler)
    for settler in sorted(settlers, key=lambda settler: not settler.home):
        if refusal := season.cannot_join(war, settler, None):
            raise BadInput(f"{settler.name}: {refusal.text}")
        season.join(war, settler, None, step)
    war.players = {settler.name: war.players[settler.name] for settler in settlers}
    rules.follow_through(war, step)
    return war


def _roomiest(war: War) -> str:
    return land.farthest(war.board, land.unowned(war), war.owners) if war.owners else war.board.corners()[0]
