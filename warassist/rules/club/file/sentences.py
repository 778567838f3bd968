"""A rules file's data written out in plain sentences, to follow the club's own words in each clause."""

from collections.abc import Iterator, Mapping, Sequence
from functools import singledispatch

from warassist.engine.words import counted, halves, listed, sentence
from warassist.rules.club.file import effects as fx
from warassist.rules.club.file import pieces, play
from warassist.rules.club.file.fields import Table
from warassist.rules.club.formulas.formula import Formula

_CURRENT = {"the_place": "the place", "the_token": "the token", "the_player": "the player"}
_WHEN = {
    "when_taken": "When it is taken",
    "when_changed": "When it changes",
    "when_moved": "When it moves",
    "once": "First",
    "each_player": "For each player",
    "once_at_start": "At the start",
    "at_start": "At the start, for each player",
    "at_end": "At the end, for each player",
    "once_at_end": "At the end",
    "do": "What happens",
    "unopposed": "If nobody defends",
    "before": "Before the game",
    "each_before": "Before the game, for each player",
    "attacker_wins": "If the attacker wins",
    "defender_wins": "If the defender wins",
    "win": "For the winner",
    "draw": "After a draw",
    "each_after": "Afterwards, for each player",
}
_ORDERS = {
    "in turn": "Players give their orders in turn.",
    "sealed": "Players seal their orders, and the GM reveals them together.",
    "free": "Anyone gives an order at any time, until the GM moves on.",
    "none": "No orders are given.",
}


def written_out(table: Table) -> str:
    """Return what one of the file's tables lays down, in sentences."""
    lists = ((when, getattr(table, key, None)) for key, when in _WHEN.items())
    return " ".join([*_facts(table), *(f"{when}: {in_words(effects)}." for when, effects in lists if effects)])


def in_words(effects: Sequence[fx.Effect]) -> str:
    guarded = (f"if {each.condition}, {_effect(each)}" if each.condition else _effect(each) for each in effects)
    return "; ".join(guarded) or "nothing"


def _said(formula: Formula) -> str:
    return _CURRENT.get(formula.text, formula.text)


def _with(word: str, formula: Formula | None) -> str:
    return f" {word} {_said(formula)}" if formula and formula.text not in _CURRENT else ""


def _either(effect: fx.Test | fx.Choose | fx.AskGM | fx.Branch) -> str:
    return f"({in_words(effect.then)})" + f", or else ({in_words(effect.otherwise)})" * bool(effect.otherwise)


def _effect(effect: fx.Effect) -> str:
    match effect:
        case fx.Give():
            lasting = f" for {effect.rounds} round{'s' * (effect.rounds.text != '1')}" if effect.rounds else ""
            return f"add {effect.amount} to {effect.give}{_with('for', effect.to)}{_with('at', effect.at)}{lasting}"
        case fx.Set():
            return f"set {effect.set}{_with('for', effect.of)}{_with('at', effect.at)} to {effect.to}"
        case fx.Take():
            return (
                f"give {_said(effect.take)} to {effect.by}" if _with("by", effect.by) else f"take {_said(effect.take)}"
            )
        case fx.SetKind():
            return f"make {_said(effect.at)} {effect.set_kind}"
        case fx.NewPlace():
            return f"bring in a new place ({in_words(effect.new_place)})"
        case fx.MoveToken():
            return f"move {_said(effect.move_token)} to {_said(effect.to)}"
        case fx.StartBattle():
            return f"fight a battle ({effect.battle}){_with('against', effect.against)}{_with('at', effect.at)}"
        case fx.Say():
            return f"“{effect.say}”"
        case fx.RollOn():
            return f"roll on the {effect.roll} table" + f", adding {effect.plus}" * (effect.plus.text != "0")
        case fx.Test():
            return f"roll {effect.test}, and on {effect.need} or more {_either(effect)}"
        case fx.Choose():
            return f"choose from {effect.choose} {_either(effect)}"
        case fx.Offer():
            return f"choose {listed((f'{each.label} ({in_words(each.do)})' for each in effect.offer), 'or')}"
        case fx.AskGM():
            return f"ask the GM, “{effect.ask_gm}”" + f" {_either(effect)}" * bool(effect.then or effect.otherwise)
        case fx.ForEach():
            return f"for each of {effect.for_each} ({in_words(effect.do)})"
        case fx.Repeat():
            return f"{effect.repeat} times ({in_words(effect.do)})"
        case fx.Branch():
            return _either(effect)
    verb = next(name for name, kind in fx.EFFECTS.items() if isinstance(effect, kind))
    subject = str(getattr(effect, verb))
    return f"{verb.replace('_', ' ')} {_CURRENT.get(subject, subject)}{_with('at', getattr(effect, 'at', None))}"


def _given(sentences: Mapping[str, object]) -> Iterator[str]:
    """Yield each sentence whose value the file gives, with that value in place of `{}`."""
    return (words.format(value) for words, value in sentences.items() if value not in (None, "", (), False))


@singledispatch
def _facts(table: Table) -> Iterator[str]:
    yield from ()


@_facts.register
def _(counter: pieces.Counter) -> Iterator[str]:
    whose = "The campaign" if counter.on == "campaign" else f"Each {counter.on.replace(' in ', ' in each ')}"
    yield f"{whose} starts with {halves(counter.start)}{', afresh in each round' * counter.resets}."
    for word, limit in ("below", counter.min), ("above", counter.max):
        if limit is not None:
            yield f"It never goes {word} {halves(limit)}."


@_facts.register
def _(structure: pieces.Structure) -> Iterator[str]:
    yield f"A place can have {structure.most_per_place}."
    yield from _given(
        {"A player can have {}.": structure.most_per_player, "It is razed when taken.": structure.razed_when_taken}
    )


@_facts.register
def _(token: pieces.TokenKind) -> Iterator[str]:
    yield from _given(
        {
            "Each player starts with {}.": token.start,
            "A player can have {}.": token.most_per_player,
            "Meeting an enemy token starts a battle ({}).": token.clash,
        }
    )


@_facts.register
def _(table: pieces.DiceTable) -> Iterator[str]:
    yield f"Roll {table.dice.upper()}."
    for row in table.rows:
        said = " ".join(filter(None, [row.text.text, f"({in_words(row.do)})" * bool(row.do)])) or "nothing"
        yield f"{row.rolls}: {said.rstrip('.')}."


@_facts.register
def _(phase: play.Phase) -> Iterator[str]:
    yield from _given({"It is played if {}.": phase.condition})
    yield _ORDERS[phase.orders]
    yield from _given({"Allies see each other's sealed orders.": phase.allies_see})
    if phase.orders in ("in turn", "sealed"):
        ranking = f", by {', then '.join(map(str, phase.rank_by))}" * (phase.turn_order == "ranked")
        yield f"The turn order is {phase.turn_order}{ranking}. Orders for each player: {phase.budget or 1}."


@_facts.register
def _(stage: play.Stage) -> Iterator[str]:
    yield "It begins at once." if stage.when.text == "true" else f"It begins once {stage.when}."


@_facts.register
def _(order: play.Order) -> Iterator[str]:
    yield from _given(
        {
            "Phase: {}.": order.phase and listed(order.phase, "or"),
            "Only if {}.": order.condition,
            "It is given to a token ({}).": order.token,
            "Target: {}.": order.target and order.target.text.replace("true", "any place"),
            "From: {}.": order.origin,
            "Opponent: {}.": order.opponent and order.opponent.text.replace("true", "anyone"),
            "It costs {}.": listed(f"{each} {name}" for name, each in order.cost.items()) if order.cost else None,
            "At most {} a round.": order.limit,
            "It starts a battle ({}).": order.battle,
        }
    )


@_facts.register
def _(battle: play.BattleKind) -> Iterator[str]:
    yield from _given(
        {
            "Army size in points: {}.": battle.size,
            "A victory is {}.": battle.grades and listed(battle.grades, "or"),
            "All who attack one defender fight as a team.": battle.gang_up,
            "Where no player defends, {} do.": battle.garrison,
        }
    )


@_facts.register
def _(words: play.BriefingText) -> Iterator[str]:
    yield from _given({"It applies if {}.": words.condition})


@_facts.register
def _(part: play.ScorePart) -> Iterator[str]:
    yield f"Points: {part.points}."


@_facts.register
def _(title: play.Title) -> Iterator[str]:
    yield f"It goes to whoever has the most {title.most}{_with('where', title.condition)}."


@_facts.register
def _(ending: play.Ending) -> Iterator[str]:
    ends = {
        "after {}": ending.after_rounds and counted(ending.after_rounds, "round"),
        "when a player has {}": ending.when,
        "when the GM says so": ending.is_up_to_the_gm,
        "when only one side is left": True,
    }
    yield f"The campaign ends {listed(_given(ends), 'or')}."
    yield sentence(f"the most {ending.most} wins." if ending.most else "the highest score wins.")
    yield from _given({"A tie goes to the most {}.": ", then ".join(map(str, ending.tie_break))})
