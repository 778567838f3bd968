"""The end of a round, of a stage, and of the campaign."""

from warassist.engine.commands import Command, Refusal
from warassist.engine.log import Step
from warassist.engine.words import listed
from warassist.mechanics.scores import wins_the_campaign
from warassist.rules.culdor.house_rules import BetweenStages
from warassist.rules.culdor.setup.begin import lay_map
from warassist.rules.culdor.state import Phase, War
from warassist.rules.culdor.turn.capture import consequences, end_campaign
from warassist.rules.culdor.turn.outposts import advance_builds
from warassist.rules.culdor.turn.scoring import leaders, standings


class EndRound(Command[War]):
    verb = "end-round"

    def obstacle(self, war: War) -> Refusal | None:
        if war.phase is Phase.ROUND_END and war.battles:
            return Refusal(f"The battle at {war.battles[0].place} needs a result or a ruling first.", "culdor/unplayed")
        return war.out_of_phase(Phase.ROUND_END, "end the round")

    def apply(self, war: War, step: Step) -> None:
        tally = ", ".join(f"{row.player} {row.total}" for row in standings(war) if not row.out)
        step.say(f"Round {war.round} ends: {tally}.", "culdor/round")
        with consequences(war, step):
            advance_builds(war, step)
        war.phase, war.ended_turns = Phase.INITIATIVE, []
        names, points = leaders(war)
        if points < war.target:
            step.say(f"Nobody has the {war.target} VP that win Stage {war.stage}.", "culdor/stages")
        elif len(names) > 1:
            step.announce(f"{listed(names)} are level on {points} VP, so another round is played.", "culdor/stage-ties")
        else:
            war.stage_winners.append(names[0])
            war.phase = Phase.STAGE_END
            step.announce(f"{names[0]} wins Stage {war.stage} with {points} VP.", "culdor/stages")
            if war.stage == war.house_rules.stages:
                _declare_the_stage_winner(war, step)


def _declare_the_stage_winner(war: War, step: Step) -> None:
    winner = war.stage_winners[-1]
    text = f"{winner} wins the campaign, as the winner of its last stage."
    end_campaign(war, step, [winner], text, "culdor/campaign-winner")


def _a_stage_decides(war: War) -> bool:
    """Return whether stopping now gives the campaign to the last stage's winner.

    That holds at the end of a stage and, since a reset wipes the standings, until play resumes after one.
    """
    if not war.stage_winners or war.fallen or war.players[war.stage_winners[-1]].out:
        return False
    return war.phase is Phase.STAGE_END or war.round == war.laid_in


def winners_if_stopped(war: War) -> list[str]:
    return war.stage_winners[-1:] if _a_stage_decides(war) else leaders(war)[0]


class NextStage(Command[War]):
    verb = "next-stage"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_phase(Phase.STAGE_END, "begin a stage")

    def apply(self, war: War, step: Step) -> None:
        war.stage += 1
        war.phase = Phase.INITIATIVE
        step.announce(f"Stage {war.stage} begins, with a target of {war.target} VP.", "culdor/stages")
        if heroes := war.house_rules.heroes_per_stage:
            more = "another hero" if heroes == 1 else f"{heroes} more heroes"
            step.say(f"Each player may name {more}.", "culdor/new-heroes")
        if war.house_rules.between_stages is BetweenStages.RESET:
            step.say("The map and VP are reset. Characters carry on.", "culdor/between-stages")
            lay_map(war, step)


class PlayOn(Command[War]):
    verb = "play-on"

    def obstacle(self, war: War) -> Refusal | None:
        return None if war.fallen else Refusal("No HQ has just fallen.", "culdor/hq-falls")

    def apply(self, war: War, step: Step) -> None:
        step.say(f"The others agree to play on without {war.fallen}.", "culdor/hq-falls")
        war.fallen = None


def end_early(war: War, step: Step) -> None:
    """End the campaign at the GM's word, in favour of `winners_if_stopped`."""
    if _a_stage_decides(war):
        _declare_the_stage_winner(war, step)
        return
    names, points = leaders(war)
    text = f"{wins_the_campaign(names)}, leading on {points} VP."
    clause = "culdor/fallen-land" if war.fallen else "culdor/early-end"
    end_campaign(war, step, names, text, clause, by_rule=False)
