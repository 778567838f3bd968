"""The GM's own commands."""

from pydantic import Field

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import Name, PlaceName, PlayerName, PlayerOrNobody, Reason
from warassist.engine.log import Step, Tone
from warassist.engine.words import halves
from warassist.rules.vogen.battle.missions import MISSIONS, Mission
from warassist.rules.vogen.battle.preparation import GameCommand, settle_roles
from warassist.rules.vogen.setup.begin import name_the_gm
from warassist.rules.vogen.state import War
from warassist.rules.vogen.turn.sealing import gm_must_stand


def _note(step: Step, change: str, reason: str) -> None:
    step.say(f"The GM {change}. Reason: {reason}", "vogen/gm", Tone.GM)


class SetOwner(Command[War]):
    """With no `owner`, nobody holds it. Land brings back a player who was knocked out, and costs no pins with it."""

    verb = "set-owner"
    place: PlaceName
    owner: PlayerOrNobody = ""
    reason: Reason

    def obstacle(self, war: War) -> Refusal | None:
        if (name := war.find_player(self.owner)) in war.left:
            return Refusal(f"{name} has left the campaign.", "vogen/season")
        stranger = war.no_such_player(self.owner) if self.owner else None
        return war.no_such_place(self.place) or stranger or war.being_fought_over(self.place)

    def apply(self, war: War, step: Step) -> None:
        owner = war.find_player(self.owner)
        _note(step, f"gives {self.place} to {owner or 'nobody'}", self.reason)
        war.owners.pop(self.place, None)
        war.shortlist = [place for place in war.shortlist if place != self.place]
        if owner:
            war.owners[self.place] = owner
            if war.players[owner].out:
                war.players[owner].out = False
                step.announce(f"{owner} is back in the campaign.", "vogen/gm")


class AwardVP(Command[War]):
    verb = "award-vp"
    who: PlayerName
    vp: float = Field(ge=-1_000, le=1_000, multiple_of=0.5)
    reason: Reason

    def obstacle(self, war: War) -> Refusal | None:
        return war.not_playing(self.who)

    def apply(self, war: War, step: Step) -> None:
        player = war.players[str(war.find_player(self.who))]
        _note(step, f"awards {player.name} {'+' * (self.vp > 0)}{halves(self.vp)} VP", self.reason)
        player.awarded += self.vp


class SetMission(GameCommand):
    """The mission need not be on the list."""

    verb = "set-mission"
    mission: Name
    reason: Reason

    def apply(self, war: War, step: Step) -> None:
        game, mission = self.of(war), MISSIONS.find(war, self.mission) or Mission(name=self.mission)
        _note(step, f"makes the mission at {game.place} {mission.marked(mission.name)}", self.reason)
        game.mission = mission.model_copy()
        settle_roles(war, game, step)


class GMPlays(Command[War]):
    """With no `who`, the GM plays no army."""

    verb = "gm-plays"
    who: PlayerOrNobody = ""

    def obstacle(self, war: War) -> Refusal | None:
        return war.not_playing(self.who) if self.who else None

    def objection(self, war: War) -> Refusal | None:
        return gm_must_stand(war, war.gm_plays) if war.gm_plays else None

    def apply(self, war: War, step: Step) -> None:
        name_the_gm(war, step, self.who)
