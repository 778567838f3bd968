"""Having bots try a rules file out, to find what reading it cannot show."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from warassist.board import Board
from warassist.dice import Rng
from warassist.engine.log import Step, Tone
from warassist.engine.referee import Referee, SeatCommand
from warassist.engine.rolls import DiceSource
from warassist.engine.seats import GM
from warassist.engine.words import counted
from warassist.errors import Refused
from warassist.mechanics.entrants import checked_entrants
from warassist.rules.club.bots.bot import keen_bot
from warassist.rules.club.file.book import ENDING, clause_id
from warassist.rules.club.file.fields import Path
from warassist.rules.club.file.lines import line_of
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.ruleset import ClubRuleSet
from warassist.rules.club.state import War

MAX_ROUNDS = 30
MAX_STEPS = 1_500
"""In each campaign."""
_MOST_TOLD = 10


@dataclass
class Trial:
    """What the bots found. A warning is no proof of a fault, since they play with no plan."""

    rounds: list[int] = field(default_factory=list)
    """How long each campaign was played for."""
    finished: int = 0
    warnings: list[str] = field(default_factory=list)


def try_out(rules: ClubRuleSet, rngs: Iterable[Rng], board: Board | None = None) -> Trial:
    """Play a campaign for each source of chance. Raises `BadInput` if none could begin on the board."""
    trial, seen, has_been_met = Trial(), set[str | None](), False
    document = rules.club.document
    for seed, rng in enumerate(rngs):
        war = _play(rules, board or rules.sample_map(), str(seed), rng, seen, trial.warnings)
        trial.rounds.append(war.round)
        trial.finished += bool(war.verdict)
        at, when = Position(war), document.ending.when
        has_been_met |= bool(when and any(when.value(at, at.of_player(name)) for name in war.in_play))
    trial.warnings = list(dict.fromkeys(trial.warnings))[:_MOST_TOLD]
    played = f"in {counted(len(trial.rounds), 'campaign')} of up to {counted(max(trial.rounds), 'round')}"
    unmet: list[tuple[Path, str]] = [
        ((section, name), f"the {noun} {name!r} {fault} {played}.")
        for section, noun, fault in (("orders", "order", "was never legal"), ("stages", "stage", "was never reached"))
        for name in getattr(document, section)
        if clause_id(section, name) not in seen
    ]
    if document.ending.when and not has_been_met:
        unmet.append((("ending", "when"), f"the ending “{document.ending.when}” was never reached {played}."))
    elif not trial.finished and (document.ending.after_rounds or 0) <= max(trial.rounds):
        unmet.append((("ending",), f"the ending was never reached {played}."))
    trial.warnings += (f"Line {line_of(rules.club.text, path)}: {text}" for path, text in unmet[:_MOST_TOLD])
    return trial


def _play(rules: ClubRuleSet, board: Board, seed: str, rng: Rng, seen: set[str | None], warnings: list[str]) -> War:
    """Play one campaign, adding the clauses of the orders on offer and of the log to `seen`."""
    step, referee = Step(DiceSource(seed)), Referee(rules)
    war = rules.begin(board, checked_entrants(rules, rules.demo.entrants), {}, step)
    for _ in range(MAX_STEPS):
        seen.update(line.clause for line in step.lines if line.clause != ENDING)
        warnings += (line.text for line in step.lines if line.tone is Tone.WARNING and line.clause)
        if war.verdict or war.round > MAX_ROUNDS or (war.paused and warnings):
            break
        prompts = referee.prompts(war)
        warnings += (line.text for prompt in prompts for line in prompt.notes if line.tone is Tone.WARNING)
        seen.update(clause_id("orders", each.given.get("name", "")) for prompt in prompts for each in prompt.actions)
        command = referee.read(keen_bot(prompts, partial(rules.scene, war), rng), war)
        try:
            referee.play_on(war, SeatCommand(GM, command), step := Step(DiceSource(seed)))
        except Refused as refusal:
            warnings.append(f"The bots were stuck in round {war.round}: {refusal}")
            break
    return war
