"""A rules file that is being edited. Its text is all that is kept: the forms read it, and write to it."""

import tomllib
from typing import Any

from warassist.errors import BadInput
from warassist.mechanics.ruleset import RulesFile
from warassist.rules.club.file.fields import Path
from warassist.rules.club.file.loading import MAX_CHARACTERS
from warassist.rules.club.file.reading import BadRules, is_toml, read_club
from warassist.rules.club.ruleset import ClubRuleSet, club_rule_set
from warassist.widgets.club.toml_edits import edited, value_at
from warassist.widgets.session.events import Event

_MOST_UNDONE = 100


class RulesDraft:
    """A wrong entry goes into the text like any other, so it is kept, and has a line for its mistake."""

    def __init__(self, text: str, map_text: str = "") -> None:
        self.text, self.map_text = text, map_text
        self.changed, self.refused = Event[()](), Event[BadInput]()
        self._earlier: list[str] = []
        self._typing_at: Path | None = None
        self._read()

    def value(self, path: Path) -> Any:
        """Return what the file has at `path`, as it is written, or None."""
        return value_at(self._data, path)

    def names(self, *path: str | int) -> list[str]:
        """Return the keys of a table, such as the names of the counters."""
        return list(table) if isinstance(table := self.value(path), dict) else []

    def rules(self) -> ClubRuleSet:
        """Return the rule set that the file amounts to, or raise `BadRules`."""
        return club_rule_set(RulesFile(self.text, self.map_text))

    def put(self, path: Path, value: Any, *, typed: bool = False) -> None:
        """Change one value, or with None remove it. What is `typed` into one box is undone as one change."""
        try:
            text = edited(self.text, path, value)
            if len(text) > MAX_CHARACTERS:
                raise BadInput(f"That was not kept: a rules file can be {MAX_CHARACTERS:,} characters long at most.")
        except BadInput as error:
            self.refused.emit(error)
        else:
            self.rewrite(text, path if typed else None)

    def rewrite(self, text: str, typed_at: Path | None = None) -> None:
        if text != self.text:
            if typed_at is None or typed_at != self._typing_at:
                self._earlier = [*self._earlier, self.text][-_MOST_UNDONE:]
            self._become(text, typed_at)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._become(self._earlier.pop(), None)

    def _become(self, text: str, typed_at: Path | None) -> None:
        self.text, self._typing_at = text, typed_at
        self._read()
        self.changed.emit()

    def _read(self) -> None:
        self.mistakes: tuple[tuple[int, str], ...] = ()
        try:
            read_club(self.text)
        except BadRules as error:
            self.mistakes = error.mistakes
        self.fits_the_forms = is_toml(self.text)
        self._data = tomllib.loads(self.text) if self.fits_the_forms else {}
