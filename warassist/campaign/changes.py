"""How one view of a campaign differs from another."""

from collections.abc import Iterator
from dataclasses import dataclass

from warassist.campaign.view import View
from warassist.engine.words import halves, listed

_NONE = "none"


@dataclass(frozen=True)
class Change:
    what: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.what}: {self.before} → {self.after}"


def changes_between(before: View, after: View) -> list[Change]:
    old, new = dict(_facts(before)), dict(_facts(after))
    pairs = (Change(what, old.get(what, _NONE), new.get(what, _NONE)) for what in {**old, **new})
    return [change for change in pairs if change.before != change.after]


def _facts(view: View) -> Iterator[tuple[str, str]]:
    yield "The campaign", view.verdict or view.scene.headline
    yield "Battles to play", listed([briefing.label for briefing in view.briefings] or [_NONE])
    for row in view.standings:
        yield f"{row.player}'s {view.scene.score}", "out" if row.out else halves(row.total)
    for place, marking in view.scene.markings.items():
        yield f"Owner of {place}", marking.owner or _NONE
    for sheet in view.scene.sheets:
        for label, text in sheet.facts:
            yield f"{sheet.player}: {label}", text
