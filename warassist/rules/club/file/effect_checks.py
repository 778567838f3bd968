"""Checking lists of effects: their names, their formulas, and what is in scope inside each."""

from collections.abc import Sequence

from warassist.rules.club.file import effects as fx
from warassist.rules.club.file.checker import Block, Checker, block_id
from warassist.rules.club.file.fields import Path
from warassist.rules.club.formulas.formula import Formula
from warassist.rules.club.formulas.values import LISTS, PLACE, PLAYER, SLOTS, Scope, Type

EVERYTHING = "everything"
_PLACES, _PLAYERS, _TOKENS = (Type.PLACE, Type.PLACES), (Type.PLAYER, Type.PLAYERS), (Type.TOKEN, Type.TOKENS)
_THINGS = *SLOTS, *(LISTS[kind] for kind in SLOTS)


def check_effects(checker: Checker, path: Path, effects: Sequence[fx.Effect], scope: Scope, clause: str) -> None:
    """Check a list of effects, and note it among the blocks that a queue can refer to."""
    checker.blocks[block_id(*path)] = Block(effects, clause)
    for index, effect in enumerate(effects):
        _EffectCheck(checker, (*path, index), scope.rolling(), clause).check(effect)


class _EffectCheck:
    def __init__(self, checker: Checker, path: Path, scope: Scope, clause: str) -> None:
        self.checker, self.path, self.scope, self.clause = checker, path, scope, clause

    def check(self, effect: fx.Effect) -> None:
        self.formula("if", effect.condition, Type.YES_NO)
        self.check_change(effect)
        self.check_control(effect)

    def check_change(self, effect: fx.Effect) -> None:
        checker, document, path = self.checker, self.checker.document, self.path
        match effect:
            case fx.Give():
                self.formula("rounds", effect.rounds, Type.NUMBER)
                self.counter(("give", effect.give), ("to", effect.to), effect.at, ("amount", effect.amount))
            case fx.Set():
                self.counter(("set", effect.set), ("of", effect.of), effect.at, ("to", effect.to))
            case fx.Take():
                self.formula("take", effect.take, *_PLACES)
                self.formula("by", effect.by, Type.PLAYER)
            case fx.SetKind():
                checker.name((*path, "set_kind"), effect.set_kind, document.places, "kind of place")
                self.formula("at", effect.at, *_PLACES)
            case fx.SetHome():
                self.needs_a_player("set_home")
                self.formula("set_home", effect.set_home, Type.PLACE)
            case fx.NewPlace():
                if not (document.pool and document.pool.blanks):
                    checker.note(path, "new_place needs a [pool] that has some blanks")
                self.inside("new_place", effect.new_place, self.scope.about(Type.PLACE, "it"))
            case fx.RemovePlace():
                self.formula("remove_place", effect.remove_place, *_PLACES)
            case fx.Build():
                checker.name((*path, "build"), effect.build, document.structures, "structure")
                self.formula("at", effect.at, *_PLACES)
            case fx.Raze():
                checker.name((*path, "raze"), effect.raze, [*document.structures, EVERYTHING], "structure")
                self.formula("at", effect.at, *_PLACES)
            case fx.PlaceToken():
                self.needs_a_player("place_token")
                checker.name((*path, "place_token"), effect.place_token, document.tokens, "token")
                self.formula("at", effect.at, Type.PLACE)
            case fx.MoveToken():
                self.formula("move_token", effect.move_token, *_TOKENS)
                self.formula("to", effect.to, Type.PLACE)
            case fx.DestroyToken():
                self.formula("destroy_token", effect.destroy_token, *_TOKENS)
            case fx.StartBattle():
                self.needs_a_player("battle")
                checker.name((*path, "battle"), effect.battle, document.battle_kinds, "battle")
                self.formula("against", effect.against, *_PLAYERS)
                self.formula("at", effect.at, Type.PLACE)
                if not (effect.against or effect.at or self.scope.types.keys() & {PLACE, "opponent"}):
                    checker.note(path, "a battle needs a place or an opponent")
            case fx.KnockOut():
                self.formula("knock_out", effect.knock_out, *_PLAYERS)
            case fx.EndCampaign():
                self.formula("end_campaign", effect.end_campaign, *_PLAYERS)

    def check_control(self, effect: fx.Effect) -> None:
        checker, document, path, scope = self.checker, self.checker.document, self.path, self.scope
        if isinstance(effect, fx.Choose | fx.Offer):
            checker.wording((*path, "ask"), effect.ask, scope)
            self.formula("by", effect.by, Type.PLAYER)
        match effect:
            case fx.Say():
                checker.wording((*path, "say"), effect.say, scope)
            case fx.RollOn():
                checker.name((*path, "roll"), effect.roll, document.tables, "table")
                self.formula("plus", effect.plus, Type.NUMBER)
            case fx.Test():
                self.formula("test", effect.test, Type.NUMBER)
                self.formula("need", effect.need, Type.NUMBER)
                scope = scope.plus({"roll": Type.NUMBER})
            case fx.Choose():
                self.formula("times", effect.times, Type.NUMBER)
                self.for_each(self.formula("choose", effect.choose, *LISTS.values()), effect.call, "then", effect.then)
                self.inside("else", effect.otherwise, scope)
            case fx.Offer():
                for index, option in enumerate(effect.offer):
                    checker.formula((*path, "offer", index, "if"), option.condition, scope, Type.YES_NO)
                    check_effects(checker, (*path, "offer", index, "do"), option.do, scope, self.clause)
            case fx.AskGM():
                checker.wording((*path, "ask_gm"), effect.ask_gm, scope)
            case fx.ForEach():
                kind = self.formula("for_each", effect.for_each, *_THINGS, Type.NUMBERS)
                self.for_each(kind, effect.call, "do", effect.do)
            case fx.Repeat():
                self.formula("repeat", effect.repeat, Type.NUMBER)
                self.inside("do", effect.do, scope)
            case fx.RunRoutine():
                checker.name((*path, "run"), effect.run, document.routines, "routine")
            case fx.Branch(condition=None):
                checker.note(path, "then needs an if, a test, a choose or an ask_gm beside it")
        if isinstance(effect, fx.Test | fx.AskGM | fx.Branch):
            self.inside("then", effect.then, scope)
            self.inside("else", effect.otherwise, scope)

    def formula(self, key: str, formula: Formula | None, *wanted: Type) -> Type | None:
        return self.checker.formula((*self.path, key), formula, self.scope, *wanted)

    def inside(self, key: str, effects: Sequence[fx.Effect], scope: Scope) -> None:
        check_effects(self.checker, (*self.path, key), effects, scope, self.clause)

    def needs_a_player(self, key: str) -> None:
        if PLAYER not in self.scope.types:
            self.checker.note((*self.path, key), f"{key} needs a player, and there is no current one here")

    def for_each(self, kind: Type | None, call: str | None, key: str, effects: Sequence[fx.Effect]) -> None:
        if call:
            document = self.checker.document
            self.checker.new_name((*self.path, "call"), call, [*document.counters, *document.formulas])
        if kind:
            self.inside(key, effects, self.scope.about(kind.item, "it", *filter(None, [call])))

    def counter(
        self, named: tuple[str, str], whose: tuple[str, Formula | None], at: Formula | None, by: tuple[str, Formula]
    ) -> None:
        """Check a change to a counter. Each pair is a key of the effect, and what the file has there."""
        scope, counter = self.scope, self.checker.document.counters.get(named[1])
        for key, formula, wanted in (*whose, _THINGS), ("at", at, _PLACES):
            if formula and not (kind := self.formula(key, formula, *wanted)):
                return
            if formula and kind and counter:
                noun = kind.item.name.lower()
                if noun not in counter.on and not (noun == "player" and "side" in counter.on):
                    self.checker.note((*self.path, key), f"{named[1]} is kept on the {counter.on}, not on {kind.item}")
                scope = scope.about(kind.item)
        self.checker.counter((*self.path, named[0]), named[1], scope)
        self.checker.formula((*self.path, by[0]), by[1], scope, Type.NUMBER)
