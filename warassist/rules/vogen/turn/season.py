"""Players who leave or join, and ending early."""

from collections.abc import Sequence

from warassist.engine.commands import Refusal
from warassist.engine.fields import Words
from warassist.engine.log import Step
from warassist.engine.prompts import FormField, Kind
from warassist.engine.words import halves
from warassist.mechanics.season import Season
from warassist.mechanics.sides import no_such_side, side_field, side_to_join
from warassist.mechanics.state import Entrant
from warassist.rules.vogen.battle.results import close
from warassist.rules.vogen.battle.state import Game, Outcome
from warassist.rules.vogen.setup import begin
from warassist.rules.vogen.setup.city import value
from warassist.rules.vogen.state import Phase, Player, War
from warassist.rules.vogen.turn import scoring
from warassist.rules.vogen.turn.reveal import announce, land_alone


class Newcomer(Entrant):
    side: Words = ""
    """With none, they join the smaller side."""


class VogenSeason(Season[War]):
    entrant = Newcomer

    def leave(self, war: War, player: str, step: Step) -> None:
        war.players[player].out = True
        war.orders.pop(player, None)
        war.palace_losses = [loss for loss in war.palace_losses if loss.player != player]
        war.owners = {place: owner for place, owner in war.owners.items() if owner != player}
        step.say(f"{player}'s pins come off the map.", war.rules.clauses.season)
        for game in war.open_games:
            if player in game.players:
                self._abandon(war, game, player, step)
            elif game.stand_in == player:
                game.stand_in = None
        scoring.check_survival(war, step)
        if not war.verdict:
            step.lines += begin.uneven_sides(war)

    def _abandon(self, war: War, game: Game, leaver: str, step: Step) -> None:
        close(war, game, Outcome.VOID, step, played=False)
        step.say(f"The game at {game.place} is void.", war.rules.clauses.season)
        for name in set(game.entrants) - {leaver}:
            if second := land_alone(war, name, game.place):
                announce(second, step)
            else:
                vp = halves(value(war.board, game.place))
                step.announce(f"{name} finds {game.place} empty, and takes it ({vp} VP).", war.rules.clauses.season)

    def join_fields(self, war: War) -> Sequence[FormField]:
        place = FormField("place", "Starts at", Kind.PLACE, hint="Blank: far from the rest", required=False)
        return side_field(war.teams), place

    def cannot_join(self, war: War, entrant: Newcomer, place: str | None) -> Refusal | None:
        if refusal := no_such_side(war.teams, entrant.side, "vogen/sides"):
            return refusal
        if place in war.owners:
            return Refusal(
                f"{place} is {war.owners[place]}'s, and a newcomer starts on free ground.", war.rules.clauses.season
            )
        if place:
            return war.being_fought_over(place)
        return (
            None if begin.free_ground(war) else Refusal("No ground is free. Set a territory's owner to nobody first.")
        )

    def join(self, war: War, entrant: Newcomer, place: str | None, step: Step) -> None:
        side, start = side_to_join(war.teams, entrant.side), place or begin.a_start(war)
        war.players[entrant.name] = Player(name=entrant.name, colour=entrant.colour, side=side)
        if war.phase is Phase.SET_UP and not place:
            war.shortlist.append(start)
            step.say(f"{entrant.name} fights for {side}, and {start} goes on the shortlist.", war.rules.clauses.season)
        else:
            war.owners[start] = entrant.name
            war.shortlist = [each for each in war.shortlist if each != start]
            step.announce(f"{entrant.name} fights for {side}, and starts at {start}.", war.rules.clauses.season)
        step.lines += begin.uneven_sides(war)

    def end(self, war: War, step: Step) -> None:
        scoring.call_a_stalemate(war, step)
