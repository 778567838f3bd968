"""A program written against a release keeps working. public.txt lists all that one may lean on.

A line may be added there, on purpose. One may be removed or changed only if every call that it allowed still works.
`python -m tests.test_public` prints the lines as they now are.
"""

import argparse
import inspect
from pathlib import Path

import warassist
import warassist.widgets
from warassist.api.frames import Frames
from warassist.campaign.table_commands import TABLE_COMMANDS
from warassist.cli.parser import parser
from warassist.engine.referee import Referee
from warassist.rules import NAMES, rule_set


def call(function):
    """Names, order and defaults, without the annotations."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values() if each.name != "self"]
    return str(signature.replace(parameters=bare, return_annotation=signature.empty))


def python_names():
    for name in warassist.__all__:
        thing = getattr(warassist, name)
        yield f"warassist.{name}{call(thing) if inspect.isfunction(thing) else ''}"
        members = {**getattr(thing, "__annotations__", {}), **vars(thing)} if inspect.isclass(thing) else {}
        members |= vars(Frames) if name == "Campaign" else {}
        for member, value in members.items():
            if not member.startswith("_"):
                yield f"warassist.{name}.{member}{call(value) if inspect.isfunction(value) else ''}"
    for module in (getattr(warassist, name) for name in NAMES):
        yield from (f"{module.__name__}.{name}{call(getattr(module, name))}" for name in module.__all__)
    for name in warassist.widgets.__all__:
        yield f"warassist.widgets.{name}{call(getattr(warassist.widgets, name).__init__)}"


def flags(command):
    arguments = [each for each in command._actions if not each.option_strings and not each.choices]
    yield " ".join([command.prog, *(f"[{each.metavar}]" if each.nargs == "?" else each.metavar for each in arguments)])
    for action in command._actions:
        if isinstance(action, argparse._SubParsersAction):
            yield from (line for each in action.choices.values() for line in flags(each))
        elif action.option_strings and action.dest != "help":
            yield f"{command.prog} {action.option_strings[-1]}{' (required)' * action.required}"


def steps():
    def step(kind):
        fields = (name if declared.is_required() else f"[{name}]" for name, declared in kind.typed_fields().items())
        return " ".join([kind.verb, *fields])

    yield from (f"any: {step(kind)}" for kind in TABLE_COMMANDS)
    for name in NAMES:
        rules = rule_set(name)
        yield from (f"{name}: {step(kind)}" for kind in Referee(rules).commands.values())
        yield from (f"{name} house rule: {field.name}" for field in rules.house_rules.form_fields())


def surface():
    return sorted([*python_names(), *flags(parser()), *steps()])


def test_the_public_names_flags_and_steps_are_those_that_are_pinned():
    assert surface() == Path(__file__).with_name("public.txt").read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    print(*surface(), sep="\n")
