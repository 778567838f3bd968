"""What Ladder's own panels and its bot are told. Only `own_notes` differs from seat to seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from warassist.engine.scene import Scene
from warassist.rules.ladder.battle.state import Game
from warassist.rules.ladder.calculators.dates import Calendar, spoken
from warassist.rules.ladder.history import Chapter
from warassist.rules.ladder.player import Player
from warassist.rules.ladder.state import Hidden, War
from warassist.rules.ladder.turn.passing_time import left_out, warnings


@dataclass(frozen=True)
class Rung:
    """One player's line in the answer to "who can attack?"."""

    player: str
    status: str
    last_game: str
    days_idle: int
    is_active: bool
    is_left_out: bool


@dataclass(frozen=True)
class Details:
    calendar: Calendar | None
    games: Mapping[str, Game]
    players: Mapping[str, Player]
    remnants: Mapping[str, str]
    history: Mapping[str, Sequence[Chapter]]
    rungs: Sequence[Rung]
    warnings: Sequence[str]
    own_notes: Mapping[str, Sequence[Hidden]]

    @property
    def season(self) -> Calendar:
        assert self.calendar, "the ladder has not opened"
        return self.calendar


def details(war: War, seat: str) -> Details:
    return Details(
        calendar=war.calendar,
        games=dict(sorted(war.games.items())),
        players=war.players,
        remnants=war.remnants,
        history=war.history,
        rungs=_rungs(war) if war.calendar else (),
        warnings=list(warnings(war)) if war.calendar else (),
        own_notes={hex: note for hex, note in war.sealed_notes.items() if war.games[hex].defender == seat},
    )


def details_of(scene: Scene) -> Details:
    assert isinstance(scene.details, Details)
    return scene.details


def _rungs(war: War) -> list[Rung]:
    """Holders, then those with a game to play, then the rest from the longest idle down."""
    idle, rungs = [] if war.verdict else left_out(war), []
    for name in war.seeding:
        last, active = war.players[name].last_game, name in war.holders or war.game_of(name) is not None
        days = war.season.days_since(war.players[name].idle_since)
        rungs.append(Rung(name, status(war, name), spoken(last) if last else "None", days, active, name in idle))
    return sorted(rungs, key=lambda rung: (rung.player not in war.holders, not rung.is_active, -rung.days_idle))


def status(war: War, name: str) -> str:
    if games := war.games_of(name):
        token = ", and holds a token" if name in war.holders else ""
        return ". ".join(_part_in(game, name) for game in games) + token
    if name in war.holders and not war.season.is_past:
        return "May attack"
    return "Free" if name in war.landed else "Has no hex"


def _part_in(game: Game, name: str) -> str:
    roles = {game.attacker: f"Attacks {game.defender} at", game.defender: "Defends"}
    day = f", on {spoken(game.date)}" if game.date else ""
    return f"{roles.get(name, 'Sends a remnant to')} {game.hex}{day}"
