"""Starting a campaign, and placing the units."""

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlaceName, Words
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import FormField, Kind
from warassist.engine.words import counted, listed
from warassist.errors import BadInput
from warassist.mechanics.cartography import marked
from warassist.mechanics.land import starting_owners
from warassist.mechanics.setup import Setup
from warassist.mechanics.sides import SIDE_FIELD, read_sided_entrants
from warassist.rules.endurance.house_rules import Level
from warassist.rules.endurance.setup.cartography import BASE_MARK
from warassist.rules.endurance.state import Commander, Phase, Player, Side, War
from warassist.rules.endurance.turn.units import put, raise_unit

USUAL_SIDES = "Imperium", "Chaos"

ENTRANT_FIELDS = SIDE_FIELD, FormField("faction", "Faction", Kind.TEXT, hint="Orks, Eldar…", required=False)


def begin(setup: Setup, step: Step) -> War:
    board = setup.board
    players = read_sided_entrants(setup, Commander, USUAL_SIDES)
    war = War(
        **setup.basics(),
        players={player.name: Player(**player.model_dump()) for player in players},
        sides={player.side: Side() for player in players},
    )
    if len(board) < (units := len(players) * war.house_rules.units_each):
        raise BadInput(f"{board.name} has {counted(len(board), board.noun)}, which is too few for {units} units.")
    war.owners = starting_owners(board, war.players)
    camps = _camps(war)
    # Those whom the map gives ground go first, so that nobody else is put on all of it.
    for _ in range(war.house_rules.units_each):
        for player in sorted(_alternately(war), key=lambda name: not war.holdings(name)):
            site = site_for(war, player, camps[war.side_of(player)])
            raise_unit(war, step, player, site, war.house_rules.starting_el)
    war.units = {name: unit for player in war.players for name, unit in war.units.items() if unit.player == player}
    teams = " against ".join(f"{side} ({listed(war.team(side))})" for side in war.sides)
    step.say(f"{teams}, on {board.name}.", "endurance/sides")
    step.say("The units have been placed. The GM may move them before the first week.", "endurance/starts")
    return war


def _alternately(war: War) -> list[str]:
    return sorted(war.players, key=lambda name: war.team(war.side_of(name)).index(name))


def _camps(war: War) -> dict[str, str]:
    """Return where each side gathers: ground that the map gives it, else a base, else far from the other side."""
    board = war.board
    bases = marked(board, BASE_MARK)

    def farthest(start: str) -> str:
        reach = board.steps_from(start)
        options = [base for base in bases if base != start] or list(reach)
        return max(options, key=lambda place: (reach.get(place, 0), -len(board.neighbours(place))))

    held = {side: [place for place in board if war.controller(place) == side] for side in war.sides}
    camps = {
        side: max(land, key=lambda place: (place in bases, war.value(place))) for side, land in held.items() if land
    }
    first, second = war.sides
    if not camps:
        hub = max(board, key=lambda place: len(board.neighbours(place)))
        camps[first] = min(bases, key=lambda place: board[place].centre) if bases else farthest(hub)
    known = next(iter(camps.values()))
    return {first: farthest(known), second: farthest(known), **camps}


def site_for(war: War, player: str, near: str) -> str:
    """Return an empty place for a new unit: the player's own if possible, and the enemy's last of all."""
    reach, side = war.board.steps_from(near), war.side_of(player)

    def drawback(place: str) -> tuple[bool, bool, int, float, int]:
        hostile = war.controller(place) not in (side, None)
        borders = len(war.board.neighbours(place))
        return hostile, war.owners.get(place) != player, reach.get(place, len(war.board)), -war.value(place), -borders

    return min(war.vacant, key=drawback)


class Deploy(Command[War]):
    """Before the first week, put a unit somewhere else, or change its starting EL."""

    verb = "deploy"
    unit: Words
    place: PlaceName | None = None
    el: Level | None = None

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := war.out_of_phase(Phase.DEPLOYMENT) or war.no_such_unit(self.unit):
            return refusal
        if not self.place:
            return None if self.el else Refusal("Give a place, an EL, or both.", "endurance/starts")
        return None if war.find_unit(self.unit) in war.units_at(self.place) else war.not_empty(self.place)

    def apply(self, war: War, step: Step) -> None:
        unit = war.find_unit(self.unit)
        assert unit
        if self.place and unit.place:
            war.set_owner(unit.place, starting_owners(war.board, war.players).get(unit.place))
            put(war, step, unit, self.place)
        if self.el:
            unit.ledger = [unit.ledger[0].model_copy(update={"change": self.el})]
        step.say(f"{unit.name} starts in {unit.place}, on {unit.el} EL.", "endurance/starts", Tone.GM)
