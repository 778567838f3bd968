"""The flags of the commands that correct the past and keep the file safe."""

from pathlib import Path

from warassist.cli.flags import Commands


def add(commands: Commands) -> None:
    history = commands.add("history", "past", "list the steps, with their numbers", file=True)
    history.add_argument("--as", dest="seat", default="gm", metavar="SEAT", help="gm (default), public or a player")

    undo = commands.add("undo", "past", "take back the last step", file=True)
    undo.add_argument("--to", type=int, metavar="STEP", help="take back every step after this one")

    redo = commands.add("redo", "past", "bring back the step that was last undone", file=True)
    further = redo.add_mutually_exclusive_group()
    further.add_argument("--all", action="store_true", help="bring back every step that was undone from here")
    further.add_argument("--line", type=int, metavar="N", help="restore an old line, as numbered by history")

    amend = commands.add("amend", "past", "change an old step, and play the later ones again", file=True)
    amend.add_argument("step", type=int, metavar="STEP", help="as numbered by history")
    amend.add_argument("words", nargs="+", metavar="COMMAND", help="what the step should have been")
    amend.add_argument("--confirm", action="store_true", help="save it; otherwise its effects are only shown")
    amend.add_argument("--dice", default="", metavar="3,5", help="faces for the new rolls, in the order needed")
    amend.add_argument("--roll", action="store_true", help="let the tool make the new rolls")
    amend.add_argument("--override", metavar="REASON", help="set aside a rule that refuses it")

    commands.add("verify", "keeping", "check a campaign file for damage, and name its last good backup", file=True)

    backup = commands.add("backup", "keeping", "copy a campaign, safely even while it is being served", file=True)
    backup.add_argument("out", type=Path, metavar="OUT")

    restore = commands.add("restore", "keeping", "go back to a backup, keeping what it replaces", file=True)
    restore.add_argument("backup", type=Path, nargs="?", metavar="BACKUP", help="default: the last good one")
