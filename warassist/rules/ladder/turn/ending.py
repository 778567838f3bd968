"""The end of the season."""

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlayerOrNobody
from warassist.engine.log import Step
from warassist.engine.state import Verdict
from warassist.engine.words import counted, listed
from warassist.rules.ladder.battle.settling import void
from warassist.rules.ladder.calculators.dates import spoken
from warassist.rules.ladder.state import War
from warassist.rules.ladder.turn.scoring import leaders


def declare(war: War, step: Step, winners: list[str], how: str, *, by_rule: bool = True) -> None:
    for hex, game in sorted(war.games.items()):
        step.say(f"The battle for {hex} was not played, and is void.", "ladder/last-day")
        void(war, step, game)
    war.tokens = {}
    text = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share'} the campaign, {how}."
    war.verdict = Verdict(winners=tuple(winners), text=text, clause="ladder/winner", by_rule=by_rule)
    step.announce(text, "ladder/winner")


def on_hexes(war: War, step: Step, *, by_rule: bool, play_off: str = "") -> None:
    level = leaders(war)
    hexes = counted(len(war.holdings(level[0])), "hex")
    if play_off:
        declare(war, step, [play_off], f"with {hexes} and a play-off", by_rule=by_rule)
    else:
        declare(war, step, level, f"with {hexes} each" if len(level) > 1 else f"with {hexes}", by_rule=by_rule)


class Close(Command[War]):
    """`play_off` names the winner of a play-off between leaders who are level."""

    verb = "close"
    play_off: PlayerOrNobody = ""

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := war.not_open():
            return refusal
        if self.play_off and (len(level := leaders(war)) == 1 or self.play_off not in level):
            return Refusal(
                f"A play-off is between leaders who are level. In the lead: {listed(level)}.", "ladder/last-day"
            )
        return None

    def objection(self, war: War) -> Refusal | None:
        season = war.season
        if season.today < season.last_day:
            return Refusal(
                f"The season runs to {spoken(season.last_day)}, and the calendar says {spoken(season.today)}.",
                "ladder/last-day",
            )
        return None

    def apply(self, war: War, step: Step) -> None:
        step.say("The GM closes the season.", "ladder/last-day")
        on_hexes(war, step, by_rule=self.objection(war) is None, play_off=self.play_off)
