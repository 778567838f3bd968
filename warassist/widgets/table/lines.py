"""Laying a table's abilities out as the lines of its screen."""

from dataclasses import dataclass, field

from warassist.mechanics.table.abilities import DUE, Ability
from warassist.mechanics.table.state import Entry
from warassist.mechanics.table.tabletop import Tabletop


@dataclass
class AbilityLine:
    """Abilities that share a line, such as a hero's kill and assist, each with its entry if it has been used."""

    uses: list[tuple[Ability, Entry | None]] = field(default_factory=list)
    is_open_to_seat: bool = False

    @property
    def first(self) -> Ability:
        return self.uses[0][0]

    @property
    def entry(self) -> Entry | None:
        return next((entry for _, entry in self.uses if entry), None)


def sections(top: Tabletop, seat: str) -> dict[str, list[AbilityLine]]:
    """Return the lines under each heading, starting with what is due. Another player's own choices are left out.

    A due line stays, with its outcome, for the rest of its round, or while it is the latest thing entered.
    """
    lines: dict[str, dict[object, AbilityLine]] = {DUE: {}}
    for ability in top.abilities:
        is_open = top.may_use(seat, ability)
        if ability.section == DUE or is_open:
            due = (ability.round, ability.subject or ability.kind) if ability.section == DUE else ability.subject
            line = lines.setdefault(ability.section, {}).setdefault((ability.side, due), AbilityLine())
            line.uses.append((ability, top.table.use_of(ability)))
            line.is_open_to_seat = is_open
    found = {section: list(each.values()) for section, each in lines.items()}
    table = top.table
    current = (
        each
        for each in found[DUE]
        if not each.entry or each.entry.round == table.round or each.entry is table.entries[-1]
    )
    found[DUE] = sorted(current, key=lambda line: (not line.is_open_to_seat, line.first.side not in ("", table.turn)))
    return found
