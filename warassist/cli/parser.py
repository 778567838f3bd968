"""The list of commands, and the argument parser that is built from it."""

import re
from argparse import ArgumentParser
from importlib import import_module
from importlib.metadata import version
from typing import NoReturn

from warassist.cli.command import Command
from warassist.errors import BadInput

# Each command's module and summary. Its handler there is named after its last word.
_COMMANDS = {
    "demo": ("serving", "serve a sample campaign in mid-play"),
    "serve": ("serving", "serve a campaign, or with no file the start page"),
    "new": ("campaigns", "create a campaign file; never overwrites"),
    "blank": ("campaigns", "write the workbook for a campaign that is already under way; never overwrites"),
    "status": ("campaigns", "show who is awaited and what they may do"),
    "do": ("campaigns", "take one step"),
    "standings": ("campaigns", "print the scores, itemised"),
    "simulate": ("campaigns", "have bots play whole campaigns, under every house rule in turn"),
    "history": ("history", "list the steps, with their numbers"),
    "undo": ("history", "take back the last step"),
    "redo": ("history", "bring back the step that was last undone"),
    "amend": ("history", "change an old step, and play the later ones again"),
    "verify": ("backups", "check a campaign file for damage, and name its last good backup"),
    "backup": ("backups", "copy a campaign, safely even while it is being served"),
    "restore": ("backups", "go back to a backup, keeping what it replaces"),
    "map check": ("maps", "read any supported map, and report on it"),
    "map generate": ("maps", "make a map with fair starts; never overwrites"),
    "ruleset list": ("rulesets", "list the templates for a club's own rules"),
    "ruleset new": ("rulesets", "write a rules file from a template; never overwrites"),
    "ruleset check": ("rulesets", "find the mistakes in a rules file, and have bots try it"),
    "ruleset apply": ("rulesets", "put a changed rules file in force in a campaign, from now on"),
    "forecast": ("forecasts", "have bots play a season, to see how many evenings it takes"),
    "export": ("exports", "write something to post or print, from one seat's view"),
    "publish": ("publishing", "write a folder of public pages, for a web host or a shared drive"),
    "post": ("posting", "send the public bulletin and its map to a Discord channel"),
    "rules": ("search", "search the rulebooks, in your own words"),
    "notebooks": ("notebooks", "copy the sample notebooks into a folder; never overwrites"),
    "roster": ("rosters", "read an army list: a roster file, a spreadsheet or text"),
    "odds": ("odds", "exact odds of a dice expression"),
    "strike": ("strikes", "exact odds of the total damage from a strike"),
}
_GROUPS = {"map": "check a map, or make one", "ruleset": "write and check a club's own rules"}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # argparse repeats a misplaced argument, and a webhook's address is a secret.
        message = re.sub(r"(?<=/webhooks/)\S+", "…", message)
        raise BadInput(f"{message}. See {self.prog} --help.")


def parser(only: str | None = None) -> ArgumentParser:
    """Return the parser of every command. With `only`, a first word, the others are listed but not imported."""
    top = _Parser(prog="warassist", description="A games master's assistant for Warhammer 40,000 map campaigns.")
    top.add_argument("--version", action="version", version=version("warassist"))
    top.add_argument("--json", action="store_true", dest="json_first", help="print one JSON document")
    groups = {"": top.add_subparsers(metavar="COMMAND", required=True)}

    def add(group: str, name: str, summary: str) -> _Parser:
        return groups[group].add_parser(name, help=summary, description=summary, allow_abbrev=False)

    for words, (module, summary) in _COMMANDS.items():
        group, _, name = words.rpartition(" ")
        if group not in groups:
            groups[group] = add("", group, _GROUPS[group]).add_subparsers(metavar="COMMAND", required=True)
        subparser = add(group, name, summary)
        if only in (None, group or name):
            command: Command = getattr(import_module(f"warassist.cli.{module}"), name)
            subparser.set_defaults(run=command.run, json=False)
            for add_flag in command.flags:
                add_flag(subparser)
    return top
