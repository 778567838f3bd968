"""Working through the queue of effects, and stopping those that would never end."""

from collections import Counter
from collections.abc import Iterable

from warassist.engine.log import Step, Tone
from warassist.engine.words import listed
from warassist.rules.club.battle.declaring import begin_battles, declare_clashes
from warassist.rules.club.effects.control import carry_out
from warassist.rules.club.effects.running import Running
from warassist.rules.club.effects.state import Answer, Frame, Job
from warassist.rules.club.file.checker import block_id
from warassist.rules.club.file.effects import Branch
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.formulas.values import FormulaError, TooMuchWork
from warassist.rules.club.state import War

MAX_CHAIN = 100
"""How many effects can follow one from another."""
MAX_EFFECTS = 10_000
"""In one step."""
MAX_LOGGED = 500_000
"""Characters that the effects of one step can add to the log."""
_LINES_KEPT = 30


class Runner:
    """Carries out the effects of one step."""

    def __init__(self, war: War, step: Step) -> None:
        self._war, self._step, self._first_line = war, step, len(step.lines)
        self._at = Position(war, strict=True)
        self._clauses: Counter[str] = Counter()
        self._effects_left, self._letters_left = MAX_EFFECTS, MAX_LOGGED

    def run(self) -> bool:
        """Carry out every job as far as it can go. Return false if that was too much, and they were all stopped."""
        war = self._war
        try:
            begin_battles(war, self._step)
            while not war.verdict and (job := next((each for each in war.jobs if not each.question), None)):
                self._at.sides = Position(war).sides
                while job.frames and not job.question and not war.verdict:
                    self._next_effect(job)
                if not job.frames:
                    war.jobs = [each for each in war.jobs if each is not job]
                    declare_clashes(war, self._step, job)
                    begin_battles(war, self._step)
        except TooMuchWork:
            self._stop_everything()
            return False
        return True

    def _next_effect(self, job: Job) -> None:
        frame = job.frames[-1]
        block = self._war.club.blocks[frame.block]
        if frame.at >= len(block.effects):
            job.frames.pop()
            return
        self._clauses[block.clause] += 1
        self._effects_left -= 1
        if self._effects_left < 0:
            raise TooMuchWork
        if frame.depth > MAX_CHAIN:
            self._stop_the_chain(job)
            return
        effect, path = block.effects[frame.at], block_id(frame.block, frame.at)
        run = Running(self._war, self._step, self._at, job, path, frame.names, block.clause, frame.picked)
        frame.at, frame.picked = frame.at + 1, []
        self._at.forget()
        lines = len(self._step.lines)
        self._at.roll = run.roll
        try:
            if run.picked or not effect.condition or run.value(effect.condition):
                carry_out(effect, run)
            elif isinstance(effect, Branch):
                run.then("else")
        except TooMuchWork:
            raise
        except FormulaError as error:
            run.say(f"An effect of “{run.title}” is skipped, since {error}.", Tone.WARNING)
        self._letters_left -= sum(len(line.text) for line in self._step.lines[lines:])
        if self._letters_left < 0:
            raise TooMuchWork
        _push(job, run.later, frame.depth + 1)
        if (question := job.question) and question.player and len(question.answers) == 1:
            take_answer(self._war, job, question.answers[0])

    def _stop_the_chain(self, job: Job) -> None:
        blocks = self._war.club.blocks
        chain = Counter(blocks[frame.block].clause for frame in job.frames if frame.at)
        job.frames = [frame for frame in job.frames if not frame.depth]
        looping = [clause for clause, count in chain.most_common() if count > MAX_CHAIN // 10] or list(chain)
        self._warn(looping, "keep setting each other off", "the rest of that chain is dropped")

    def _stop_everything(self) -> None:
        war = self._war
        war.jobs, war.paused = [job for job in war.jobs if job.question], True
        war.battles = [battle for battle in war.battles if battle.status != "declared"]
        begin_battles(war, self._step)
        del self._step.lines[self._first_line + _LINES_KEPT :]
        busiest = [clause for clause, count in self._clauses.most_common() if 10 * count >= self._clauses.total()]
        self._warn(busiest or list(self._clauses), "are too much for one step", "the rest are dropped")

    def _warn(self, clauses: list[str], fault: str, outcome: str) -> None:
        titles = listed(f"“{self._war.club.book.clauses[clause].title}”" for clause in clauses[:6])
        text = f"The effects of {titles} {fault}, so {outcome}. The GM can undo this step, and change the rules."
        self._step.say(text, clauses[0], Tone.WARNING)


def _push(job: Job, frames: Iterable[Frame], depth: int) -> None:
    for frame in reversed(list(frames)):
        frame.depth = depth
        job.frames.append(frame)


def take_answer(war: War, job: Job, answer: Answer) -> None:
    """Let a job go on from the answer to its question."""
    question, frame = job.question, job.frames[-1]
    assert question
    job.question, names = None, frame.names
    if question.picks and answer.pick is not None:
        names = Position(war).about(names, question.picks, answer.pick, *question.called)
        if question.picked is not None:
            frame.at, frame.picked = frame.at - 1, [*question.picked, answer.pick]
    if answer.block:
        _push(job, [Frame(block=answer.block, names=names)], frame.depth + 1)
