"""Culdor's strikes, nuke and heroes, as abilities at a table. None of it needs a campaign."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, takewhile
from typing import Any

from warassist.engine.prompts import FormField, Kind, choose
from warassist.engine.words import percent
from warassist.errors import BadInput
from warassist.mechanics.table.abilities import AIM, Ability, Attack, Test
from warassist.mechanics.table.state import Table
from warassist.mechanics.table.tabletop import Setting
from warassist.mechanics.targets import NO_SAVE, Target
from warassist.mechanics.volleys import Volley
from warassist.rules.culdor.calculators import nuke
from warassist.rules.culdor.calculators.experience import MAX_BATTLE_ROUNDS, Deed, battle_xp
from warassist.rules.culdor.calculators.nuke import CHOICE_TURN, FIRST_ROLL_TURN, Band, Trigger
from warassist.rules.culdor.calculators.strikes import Strike, volley

STRIKES, HEROES = "Strikes", "Heroes"
"""Sections of the table's screen."""
MARKER, BLAST, FALLOUT, SLAIN = "marker", "blast", "fallout", "slain"
"""Kinds of ability. The others are each `Strike`, `Trigger` and `Deed`."""

_EXEMPT, _NEAR = "exempt", "near"
_FALLS_DUE = Strike.DEVASTATING, Strike.SUSTAINED, Strike.AIRSTRIP, Strike.ARSENAL
_SAVE = choose("save", "Save, where none is known", {NO_SAVE: "None", **{n: f"{n}+" for n in range(2, NO_SAVE)}})
_CODEX_STRIKE = (
    choose("hits_on", "Your codex's strike hits on", {1: "Always", **{n: f"{n}+" for n in range(2, 7)}}, 4),
    FormField("damage", "For this many mortal wounds", Kind.TEXT, default="D3"),
)
_TOWERS = choose("towers", "Comm Towers", {0: "None", 1: "One", 2: "Two or more"})


def strike_in(round: int, side: str, strike: Strike) -> Ability:
    """Return a strike as it is entered in a round, without its attack."""
    title, text, clause = strike.profile
    for_round = round if strike.repeats else None
    return Ability(kind=strike, side=side, title=title, text=text, clause=clause, round=for_round)


def strike_abilities(table: Table, side: str, strikes: Sequence[Strike], towers: int | None) -> Iterator[Ability]:
    """Yield a side's strikes. With `towers` None there is no campaign: the player picks them, and none falls due."""
    for strike in strikes:
        attack = _attack(table, side, strike, towers)
        if strike in _FALLS_DUE and towers is not None:
            text = f"Each enemy unit: D3 mortal wounds on a {5 if strike is Strike.SUSTAINED else 4}+."
            for round in range(1, table.round + 1) if strike.repeats else [1]:
                yield replace(strike_in(round, side, strike), text=text, attack=attack, due_in=round)
        else:
            yield replace(strike_in(table.round, side, strike), section=STRIKES, button=strike.title(), attack=attack)


def _attack(table: Table, side: str, strike: Strike, towers: int | None) -> Attack:
    shots = partial(_strike_volley, strike, towers)
    if strike in (Strike.ARTILLERY, Strike.ORBITAL):
        options = (*_CODEX_STRIKE, *[_TOWERS] * (towers is None)) if strike is Strike.ORBITAL else ()
        marks = {AIM: "Aim", _NEAR: 'In 6"' if strike is Strike.ARTILLERY else "Also hit"}
        return Attack(shots, marks, options=options, hits_both_armies=True)
    lacks_save = strike is Strike.NAVAL and any(u.side != side and not u.profile.save for u in table.units)
    return Attack(shots, {_EXEMPT: "Exempt"}, options=(_SAVE,) * lacks_save)


def _strike_volley(
    strike: Strike, towers: int | None, targets: Sequence[Target], marks: Mapping[str, str], options: Mapping[str, Any]
) -> Volley:
    if strike in (Strike.ARTILLERY, Strike.ORBITAL):
        struck = sorted((each for each in targets if each.name in marks), key=lambda each: marks[each.name] != AIM)
    else:
        struck = [each for each in targets if each.name not in marks]
    if strike is not Strike.ORBITAL:
        return volley(strike, struck, save=_whole_number(options, "save", NO_SAVE))
    held = _whole_number(options, "towers", 0) if towers is None else towers
    return volley(strike, struck, towers=held, hits_on=_whole_number(options, "hits_on", 4), damage=options["damage"])


def _whole_number(options: Mapping[str, Any], name: str, default: int) -> int:
    if not (text := str(options.get(name, default))).isdecimal():
        raise BadInput(f"{name} must be a whole number, not {text!r}.")
    return int(text)


_BLAST = Attack(
    lambda targets, marks, options: nuke.blast(targets, {name: Band(mark) for name, mark in marks.items()}),
    {Band.INNER: 'In 12"', Band.MIDDLE: 'In 24"'},
    unmarked='more than 24" away',
    hits_both_armies=True,
)
_FALLOUT = Attack(lambda targets, marks, options: nuke.fallout(targets), hits_both_armies=True)
_BANDS = '4D6 mortal wounds within 12", 2D6 within 24" and D6 beyond, to both armies.'


def nuke_marker(side: str) -> Ability:
    chance = percent(nuke.chance_gone_off_by(CHOICE_TURN - 1))
    return Ability(
        kind=MARKER,
        side=side,
        title="Place the nuke",
        text=f"{_BANDS} From round {CHOICE_TURN} you choose. The chance that it goes off sooner is {chance}.",
        clause="culdor/nuke",
        section=STRIKES,
        button="Nuke",
        outcome="the marker is on the table.",
        price="This spends the army's one nuke, even if it never goes off.",
        foresees=_BLAST,
    )


def nuke_abilities(table: Table, side: str) -> Iterator[Ability]:
    """Yield the nuke's marker, and once that is placed its countdown, its blast and each later round's fallout."""
    yield nuke_marker(side)
    for made in table.entries_of(side, *Trigger):
        yield _countdown(side, made.round, made.follows)[Trigger(made.kind)]
    for trigger, ability in next_in_countdown(table, side).items():
        if (ability.round or 0) <= table.round and (trigger is Trigger.ROLL or (ability.round or 0) >= CHOICE_TURN):
            yield ability
    yield from takewhile(lambda each: (each.round or 0) <= table.round, _aftermath(table, side))


def next_in_countdown(table: Table, side: str) -> dict[Trigger, Ability]:
    """Return each way to play the next turn of a side's countdown. There is none unless a nuke is counting down."""
    marker, made = table.entries_of(side, MARKER), table.entries_of(side, *Trigger)
    if not marker or any(each.passed for each in made):
        return {}
    return _countdown(side, FIRST_ROLL_TURN + len(made), [*marker, *made][-1].id)


def next_nuke_damage(table: Table, side: str) -> Ability | None:
    """Return the blast, or else the first fallout that has not been entered, if a side's nuke has gone off."""
    return next((each for each in _aftermath(table, side) if not table.use_of(each)), None)


def _countdown(side: str, round: int, follows: int | None) -> dict[Trigger, Ability]:
    needs = nuke.detonates_on(round)
    step = partial(Ability, side=side, round=round, subject="nuke", clause="culdor/nuke-countdown", follows=follows)
    roll = Test(needs, "The nuke goes off.", "Nothing yet.")
    return {
        Trigger.ROLL: step(kind=Trigger.ROLL, title="Nuke", text=f"It goes off on a {needs}+.", test=roll),
        Trigger.DETONATE: step(
            kind=Trigger.DETONATE,
            title="Detonate the nuke",
            text=_BANDS,
            button="Detonate",
            outcome="the nuke is detonated.",
            foresees=_BLAST,
        ),
        Trigger.CALL_OFF: step(
            kind=Trigger.CALL_OFF,
            title="Call off the nuke",
            button="Call it off",
            outcome="the nuke is called off.",
            price="It will never go off, and it stays spent.",
        ),
    }


def _aftermath(table: Table, side: str) -> Iterator[Ability]:
    """Yield the blast of a nuke that has gone off and, once that is entered, the fallout of every round to come."""
    due = partial(Ability, side=side, clause="culdor/nuke")
    for boom in (each for each in table.entries_of(side, Trigger.ROLL, Trigger.DETONATE) if each.passed):
        yield due(kind=BLAST, title="Nuclear blast", text=_BANDS, round=boom.round, attack=_BLAST, follows=boom.id)
        for blast in table.entries_of(side, BLAST):
            fallout = partial(due, kind=FALLOUT, title="Fallout", text="Every unit: D2 mortal wounds.", attack=_FALLOUT)
            yield from (fallout(round=round, follows=blast.id) for round in count(boom.round + 1))


def deeds_by_round(table: Table, side: str, name: str) -> tuple[Deed, ...]:
    """Return the best thing that a character did in each round, as far as the last in which they did anything."""
    done = [(each.round, each.kind) for each in table.entries_of(side, Deed.KILL, Deed.ASSIST) if each.subject == name]
    rounds = range(1, max((round for round, _ in done), default=0) + 1)
    return tuple(next((deed for deed in (Deed.KILL, Deed.ASSIST) if (n, deed) in done), Deed.NONE) for n in rounds)


def deed_in(round: int, side: str, name: str, deed: Deed) -> Ability:
    title = f"{'A kill' if deed is Deed.KILL else 'An assist'} by {name}"
    where = partial(Ability, side=side, subject=name, clause="culdor/xp-per-round", section=HEROES)
    return where(kind=deed, title=title, button=deed.title(), round=round)


def hero_abilities(table: Table, side: str, name: str, xp: int) -> Iterator[Ability]:
    """Yield a character's kill and assist in this round, and their death. `xp` is what they had before the battle."""
    earned = battle_xp(deeds_by_round(table, side, name), survived=False, won=False).xp
    text = f"{xp} XP" + f", and {earned} so far today" * bool(earned)
    round = min(table.round, MAX_BATTLE_ROUNDS)
    kill, assist = (replace(deed_in(round, side, name, deed), text=text) for deed in (Deed.KILL, Deed.ASSIST))
    yield from (kill, assist, replace(kill, kind=SLAIN, title=f"{name} is slain", button="Slain", round=None))


def calculator_abilities(setting: Setting, table: Table) -> Iterator[Ability]:
    """Yield every strike and a nuke for each side, for a table with no campaign."""
    for side in setting.sides:
        yield from strike_abilities(table, side, list(Strike), towers=None)
        yield from nuke_abilities(table, side)
