"""Leavers, newcomers and an early end."""

from collections.abc import Sequence

from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.engine.prompts import FormField
from warassist.mechanics import sides
from warassist.mechanics.season import Season
from warassist.mechanics.sides import SidedEntrant
from warassist.rules.club.effects.pieces import remove_player
from warassist.rules.club.file.book import SEASON
from warassist.rules.club.setup.begin import add_lone_player, free_home, opening, settle_in
from warassist.rules.club.state import War
from warassist.rules.club.turn.command_fields import not_in_play
from warassist.rules.club.turn.flow import grant_budget
from warassist.rules.club.turn.scoring import end_campaign


class ClubSeason(Season[War]):
    entrant = SidedEntrant

    def leave(self, war: War, player: str, step: Step, /) -> None:
        remove_player(war, step, player)

    def join_fields(self, war: War, /) -> Sequence[FormField]:
        side = [sides.side_field(war)] if war.document.sides else []
        return [*side, *(super().join_fields(war) if war.document.homes == "each player" else ())]

    def cannot_join(self, war: War, entrant: SidedEntrant, place: str | None, /) -> Refusal | None:
        if entrant.side and not war.document.sides:
            return Refusal("These rules have no sides.", SEASON)
        if refusal := war.no_such_side(entrant.side, SEASON) or not_in_play(war, place):
            return refusal
        if place in war.owners:
            return Refusal(f"{place} is {war.owners[place]}'s already.", SEASON)
        if war.document.homes == "each player" and not free_home(war):
            return Refusal("No free place is left to start from.", SEASON)
        return None

    def join(self, war: War, entrant: SidedEntrant, place: str | None, step: Step, /) -> None:
        name, homes = entrant.name, war.document.homes
        if war.document.sides:
            sides.join_a_side(war, entrant)
        else:
            add_lone_player(war, entrant)
        shared = next(filter(None, map(war.homes.get, war.allies(name))), None) if homes == "each side" else None
        if home := place or shared or (free_home(war) if homes != "none" else None):
            war.homes[name] = home
            if home != shared:
                war.set_owner(home, name)
        settle_in(war, step, name)
        if war.ordering == "free":
            grant_budget(war, step, name)
        war.add_job(f"start of {name}", [opening(war, name)])

    def end(self, war: War, step: Step, /) -> None:
        end_campaign(war, step, by_rule=False)
