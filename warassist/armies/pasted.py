"""A list in lines: an app's export, typed units, or an export with units typed into it."""

import re
from collections import deque
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise

from warassist.armies.drafts import Draft, Group, Unit
from warassist.armies.facts import costs
from warassist.armies.lines import Line, Priced
from warassist.armies.model_lines import fill_in
from warassist.armies.outlines import belongs, is_under, read_outline
from warassist.armies.preambles import doubt_first_unit, read_preamble
from warassist.armies.typed import read_typed
from warassist.armies.wording import POINTS, Unclear, means_settings, whole

MAX_WIDTH = 2_000
_LARGEST_SQUAD = 30

_OUT_OF = re.compile(rf"(.*\w) \(?([0-9]{{1,5}}) ?/ ?[0-9]{{1,5}} ?{POINTS}\)?", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"([^,:]*\w) [(\[]([0-9]{2,4})[)\]]")


def read_lines(numbered: dict[int, str], draft: Draft) -> None:
    draft.check_length(len(numbered))
    lines = []
    for number, raw in numbered.items():
        if len(raw) > MAX_WIDTH:
            draft.note(number, raw, f"it is longer than {MAX_WIDTH:,} characters")
        elif (line := Line.read(number, raw)).has_words:
            lines.append(_with_cost_labelled(line))
    army = read_preamble(lines, draft)
    adds_upgrades = any(line.upgrade for line in army) and not _adds_up_without_upgrades(army, draft)
    _Reader(army, draft, adds_upgrades=adds_upgrades).read()
    if lines:
        doubt_first_unit(lines[0], draft)


def _with_cost_labelled(line: Line) -> Line:
    """Rewrite `Levy 430/500 pts` and `Reeve (130)` as most apps write a cost. `Pikemen (10)` is a count."""
    found = _OUT_OF.fullmatch(line.text) or (not costs(line.text) and _IN_BRACKETS.fullmatch(line.text))
    if not found or line.total or int(found[2]) <= _LARGEST_SQUAD:
        return line
    return replace(line, text=f"{found[1]} ({found[2]} pts)")


def _adds_up_without_upgrades(lines: list[Line], draft: Draft) -> bool:
    """Return whether the list's total shows that a cost such as `Flamer +9` is already in its unit's."""
    _Reader(lines, trial := deepcopy(draft), adds_upgrades=False).read()
    return trial.stated_points == sum(unit.points for unit in trial.units)


class _Reader:
    def __init__(self, lines: list[Line], draft: Draft, *, adds_upgrades: bool) -> None:
        self.waiting = deque(lines)
        self.draft = draft
        self.role = ""
        self.adds_upgrades = adds_upgrades
        self.nests = any(above.bullet and line.bullet and is_under(line, above) for above, line in pairwise(lines))

    def read(self) -> None:
        forces = [line for line in self.waiting if "++" in line.text and line.subtotal and not line.total]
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
        elif line.is_footer or line.is_setting or (means_settings(self.role) and not _costs_points(line)):
            return
        elif means_settings(self.role):
            raise Unclear(f"it has a cost, but stands under {self.role}, where there are no units")
        elif line.text[0] == "+":
            more, doubts = read_typed(line.text[1:].strip())
            self.draft.extend(more)
            self._doubt(line, doubts)
        elif (head := line.priced) and not _has_typed_facts(head.name):
            group = Group(head.name, 1 if head.models is None else head.models)
            unit = Unit(head.name, head.points, [group], character=head.character)
            self._add(line, unit, self._describe(unit, head.models, head, self._body(line)))
        else:
            unit, doubts = read_typed(line.text)
            if body := self._body(line):
                count = unit.groups[0].count
                doubts += self._describe(unit, count if count > 1 else None, None, body)
            self._add(line, unit, doubts)

    def _describe(self, unit: Unit, models: int | None, head: Priced | None, body: list[Line]) -> list[str]:
        """Fill in a unit from the lines beneath it, and return any doubts."""
        outline = read_outline(unit.name, head, body)
        unit.take_role(outline.role or self.role)
        if self.adds_upgrades:
            unit.points += sum(line.upgrade for line in body)
        return fill_in(unit, models, outline, nests=self.nests)

    def _heading(self, line: Line) -> str | None:
        if line.heading is not None or not self.waiting:
            return line.heading
        if line.is_shouted and (self.waiting[0].priced or self.waiting[0].heading == ""):
            return line.text
        if self.waiting[0].priced and self.waiting[0].indent > line.indent + 1 and not re.search("[0-9]", line.text):
            return line.text.rstrip(":")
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
