"""A small Culdor campaign to test on, played through the referee with typed dice.

The map is 13 by 13, from A1 to M13, and plain unless a test marks it. Columns B, D, F… sit half a hex
lower, so C5 touches C4, C6, B4, B5, D4 and D5. Along a column, the distance is the difference of the rows.

            HQ    Array  Naval Ops  Armory  Barracks  Allied Ops  Relay
    Red     C3    C2     D2         D3      C4        B3          B2
    Blue    I3    I2     J2         J3      I4        H3          H2
    Green   K11   K10    L10        L11     K12       J11         J10
    Gold    E11   E10    F10        F11     E12       D11         D10     (the fourth player, if asked for)
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import pytest

from warassist.board import Board, read_map_text
from warassist.board.grid import hex_name
from warassist.engine.briefings import Briefing, Item
from warassist.engine.fields import Spellings
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import Action, Prompt
from warassist.engine.reading import command_values, read_command
from warassist.engine.referee import Referee, SeatCommand
from warassist.engine.rolls import DiceSource, Kept
from warassist.engine.seats import GM, PUBLIC, may_see
from warassist.errors import Refused
from warassist.rules.culdor.ruleset import RULES
from warassist.rules.culdor.state import War
from warassist.rules.culdor.turn.initiative import contenders

REFEREE = Referee(RULES)
HQS = {"Red": "C3", "Blue": "I3", "Green": "K11", "Gold": "E11"}


@cache
def a_map(stories: str = "", bx: str = "", columns: int = 13, rows: int = 13) -> Board:
    marks = dict.fromkeys(stories.split(), "story") | dict.fromkeys(bx.split(), "expansion")
    hexes = [
        {"column": column, "row": row, "mark": marks.get(hex_name(column, row), "")}
        for column in range(1, columns + 1)
        for row in range(1, rows + 1)
    ]
    return read_map_text(json.dumps({"format": "warassist-map", "version": 1, "name": "Testland", "hexes": hexes}))


class Table:
    """A campaign in play. Commands are typed as on the command line; `fields` add what words cannot say."""

    def __init__(self, state: War, step: Step) -> None:
        self.state = state
        self.step = step
        """The latest step, with its log lines and dice."""
        self._kept: dict[str, Kept] = {}

    def do(self, seat: str, typed: str, *, dice: Sequence[int] = (), override: str | None = None, **fields: Any):
        """Every die must be typed and used, and the state must be sound afterwards."""
        source = DiceSource("test", lambda key: self._kept.get(key, Kept()), typed=dice, tool_rolls=lambda roll: False)
        step = Step(source)
        self.state = REFEREE.play(self.state, self._order(seat, typed, override, fields), step)
        self.step = step
        self._kept |= {each.roll.key: Kept(each.faces, each.real) for each in source.thrown}
        assert not source.typed, f"{typed} did not roll {source.typed}"
        assert not list(RULES.all_faults(self.state))
        assert self.state.verdict or any(not prompt.optional for prompt in self.prompts())

    def gm(self, typed: str, **how: Any) -> None:
        self.do(GM, typed, **how)

    def overrule(self, typed: str, **how: Any) -> None:
        self.do(GM, typed, override="The table agreed.", **how)

    def refusal(self, seat: str, typed: str, *, override: str | None = None, **fields: Any) -> Refused:
        with pytest.raises(Refused) as caught:
            REFEREE.check(self.state, self._order(seat, typed, override, fields))
        return caught.value

    def forbidden(self, seat: str, typed: str, **fields: Any) -> str | None:
        """The clause of a refusal that the GM could override."""
        refusal = self.refusal(seat, typed, **fields)
        assert refusal.overridable, refusal
        return refusal.clause

    def impossible(self, seat: str, typed: str, **fields: Any) -> str | None:
        """The clause of a refusal that stands even against an override."""
        player = {} if seat == GM or "player" not in self._fields(typed) else {"player": seat}
        return self.refusal(GM, typed, override="The table agreed.", **player, **fields).clause

    def allows(self, seat: str, typed: str, **fields: Any) -> bool:
        try:
            REFEREE.check(self.state, self._order(seat, typed, None, fields))
        except Refused:
            return False
        return True

    # Short cuts through play.

    def give(self, player: str, hexes: str, dice: Sequence[int] = ()) -> None:
        """The GM hands hexes to a player, or with "" to nobody."""
        for hex in hexes.split():
            self.gm(f"set-owner {hex}", owner=player, reason="Set-up.", dice=dice)

    def give_bx(self, player: str, kind: str, hexes: str) -> None:
        for hex in hexes.split():
            self.gm(f"mark-hex {hex} {kind}", reason="Set-up.")
            self.give(player, hex)

    def award(self, player: str, vp: int) -> None:
        self.gm(f"award-vp vp={vp}", player=player, reason="Set-up.")

    def raid_uncountered(self, player: str, hex: str, dice: Sequence[int] = ()) -> None:
        self.do(player, f"raid {hex}")
        self.gm("nobody-counters", dice=dice)

    def pass_turn(self) -> None:
        player = self.whose_turn
        while self.whose_turn == player:
            self.do(player, "pass")

    def pass_turns(self) -> None:
        while self.whose_turn:
            self.pass_turn()

    def end_round(self) -> None:
        self.pass_turns()
        self.gm("end-round")

    def begin_round(self) -> None:
        """With dice that keep the order Red, Blue, Green, Gold."""
        self.gm("initiative", dice=[5 - place - each.bonus for place, each in enumerate(contenders(self.state))])

    def next_round(self) -> None:
        self.end_round()
        self.begin_round()

    def found_bases(self) -> None:
        self.gm("pick-order", dice=[6, 5, 4, 3][: len(self.state.in_play)])
        for player in self.state.in_play:
            self.do(player, f"hq {HQS[player]}")
            self.do(player, "keep-ring")

    # What can be seen.

    @property
    def whose_turn(self) -> str | None:
        return self.state.turn.player if self.state.turn else None

    def owner(self, hex: str) -> str | None:
        return self.state.owners.get(hex)

    def vp(self, player: str) -> int:
        return next(row.total for row in RULES.standings(self.state) if row.player == player)

    def initiative_bonuses(self) -> dict[str, int]:
        return {each.name: each.bonus for each in contenders(self.state)}

    def said(self, seat: str = PUBLIC) -> str:
        """The latest step's log, as one seat reads it."""
        return "\n".join(line.text for line in self.step.lines if may_see(seat, line.audience))

    def warnings(self) -> list[str | None]:
        """The clauses of the latest step's warnings."""
        return [line.clause for line in self.step.lines if line.tone is Tone.WARNING]

    def prompts(self) -> list[Prompt]:
        return REFEREE.prompts(self.state)

    def awaited(self) -> Prompt:
        return next(prompt for prompt in self.prompts() if not prompt.optional)

    def offers(self, verb: str, player: str | None = None) -> list[Action]:
        actions = [action for prompt in self.prompts() for action in prompt.actions if action.verb == verb]
        return [action for action in actions if player in (None, action.given.get("player"))]

    def targets(self, verb: str) -> dict[str, str]:
        """The hexes on offer, each with its warning."""
        return {choice.value: choice.warning for choice in self.offers(verb)[0].fields[0].choices}

    def briefing(self, hex: str | None = None, seat: str = PUBLIC) -> Briefing:
        return next(each for each in RULES.briefings(self.state) if hex in (None, each.place)).seen_by(seat)

    def items(self, player: str, hex: str | None = None, seat: str = PUBLIC) -> dict[str, Item]:
        """One side's part of a briefing, by title."""
        briefing = self.briefing(hex, seat)
        side = {side.name: side for side in (briefing.attacker, briefing.defender)}[player]
        return {item.title: item for item in side.items}

    def conditions(self, hex: str | None = None) -> str:
        """The part of a briefing that is for both sides."""
        return "\n".join(f"{item.title}: {item.text}" for item in self.briefing(hex).items)

    def _fields(self, typed: str) -> Mapping[str, Any]:
        return REFEREE.commands[typed.split()[0]].typed_fields()

    def _order(self, seat: str, typed: str, override: str | None, fields: Mapping[str, Any]) -> SeatCommand:
        values = command_values(typed, REFEREE.commands) | dict(fields)
        if "player" in self._fields(typed):
            values.setdefault("player", seat)
        spellings = Spellings(list(self.state.players), self.state.board.find)
        return SeatCommand(seat, read_command(values, REFEREE.commands, spellings), override)


def a_new_war(
    board: Board | None = None, *, players: int = 3, red: Mapping[str, Any] | None = None, **house_rules: Any
) -> Table:
    """Nobody has a base yet. `red` adds to Red's entry form."""
    entrants = [{"name": name, "colour": name} for name in list(HQS)[:players]]
    entrants[0] |= red or {}
    step = Step(DiceSource("test"))
    return Table(RULES.begin(board or a_map(), entrants, house_rules, step), step)


def a_war(*, stories: str = "", bx: str = "", **set_up: Any) -> Table:
    """Round 1 has begun, in the order Red, Blue, Green, and Red is about to expand."""
    war = a_new_war(a_map(stories, bx), **set_up)
    war.found_bases()
    war.begin_round()
    return war


def red_attacks(hex: str, war: Table | None = None) -> Table:
    """Red raids a hex of Blue's. If it is unowned, Blue is given it first."""
    war = war or a_war()
    if not war.owner(hex):
        war.give("Blue", hex)
    war.do("Red", f"raid {hex}")
    return war
