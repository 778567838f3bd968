"""The effects that decide what happens next: dice, conditions, loops and questions."""

from functools import partial
from typing import Any

from warassist.engine.log import Tone
from warassist.engine.words import sentence
from warassist.rules.club.effects.changes import carry_out as carry_out
from warassist.rules.club.effects.running import Running
from warassist.rules.club.effects.state import Answer, Question
from warassist.rules.club.file import effects as fx
from warassist.rules.club.file.book import clause_id
from warassist.rules.club.file.checker import block_id
from warassist.rules.club.formulas.formula import aside
from warassist.rules.club.formulas.values import PLACE, Type, in_figures

DECLINE = "none"
_WORK_OF_A_FRAME = 20


@carry_out.register
def _say(effect: fx.Say, run: Running) -> None:
    run.say(text := effect.say.filled(run.at, run.names), Tone.NEWS)
    run.brief(run.title, text, run.clause)


@carry_out.register
def _roll_on(effect: fx.RollOn, run: Running) -> None:
    roll_on(run, effect.roll, *effect.plus.worked(run.at, run.names))


def roll_on(run: Running, name: str, plus: float, working: str = "") -> None:
    """Roll on one of the file's tables, and go on to what its row says."""
    table, clause = run.war.document.tables[name], clause_id("tables", name)
    run.at.roll = partial(run.roll, title=(title := table.called(name)))
    total = (rolled := run.value(table.roll)) + plus
    index, names = table.row_for(total), {**run.handed_on(), "roll": total}
    text, place = table.rows[index].text.filled(run.at, names), run.names.get(PLACE)
    whose = f" for {run.player}" * bool(run.player) + f" at {place}" * bool(place)
    how = aside(f"{rolled} + {working or in_figures(plus)}" if plus else "")
    run.say(f"{title}{whose}: {in_figures(total)}{how}. {text}".strip(), Tone.NEWS, clause=clause)
    if text:
        run.brief(title, text, clause)
    run.set_off(block_id("tables", name, "rows", index, "do"), names)


@carry_out.register
def _test(effect: fx.Test, run: Running) -> None:
    need, why = effect.need.worked(run.at, run.names)
    total, working = effect.test.worked(run.at, run.names)
    rolled = f"{run.player or 'The GM'} rolls {in_figures(total)}{aside(working)}"
    run.say(f"{rolled}, needing {in_figures(need)}{aside(why)}: {'a pass' if total >= need else 'a failure'}.")
    run.then("then" if total >= need else "else", {**run.names, "roll": total})


@carry_out.register
def _branch(effect: fx.Branch, run: Running) -> None:
    run.then("then")


@carry_out.register
def _for_each(effect: fx.ForEach, run: Running) -> None:
    items = run.items(effect.for_each)
    run.at.charge(_WORK_OF_A_FRAME * len(items))
    for item in items:
        run.then("do", run.at.about(run.names, effect.for_each.type.item, item, "it", *filter(None, [effect.call])))


@carry_out.register
def _repeat(effect: fx.Repeat, run: Running) -> None:
    times = max(0, int(run.value(effect.repeat)))
    run.at.charge(_WORK_OF_A_FRAME * times)
    for _ in range(times):
        run.then("do")


@carry_out.register
def _run_routine(effect: fx.RunRoutine, run: Running) -> None:
    run.set_off(block_id("routines", effect.run, "do"), run.handed_on())


@carry_out.register
def _choose(effect: fx.Choose, run: Running) -> None:
    kind, times = effect.choose.type.item, run.value(effect.times)
    items = [each for each in dict.fromkeys(run.items(effect.choose)) if each not in run.picked]
    if not items or times < 1:
        if not run.picked:
            run.then("else")
        return

    def answer(item: Any) -> Answer:
        label = run.war.describe(item) if kind is Type.PLACE else run.at.show(item, kind)
        return Answer(value=str(item), label=label, block=block_id(run.path, "then"), pick=item)

    answers = list(map(answer, items))
    if effect.optional:
        spare = DECLINE if all(each.value.casefold() != DECLINE for each in answers) else "-"
        answers.append(Answer(value=spare, label="None", block="" if run.picked else block_id(run.path, "else")))
    question = _ask(run, effect, answers, f"choose {kind}")
    question.picks, question.called = kind, ["it", *filter(None, [effect.call])]
    question.picked = run.picked if len(run.picked) + 2 <= times else None


@carry_out.register
def _offer(effect: fx.Offer, run: Running) -> None:
    answers = [
        Answer(value=str(index + 1), label=option.label, block=block_id(run.path, "offer", index, "do"))
        for index, option in enumerate(effect.offer)
        if not option.condition or run.value(option.condition)
    ]
    if answers:
        _ask(run, effect, answers, "choose an option")


def _ask(run: Running, effect: fx.Choose | fx.Offer, answers: list[Answer], usual: str) -> Question:
    text = effect.ask.filled(run.at, run.names) if effect.ask else f"{run.title}: {usual}."
    player = run.value(effect.by) if effect.by else run.player
    question = Question(
        id=run.counted("question"), player=player, text=sentence(text), clause=run.clause, answers=answers
    )
    run.job.question = question
    return question


@carry_out.register
def _ask_gm(effect: fx.AskGM, run: Running) -> None:
    words = {"yes": "then", "no": "else"} if effect.then or effect.otherwise else {"done": "then"}
    answers = [Answer(value=word, label=word.title(), block=block_id(run.path, key)) for word, key in words.items()]
    text = effect.ask_gm.filled(run.at, run.names)
    run.say(f"For the GM: {text}", Tone.GM)
    run.job.question = Question(id=run.counted("question"), player=None, text=text, clause=run.clause, answers=answers)
