"""A set-up form that has been typed in and not yet sent. It is a file, so that it outlasts a restart."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Self

from pydantic import BaseModel, JsonValue, ValidationError

from warassist.mechanics.under_way.transcript import Transcript
from warassist.store import atomic

_log = logging.getLogger(__name__)


class SetUpDraft(BaseModel):
    """The values are as they were typed, right or wrong."""

    title: str = ""
    players: list[dict[str, JsonValue]] = []
    sides: list[str] = []
    pasted: str = ""
    house_rules: dict[str, JsonValue] = {}
    follows: str = ""
    """The file of the earlier campaign, if it follows on from one."""
    same_map: bool = False
    map: str = ""
    """The text of its map, unless that is the sample."""
    under_way: Transcript = Transcript()
    under_way_players: list[str] = []
    """The players' names as `under_way` has them."""
    shows_under_way: bool = False

    @classmethod
    def read(cls, path: Path) -> Self | None:
        """Return the draft in a file, if there is one that can be read."""
        with suppress(OSError, ValidationError):
            return cls.model_validate_json(path.read_bytes())
        return None

    def write(self, path: Path) -> None:
        """Save the draft. A failure is only logged, since the form still holds it."""
        try:
            atomic.write_text(path, self.model_dump_json())
        except (OSError, ValueError) as error:
            _log.warning("The set-up form's draft was not saved: %s", error)
