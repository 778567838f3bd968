"""Moving the campaign to any step that was ever played: far back, forward again, or onto a line that was left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice, takewhile

from warassist.campaign.door import Door
from warassist.campaign.view import lines_seen_by
from warassist.engine.log import Line, Tone
from warassist.engine.seats import GM, PUBLIC
from warassist.errors import BadInput, Refused
from warassist.store import Journal, Row, lineage

SEALED = "A sealed step."
_OVERRIDE = "The GM overrides"


@dataclass(frozen=True)
class OldLine:
    """A line of history that was undone or amended, as the GM may see it."""

    tip: int
    steps: int
    first: str
    last: str
    last_played: datetime


def headline(journal: Journal, play: int, seat: str = GM, *, news: bool = False) -> str:
    """What a step was, in a sentence of its own and not the note of an override. With `news`, what came of it."""
    lines = lines_seen_by(seat, journal.lines(play))

    def rank(line: Line) -> tuple[bool, ...]:
        return line.tone is Tone.DICE, line.text.startswith(_OVERRIDE), news and line.tone is not Tone.NEWS

    return min(lines, key=rank).text if lines else SEALED


def numbered(door: Door, step: int) -> int:
    """The play that has this number in the GM's view."""
    plays = door.plays(GM)
    if not 1 <= step <= len(plays):
        raise BadInput(f"There is no step {step}. The steps run from 1 to {len(plays)}.")
    return plays[step - 1].id


def ahead(door: Door) -> list[int]:
    """The plays that could be redone, in order."""
    return lineage.undone_after(door.journal, door.journal.head().play)


def with_sealed_sequel(door: Door, play: int) -> int:
    """The last play before the next that the GM can see. Going there costs no player a step unknown to the GM."""
    line, seen = [*(each.id for each in door.journal.plays()), *ahead(door)], door.journal.seen_by(GM)
    return [play, *takewhile(lambda each: each not in seen, line[line.index(play) + 1 :])][-1]


def old_lines(door: Door, most: int | None = None) -> list[OldLine]:
    journal = door.journal
    seen = journal.seen_by(GM)
    return [
        OldLine(each.plays[-1], len(shown), headline(journal, shown[0]), headline(journal, shown[-1]), each.last_played)
        for each in islice(lineage.branches(journal, journal.head().play), most)
        if (shown := [play for play in each.plays if play in seen])
    ]


def crosses_a_reveal(door: Door, play: int) -> bool:
    back, _ = lineage.way_to(door.journal, door.journal.head().play, play)
    return _reveal_any(door.journal, back)


def redo(door: Door, *, everything: bool = False) -> None:
    with door.journal.transaction(writing=True):
        if not (plays := ahead(door)):
            raise Refused("There is nothing to redo.")
        _go_and_say_so(door.journal, plays[-1 if everything else 0])


def go_to(door: Door, play: int, *, revision: int | None = None) -> None:
    """As the GM. With a `revision`, it is refused if anything has happened since."""
    with door.journal.transaction(writing=True):
        check_unchanged(door, revision)
        if play == door.journal.head().play:
            raise Refused("The campaign is at that step already.")
        _go_and_say_so(door.journal, play)


def check_unchanged(door: Door, revision: int | None) -> None:
    if revision not in (None, door.revision()):
        raise Refused("The campaign has moved on since that was shown. Look at it again.")


def move(journal: Journal, play: int) -> tuple[list[int], list[int]]:
    """Within a writing transaction, and with no word in the log. Returns the plays undone, and those redone."""
    head = journal.head()
    back, forth = lineage.way_to(journal, head.play, play)
    table = replace(head.table, waits=())
    for step in (*back, *(lineage.undo_of(journal, each) for each in forth)):
        journal.add(Row(GM, table, undoes=step))
    return back, forth


def _go_and_say_so(journal: Journal, play: int) -> None:
    back, forth = move(journal, play)
    deed = "restores a line of history" if back and forth else "undoes play back" if back else "redoes play"
    told = (headline(journal, each, PUBLIC) for each in reversed(lineage.ancestry(journal, play)))
    lines = [Line(f"The GM {deed} as far as: {next(text for text in told if text != SEALED)}", None, Tone.GM)]
    if _reveal_any(journal, back):
        lines.append(Line("A step now undone revealed something sealed, which may have been seen.", None, Tone.WARNING))
    journal.add(Row(GM, journal.head().table, lines))


def _reveal_any(journal: Journal, plays: Sequence[int]) -> bool:
    return any(journal.snapshot(play).reveals for play in plays)
