"""A small Advanced campaign to test on, played through the referee with typed dice.

    Red    Redkeep    capital; borders Ash and Alder
           Ash        borders Redkeep, Alder, Birch and Moor
           Alder      borders Redkeep, Ash, Aspen, Birch and Beech
           Aspen      borders only Alder
    Blue   Bluekeep   capital; borders Birch and Beech
           Birch      borders Bluekeep, Beech, Ash, Alder and Gorse
           Beech      borders Bluekeep, Birch and Alder
    Green  Greenkeep  capital; borders only Gorse
           Gorse      borders Greenkeep, Birch and Moor
    Nobody Moor       borders Ash and Gorse

Unless a test places one, each army has a commander called Lord in its capital. Every unit is invented.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import pytest

from warassist.board import read_map_text
from warassist.engine.fields import Spellings
from warassist.engine.log import Step
from warassist.engine.prompts import Action, Prompt
from warassist.engine.reading import command_values, read_command
from warassist.engine.referee import Referee, SeatCommand
from warassist.engine.rolls import DiceSource
from warassist.engine.seats import GM, PUBLIC, may_see
from warassist.errors import Refused
from warassist.rules.advanced.ruleset import RULES
from warassist.rules.advanced.state import Phase, War
from warassist.rules.advanced.units import Unit

REFEREE = Referee(RULES)
LAND = {"Red": "Redkeep Ash Alder Aspen", "Blue": "Bluekeep Birch Beech", "Green": "Greenkeep Gorse"}
_BORDERS = {
    "Redkeep": "Ash Alder",
    "Ash": "Alder Birch Moor",
    "Alder": "Aspen Birch Beech",
    "Aspen": "",
    "Bluekeep": "Birch Beech",
    "Birch": "Beech Gorse",
    "Beech": "",
    "Greenkeep": "Gorse",
    "Gorse": "Moor",
    "Moor": "",
}
_TERRITORIES = [
    {"name": name, "borders": borders.split(), "outline": [[x, 0], [x + 1, 0], [x, 1]]}
    for x, (name, borders) in enumerate(_BORDERS.items())
]
MAP = read_map_text(json.dumps({"format": "warassist-map", "version": 1, "name": "Woods", "territories": _TERRITORIES}))

Draft = dict[str, Any]
Deployment = Mapping[str, Sequence[Draft]]


def card(name: str = "Charm", cost: int = 10, kind: str = "card", rarity: str = "common") -> Draft:
    return {"name": name, "cost": cost, "kind": kind, "rarity": rarity}


def hero(*traits: str, name: str = "Hero", cost: int = 50, gear: Sequence[Draft] = ()) -> Draft:
    """Toughness 4, with 3 wounds."""
    models = [{"name": name, "cost": cost, "wounds": 3, "gear": gear}]
    return {"name": name, "kind": "character", "traits": traits, "models": models}


def lord(cost: int = 100) -> Draft:
    return hero("commander", name="Lord", cost=cost)


def squad(count: int = 5, *traits: str, name: str = "Squad", cost: int = 10, gear: Sequence[Draft] = (), **profile):
    """Legal at 5 to 10 models. One of them carries any `gear`."""
    trooper = {"name": "Trooper", "cost": cost}
    models = [trooper | {"count": count - 1}, trooper | {"gear": gear}] if gear else [trooper | {"count": count}]
    return {"name": name, "smallest": 5, "largest": 10, "traits": traits, "models": models} | profile


def tank(*traits: str, name: str = "Tank", gear: Sequence[Draft] = (), **profile: Any) -> Draft:
    """100 points, with a slow speed of 6"."""
    models = [{"name": name, "cost": 100, "gear": gear}]
    return {"name": name, "kind": "vehicle", "speed": 6, "traits": traits, "models": models} | profile


def harm(player: str, unit: str, fate: str = "dead", count: int = 1, **more: Any) -> Draft:
    return {"player": player, "unit": unit, "fate": fate, "count": count, **more}


class Table:
    """A campaign in play. Commands are typed as on the command line; `fields` add what words cannot say."""

    def __init__(self, state: War) -> None:
        self.state = state
        self.step = Step(DiceSource(None))

    def do(self, seat: str, typed: str, *, dice: Sequence[int] = (), override: str | None = None, **fields: Any):
        """Every die must be typed and used, and the state must be sound afterwards."""
        step = Step(DiceSource(None, typed=dice))
        self.state, self.step = REFEREE.play(self.state, self._order(seat, typed, override, fields), step), step
        assert not step.dice.typed, f"{typed} did not roll {step.dice.typed}"
        assert not list(RULES.all_faults(self.state))

    def gm(self, typed: str, **how: Any) -> None:
        self.do(GM, typed, **how)

    def refused(self, seat: str, typed: str, **fields: Any) -> str | None:
        """The clause that the refusal cites."""
        with pytest.raises(Refused) as caught:
            REFEREE.check(self.state, self._order(seat, typed, None, fields))
        return caught.value.clause

    def allows(self, seat: str, typed: str, **fields: Any) -> bool:
        return not self._order(seat, typed, None, fields).command.check(self.state)

    # Short cuts through play.

    def attack(self, player: str, target: str, *units: str, **how: Any) -> None:
        while self.state.queue[0] != player:
            self.do(self.state.queue[0], "hold")
        self.do(player, f"attack {target}", units=units, **how)

    def result(self, place: str, attacker_vp: int, defender_vp: int, *harms: Draft, **how: Any) -> None:
        self.until(Phase.COMBAT)
        self.gm(f"result {place} {attacker_vp} {defender_vp}", harms=harms, **how)

    def until(self, phase: Phase, player: str | None = None) -> "Table":
        """Everyone passes until that phase has begun, or until that player's go in it."""
        while not self.state.verdict and (self.state.phase is not phase or (player and self.state.queue[0] != player)):
            if self.state.phase is Phase.ORDER:
                self.gm("order", dice=[6, 5, 4][: len(self.state.in_play)])
            else:
                self.do(self.state.queue[0], "hold" if self.state.phase is Phase.COMBAT_MOVES else "done")
        return self

    def next_turn(self) -> "Table":
        return self.until(Phase.ORDER).until(Phase.COMBAT_MOVES)

    def give_xp(self, player: str, unit: str, xp: int) -> None:
        self.gm("correct-unit", player=player, unit=unit, xp=xp, reason="Set-up.")

    def give(self, player: str, places: str) -> None:
        for place in places.split():
            self.gm(f"set-owner {place}", owner=player, reason="Set-up.")

    # What can be seen.

    def unit(self, player: str, label: str) -> Unit:
        return self.state.players[player].units[label]

    def places(self, player: str) -> dict[str, str | None]:
        return {label: unit.place for label, unit in self.state.players[player].units.items()}

    def owner(self, place: str) -> str | None:
        return self.state.owners.get(place)

    def savings(self, player: str) -> int:
        return self.state.players[player].savings

    def gp(self) -> dict[str, int]:
        """Of those who have any."""
        return {row.player: row.total for row in RULES.standings(self.state) if row.total}

    def forces(self, place: str) -> dict[str, list[str]]:
        return self.state.battle_at(place).forces

    def said(self, seat: str = PUBLIC) -> str:
        """The latest step's log, as one seat reads it."""
        return "\n".join(line.text for line in self.step.lines if may_see(seat, line.audience))

    def previewed(self, seat: str) -> str:
        """What a preview of the latest step would have shown."""
        return "\n".join(line.text for line in self.step.foreseeable() if may_see(seat, line.audience))

    def prompts(self) -> list[Prompt]:
        return REFEREE.prompts(self.state)

    def notes(self) -> str:
        return "\n".join(note.text for prompt in self.prompts() for note in prompt.notes)

    def offers(self, verb: str) -> list[Action]:
        return [action for prompt in self.prompts() for action in prompt.actions if action.verb == verb]

    def map_notes(self, place: str, seat: str = PUBLIC) -> str:
        return " ".join(RULES.scene(self.state, seat).markings[place].notes)

    def briefing(self, place: str, seat: str = GM) -> str:
        page = next(each for each in RULES.briefings(self.state) if each.place == place).seen_by(seat)
        items = (*page.items, *page.attacker.items, *page.defender.items)
        return "\n".join(f"{item.title}: {item.text}" for item in items)

    def _order(self, seat: str, typed: str, override: str | None, fields: Mapping[str, Any]) -> SeatCommand:
        values = command_values(typed, REFEREE.commands) | dict(fields)
        if "player" in REFEREE.commands[values["do"]].typed_fields():
            values.setdefault("player", seat)
        spellings = Spellings(list(self.state.players), self.state.board.find)
        return SeatCommand(seat, read_command(values, REFEREE.commands, spellings), override)


def a_new_war(**house_rules: Any) -> Table:
    entrants = [{"name": name, "colour": name} for name in LAND]
    return Table(RULES.begin(MAP, entrants, house_rules, Step(DiceSource("test"))))


def a_muster(land: Mapping[str, str] | None = None, **house_rules: Any) -> Table:
    """The land is settled, with any changes in `land`, and no army has been entered."""
    war = a_new_war(**house_rules)
    war.state.owners = {place: name for name, places in LAND.items() for place in places.split()} | dict(land or {})
    for name, army in war.state.players.items():
        army.capital = f"{name}keep"
    war.gm("muster")
    return war


def a_war(
    red: Deployment | None = None,
    blue: Deployment | None = None,
    green: Deployment | None = None,
    *,
    spies: Sequence[str] = (),
    **set_up: Any,
) -> Table:
    """Turn 1 has begun, in the order Red, Blue, Green. `spies` are the places of Red's."""
    war = a_muster(**set_up)
    for player, deployment in zip(LAND, (red, blue, green), strict=True):
        placed = [(place, unit) for place, units in (deployment or {}).items() for unit in units]
        if not any("commander" in unit["traits"] for _, unit in placed):
            placed.append((f"{player}keep", lord()))
        own_spies = spies if player == "Red" else ()
        war.do(player, "enlist", units=[unit for _, unit in placed], spies=len(own_spies))
        places = [*(place for place, _ in placed), *own_spies]
        for place, (label, now) in zip(places, war.places(player).items(), strict=True):
            if now not in (place, None):
                war.do(player, f"deploy {place}", units=label)
        war.do(player, "ready")
    return war.until(Phase.COMBAT_MOVES)


def a_battle(attackers: Sequence[Draft] = (), defenders: Sequence[Draft] = (), red=None, blue=None, **set_up) -> Table:
    """Red's Hero and `attackers` have marched from Ash on Birch, held by `defenders` or else by one Squad."""
    red, blue = {"Ash": [hero(), *attackers], **(red or {})}, {"Birch": defenders or [squad()], **(blue or {})}
    war = a_war(red, blue, **set_up)
    war.attack("Red", "Birch", *(label for label, place in war.places("Red").items() if place == "Ash"))
    return war.until(Phase.COMBAT)
