"""The GM's corrections to the map and the scores."""

from pydantic import Field

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlaceName, PlayerName, PlayerOrNobody, Reason
from warassist.engine.log import Step, Tone
from warassist.engine.words import signed
from warassist.rules.advanced.calculators.ledger import Posting
from warassist.rules.advanced.state import Phase, War
from warassist.rules.advanced.turn.scoring import eliminate_the_beaten

_QUIET_PHASES = Phase.ORDER, Phase.MOVES, Phase.REINFORCEMENTS


class _Correction(Command[War]):
    def note(self, step: Step, change: str, reason: str) -> None:
        step.say(f"The GM {change}. Reason: {reason}", "advanced/gm", Tone.GM)


def hand_over(war: War, place: str, owner: str) -> None:
    """The old owner's units there go to their nearest territory, and are lost if they have none."""
    loser = war.owners.pop(place, None)
    if owner:
        war.owners[place] = owner
    if loser and (land := war.holdings(loser)):
        for unit in war.players[loser].at(place):
            unit.place = min(land, key=lambda each: war.board.distance(place, each))


class SetOwner(_Correction):
    verb = "set-owner"
    place: PlaceName
    owner: PlayerOrNobody = ""
    reason: Reason

    def obstacle(self, war: War) -> Refusal | None:
        stranger = war.not_playing(self.owner) if self.owner else None
        return war.out_of_phase(*_QUIET_PHASES) or war.no_such_place(self.place) or stranger

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"gives {self.place} to {self.owner or 'nobody'}", self.reason)
        hand_over(war, self.place, self.owner)
        eliminate_the_beaten(war, step)


class PlayerCorrection(_Correction):
    player: PlayerName

    def obstacle(self, war: War) -> Refusal | None:
        return war.not_playing(self.player)


class AwardGP(PlayerCorrection):
    verb = "award-gp"
    gp: int = Field(ge=-1_000, le=1_000)
    reason: Reason

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"awards {self.player} {signed(self.gp)} GP", self.reason)
        war.players[self.player].awarded_gp += self.gp


class AwardPoints(PlayerCorrection):
    verb = "award-points"
    points: int = Field(ge=-10_000, le=10_000)
    reason: Reason

    def apply(self, war: War, step: Step) -> None:
        self.note(step, f"gives {self.player} {signed(self.points)} reinforcement points", self.reason)
        war.players[self.player].savings += self.points
        war.players[self.player].postings.append(Posting("From the GM", self.points, self.reason, "advanced/gm"))
