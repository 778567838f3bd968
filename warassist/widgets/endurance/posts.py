"""The words that a GM sends out: the weekly post, a side's private note, and the reminder."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from warassist.campaign import View
from warassist.engine.standings import side_totals
from warassist.engine.words import counted, halves, listed
from warassist.render.chat import plain, unmentioned
from warassist.render.pages import draw
from warassist.reports.exports.bulletin import messages
from warassist.rules.endurance.state import Phase
from warassist.rules.endurance.view.details import Details

Section = tuple[str, Iterable[str]]

_ADVICE = {
    Phase.MOVES: "Each step of your path, not just where it ends, or that you hold.",
    Phase.BATTLES: "To the GM alone: your VP, your opponent's, both army lists, and where you would fall back to.",
}


@dataclass(frozen=True)
class Post:
    title: str
    sections: Sequence[Section]
    headed: bool = True
    """Without Markdown's headings, one text suits both a chat and an email."""

    def written(self, *, markdown: bool) -> str:
        """Return the post as text. Every line is escaped whole, so nothing a user typed can format, link or ping."""
        safe, bold = plain if markdown else unmentioned, markdown and self.headed
        blocks = [f"## {safe(self.title)}" if bold else safe(self.title)]
        for heading, lines in self.sections:
            if items := [f"- {safe(line)}" for line in lines]:
                blocks.append("\n".join([f"**{safe(heading)}**" if bold else f"{safe(heading)}:", *items]))
        return "\n\n".join(blocks)

    def copyable(self, label: str, *, markdown: bool = True) -> Markup:
        """Return the post with a button to copy it, in as many boxes as it takes to fit Discord's messages."""
        text = self.written(markdown=markdown)
        parts = messages(text) if markdown else [text]
        labels = (f"{label}, part {n} of {len(parts)}" if parts[1:] else label for n in range(1, len(parts) + 1))
        return Markup().join(map(partial(draw, "downloads.copyable"), parts, labels))


def weekly_post(view: View[Details], *, with_results: bool = True) -> Post:
    """Return the weekly post. It holds only what is public, whoever's view it is made from."""
    now = view.scene.details
    sections: list[Section] = [
        ("The end", [view.verdict] if view.verdict else []),
        (f"Results of week {now.news.results_week}", now.news.results if with_results else ()),
        (f"Also in week {now.week - 1}", now.news.earlier_changes if with_results and now.week > 1 else ()),
        (f"Also in week {now.week}" if now.week else "Before week 1", now.news.changes),
        ("Points", list(_points(view))),
    ]
    if now.news.results_week < now.week:
        battles = [f"{each.label}: {each.outcome or each.assignment}." for each in now.fixtures]
        sections += [("Initiative and events", now.news.events), ("Moves", now.news.moves), ("Battles", battles)]
    sections += [("Units", [_units(now, side) for side in now.sides]), ("Still to come", list(_owed(now)))]
    return Post(f"{view.title}: {view.scene.headline}", sections)


def private_note(view: View[Details], side: str) -> Post:
    """Return a side's note of its cards, units and duties. `view` must be one that may see the side's hand."""
    now = view.scene.details
    cards = [str(card) for card in now.hands[side]] or ["None."]
    owed = _owed(now, now.sides[side])
    sections = ("Your held cards", cards), ("Your units", [_units(now, side)]), ("Still to come", list(owed))
    return Post(f"{view.title}, week {now.week}: for {side} only ({listed(now.sides[side])})", sections)


def reminder(view: View[Details]) -> Post | None:
    now = view.scene.details
    if not (owed := list(_owed(now))):
        return None
    advice = [_ADVICE[now.phase]] if now.phase in _ADVICE else []
    sections = ("Still to come", owed), ("What to send", advice)
    return Post(f"{view.title}, week {now.week}: a reminder", sections, headed=False)


def _points(view: View[Details]) -> Iterator[str]:
    for side, total in side_totals(view.standings).items():
        shares = ", ".join(f"{row.player} {halves(row.total)}" for row in view.standings if row.side == side)
        yield f"{side}: {halves(total)} ({shares})"


def _units(now: Details, side: str) -> str:
    units = (f"{unit.name} in {unit.place}, {unit.el} EL" for unit in now.units if unit.player in now.sides[side])
    held = f" Holding {counted(now.cards_held[side], 'card')}." * bool(now.cards_held[side])
    return f"{side}: {'; '.join(units) or 'none'}.{held}"


def _owed(now: Details, players: Iterable[str] | None = None) -> Iterator[str]:
    for duty in now.duties:
        if not duty.done and (players is None or set(players) & set(duty.players)):
            yield f"From {listed(duty.players, 'or')}: {duty.text}{f' ({duty.note})' * bool(duty.note)}."
