"""Which of the GM's later steps an amendment keeps when its replay stops early."""

from collections.abc import Iterator
from typing import Any

from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.saved_state import SavedState
from warassist.engine.commands import Command
from warassist.mechanics.season_commands import EndCampaign, SeasonCommand

_Edit = tuple[tuple[str, ...], str, Any]


def is_independent_of_play(command: Command[Any]) -> bool:
    """Return whether `command` records a fact from outside the game: a list, a house rule, a leaver or a newcomer."""
    return isinstance(command, SeasonCommand) and not isinstance(command, EndCampaign)


def is_correction(campaign: OpenCampaign, command: Command[Any], before: SavedState, after: SavedState) -> bool:
    """Return whether a step of the GM's answered no prompt, revealed nothing and left the campaign running."""
    prompted = {action.verb for prompt in campaign.referee.prompts(before.state) for action in prompt.actions}
    return not (command.verb in prompted or after.snapshot.reveals or after.state.verdict)


def edits(before: SavedState, after: SavedState) -> list[_Edit]:
    """Return what a step changed in the state. Two runs of a step with equal edits did the same thing."""
    return list(_edits((), before.state.saved(), after.state.saved()))


def _edits(path: tuple[str, ...], old: Any, new: Any) -> Iterator[_Edit]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted({*old, *new}):
            yield from _edits((*path, key), old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old:
        yield path, "append", new[len(old) :]
    elif {type(old), type(new)} <= {int, float}:
        yield path, "add", new - old
    else:
        yield path, "replace", (old, new)
