"""Moving the campaign to any step that was ever played: far back, forward again, or onto a line that was left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice, takewhile

from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.view import lines_seen_by
from warassist.engine.log import Line, LineKind, Tone
from warassist.engine.seats import GM, PUBLIC
from warassist.errors import BadInput, Refused
from warassist.store import Journal, Row, lineage

SEALED = "A sealed step."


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
        return line.tone is Tone.DICE, line.kind is LineKind.OVERRIDE, news and line.tone is not Tone.NEWS

    return min(lines, key=rank).text if lines else SEALED


def numbered(campaign: OpenCampaign, step: int) -> int:
    """The play that has this number in the GM's view."""
    plays = campaign.plays(GM)
    if not 1 <= step <= len(plays):
        raise BadInput(f"There is no step {step}. The steps run from 1 to {len(plays)}.")
    return plays[step - 1].id


def ahead(campaign: OpenCampaign) -> list[int]:
    """The plays that could be redone, in order."""
    return lineage.undone_after(campaign.journal, campaign.journal.head().play)


def with_sealed_sequel(campaign: OpenCampaign, play: int) -> int:
    """The last play before the next that the GM can see. Going there costs no player a step unknown to the GM."""
    line, seen = [*(each.id for each in campaign.journal.plays()), *ahead(campaign)], campaign.journal.seen_by(GM)
    return [play, *takewhile(lambda each: each not in seen, line[line.index(play) + 1 :])][-1]


def old_lines(campaign: OpenCampaign, most: int | None = None) -> list[OldLine]:
    journal = campaign.journal
    seen = journal.seen_by(GM)
    return [
        OldLine(each.plays[-1], len(shown), headline(journal, shown[0]), headline(journal, shown[-1]), each.last_played)
        for each in islice(lineage.branches(journal, journal.head().play), most)
        if (shown := [play for play in each.plays if play in seen])
    ]


def crosses_a_reveal(campaign: OpenCampaign, play: int) -> bool:
    back, _ = lineage.way_to(campaign.journal, campaign.journal.head().play, play)
    return _reveal_any(campaign.journal, back)


def redo(campaign: OpenCampaign, *, everything: bool = False) -> None:
    with campaign.journal.transaction(writing=True):
        if not (plays := ahead(campaign)):
            raise Refused("There is nothing to redo.")
        _go_and_say_so(campaign.journal, plays[-1 if everything else 0])


def go_to(campaign: OpenCampaign, play: int, *, revision: int | None = None) -> None:
    """As the GM. With a `revision`, it is refused if anything has happened since."""
    with campaign.journal.transaction(writing=True):
        check_unchanged(campaign, revision)
        if play == campaign.journal.head().play:
            raise Refused("The campaign is at that step already.")
        _go_and_say_so(campaign.journal, play)


def check_unchanged(campaign: OpenCampaign, revision: int | None) -> None:
    if revision not in (None, campaign.revision()):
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
    latest = max(journal.seen_by(PUBLIC).intersection(lineage.ancestry(journal, play)))
    lines = [Line(f"The GM {deed} as far as: {headline(journal, latest, PUBLIC)}", None, Tone.GM)]
    if _reveal_any(journal, back):
        lines.append(Line("A step now undone revealed something sealed, which may have been seen.", None, Tone.WARNING))
    journal.add(Row(GM, journal.head().table, lines))


def _reveal_any(journal: Journal, plays: Sequence[int]) -> bool:
    return any(journal.snapshot(play).reveals for play in plays)
