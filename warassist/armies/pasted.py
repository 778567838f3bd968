"""A list in lines: an app's export, typed units, or an export with units typed into it."""

import re
from collections import deque

from warassist.armies.drafts import Draft, Unit
from warassist.armies.facts import costs
from warassist.armies.lines import Line
from warassist.armies.outlines import belongs, read_outline
from warassist.armies.preambles import doubt_first_unit, read_preamble
from warassist.armies.typed import read_typed
from warassist.armies.wording import Unclear, means_settings, whole

MAX_WIDTH = 2_000


def read_lines(numbered: dict[int, str], draft: Draft) -> None:
    draft.check_length(len(numbered))
    lines = []
    for number, raw in numbered.items():
        if len(raw) > MAX_WIDTH:
            draft.note(number, raw, f"it is longer than {MAX_WIDTH:,} characters")
        elif (line := Line.read(number, raw)).has_words:
            lines.append(line)
    _Reader(read_preamble(lines, draft), draft).read()
    if lines:
        doubt_first_unit(lines[0], draft)


class _Reader:
    def __init__(self, lines: list[Line], draft: Draft) -> None:
        self.waiting = deque(lines)
        self.draft = draft
        self.role = ""

    def read(self) -> None:
        forces = [line for line in self.waiting if line.heading == "" and line.subtotal and not line.total]
        while self.waiting:
            line = self.waiting.popleft()
            with self.draft.reading(line.number, line.text, extends=line.text[0] == "+"):
                self._take(line)
        if forces and self.draft.stated_points is None:
            with self.draft.reading(forces[0].number, forces[0].text):
                self.draft.state_total(forces[0].number, forces[0].text, sum(line.subtotal or 0 for line in forces))

    def _take(self, line: Line) -> None:
        if line.total:
            self.draft.state_total(line.number, line.text, whole(line.total))
        elif (heading := self._heading(line)) is not None:
            self.role = heading
        elif line.is_footer or (means_settings(self.role) and not _costs_points(line)):
            return
        elif means_settings(self.role):
            raise Unclear(f"it has a cost, but stands under {self.role}, where there are no units")
        elif line.text[0] == "+":
            more, doubts = read_typed(line.text[1:].strip())
            self.draft.extend(more)
            self._doubt(line, doubts)
        elif line.priced and not _has_typed_facts(line.priced.name):
            self._add(line, *read_outline(line.priced, self._body(line)))
        else:
            self._add(line, *read_typed(line.text))

    def _heading(self, line: Line) -> str | None:
        if line.heading is not None or not self.waiting:
            return line.heading
        if line.is_shouted and (self.waiting[0].priced or self.waiting[0].heading == ""):
            return line.text
        return line.text[:-1] if re.fullmatch("[^0-9:]+:", line.text) and costs(self.waiting[0].text) else None

    def _body(self, head: Line) -> list[Line]:
        body = [head]
        while self.waiting and belongs(self.waiting[0], head, body[-1]):
            body.append(self.waiting.popleft())
        return body[1:]

    def _add(self, line: Line, unit: Unit, doubts: list[str]) -> None:
        unit.take_role(self.role)
        self.draft.add(unit)
        self._doubt(line, doubts)

    def _doubt(self, line: Line, doubts: list[str]) -> None:
        for doubt in doubts:
            self.draft.note(line.number, line.text, doubt)


def _costs_points(line: Line) -> bool:
    """Return whether a line has a cost of its own. A battle size names points too, but after a colon."""
    return bool(line.priced and line.priced.points and ":" not in line.priced.name)


def _has_typed_facts(name: str) -> bool:
    """Return whether a name holds facts that no app writes there, as in `10 Pikemen` or `Pikeman x10, T3`."""
    return bool(re.search(r"^[0-9]+ | [x×] ?[0-9]+\b|, ?[tw]?[0-9]|\([0-9]+\)$", name, re.IGNORECASE))
