"""Players of a house rule set arriving, at the start or later, and leaving."""

from warassist.api.house.scoring import open_round
from warassist.api.house.state import Settler, War
from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.errors import BadInput
from warassist.mechanics import land, scores
from warassist.mechanics.season import Season
from warassist.mechanics.setup import Setup


class HouseSeason(Season[War]):
    entrant = Settler

    def cannot_join(self, war: War, settler: Settler, place: str | None) -> Refusal | None:
        wish = place or settler.home
        home = war.board.find(wish) or wish
        return (war.no_such_place(home) if home else None) or super().cannot_join(war, settler, home)

    def join(self, war: War, settler: Settler, place: str | None, step: Step) -> None:
        home = war.board.find(place or settler.home) or _roomiest(war)
        super().join(war, settler.model_copy(update={"home": home}), home, step)

    def leave(self, war: War, player: str, step: Step) -> None:
        land.knock_out(war, player)
        war.queue = [name for name in war.queue if name != player]
        war.battles = {place: sides for place, sides in war.battles.items() if player not in sides}
        if len(war.in_play) == 1:
            scores.declare_the_leaders(war, step, war.book.ending)


def begin(setup: Setup, step: Step) -> War:
    """Return the opening state. Players who asked for a home get theirs first."""
    if setup.house_rules:
        raise BadInput(f"{setup.rules.rulebook.title} has no house rules to set: change its clauses instead.")
    war, season, settlers = War(**setup.basics(), players={}), HouseSeason(), setup.read_entrants(Settler)
    for settler in sorted(settlers, key=lambda settler: not settler.home):
        if refusal := season.cannot_join(war, settler, None):
            raise BadInput(f"{settler.name}: {refusal.text}")
        season.join(war, settler, None, step)
    war.players = {settler.name: war.players[settler.name] for settler in settlers}
    open_round(war, step)
    return war


def _roomiest(war: War) -> str:
    return land.farthest(war.board, land.unowned(war), war.owners) if war.owners else war.board.corners()[0]
