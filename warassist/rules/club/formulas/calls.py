"""Calling a function: matching its arguments by their types, and filling in those that are left out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from warassist.rules.club.formulas.code import Code, Run, check_word, made_of
from warassist.rules.club.formulas.functions import Function, Parameter
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.formulas.values import SLOTS, FormulaError, Names, Scope, Type

Words = Mapping[str, Collection[str] | None]
"""By a noun such as "structure", every name that the file gives to one, or None if any name will do."""


def usage(function: Function) -> str:
    """Return how a function is written, with square brackets round what can be left out."""
    parts = [each.label if each.left_out == "refused" else f"[{each.label}]" for each in function.parameters]
    return f"{function.name}({', '.join(parts)})" if parts else function.name


def called(function: Function, arguments: Sequence[Code], scope: Scope, words: Words) -> Code:
    given: dict[int, Code] = {}
    for argument in arguments:
        index, code = _matched(function, argument, given, words)
        given[index] = code
    parts = [given.get(index) or _left_out(function, each, scope) for index, each in enumerate(function.parameters)]
    result = function.result
    code = made_of(parts, _runner(function, [part.run for part in parts]), result.type)
    return replace(
        code,
        reads=code.reads | function.reads,
        size=function.size + sum(argument.size for argument in arguments),
        depth=max(code.depth, function.depth + 1),
        words=words.get("side" if result.type is Type.SIDE else result.words),
    )


def _matched(function: Function, argument: Code, taken: Collection[int], words: Words) -> tuple[int, Code]:
    """Return the first free parameter that takes an argument. A player or a side's name will do for a side."""
    free = [(index, each) for index, each in enumerate(function.parameters) if index not in taken]
    for index, each in free:
        if argument.type.fits(each.type):
            check_word(argument.literal, words.get(each.words), each.words)
            return index, argument
    for index in (index for index, each in free if each.type is Type.SIDE):
        if argument.type is Type.PLAYER:
            return index, replace(argument, run=lambda at, names: at.sides.get(argument.run(at, names)))
        if argument.literal and argument.literal.lower() in map(str.lower, words["side"] or ()):
            return index, replace(argument, run=lambda at, names: at.war.find_side(argument.run(at, names)))
        check_word(argument.literal, words["side"] or (), "side")
    quotes = ", with a name in single quotes" * any(each.type is Type.TEXT for _, each in free)
    raise FormulaError(f"{function.name} has no use for {argument.type}. It is written {usage(function)}{quotes}")


def _left_out(function: Function, parameter: Parameter, scope: Scope) -> Code:
    if parameter.left_out == "blank":
        return Code(lambda at, names: "", Type.TEXT)
    if parameter.left_out == "refused":
        raise FormulaError(f"{function.name} needs {parameter.type}. It is written {usage(function)}")
    if (slot := SLOTS[parameter.type]) not in scope.types:
        raise FormulaError(f"{function.name} needs {parameter.type}, and there is no current one here")
    return Code(lambda at, names: names[slot], parameter.type, frozenset([slot]))


def _runner(function: Function, runs: Sequence[Run]) -> Run:
    call, gives = function.call, function.result.type
    if len(runs) == 2:
        # Most conditions on a target are of this shape, and are asked of every place on the map.
        first, second = runs

        def of_two(at: Position, names: Names) -> Any:
            a, b = first(at, names), second(at, names)
            return gives.blank if a is None or b is None else call(at, a, b)

        return of_two

    def of_any(at: Position, names: Names) -> Any:
        values = [run(at, names) for run in runs]
        return gives.blank if None in values else call(at, *values)

    return of_any
