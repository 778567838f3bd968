"""The turn at a glance, for Vogen's own panel and its bot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from warassist.engine.log import Line, Tone
from warassist.engine.reports import opponents_of, reports_on
from warassist.engine.seats import GM
from warassist.engine.words import counted, listed
from warassist.mechanics.battles import Outcome
from warassist.rules.vogen.battle.palace import at_risk
from warassist.rules.vogen.battle.results import ReportResult
from warassist.rules.vogen.battle.state import Encounter, Game
from warassist.rules.vogen.setup.city import borders
from warassist.rules.vogen.state import Phase, War
from warassist.rules.vogen.turn.reach import is_garrisoned
from warassist.rules.vogen.turn.reveal import busy_players


@dataclass(frozen=True)
class Fixture:
    """A game of this turn."""

    id: str
    encounter: Encounter
    text: str
    state: str
    """Its result, or what it is waiting for."""
    settled: bool


@dataclass(frozen=True)
class Swing:
    """What a player has taken and lost since the last reveal."""

    player: str
    taken: Sequence[str]
    lost: Sequence[str]


@dataclass(frozen=True)
class Details:
    phase: Phase
    turn: int
    teams: Mapping[str, Sequence[str]]
    """By side, the players who are still in play."""
    gm_plays: str | None
    awaited: Sequence[str]
    orders: Mapping[str, str | None]
    """The orders that this seat may see. None is a pass."""
    claims: Mapping[str, str]
    fixtures: Sequence[Fixture]
    warnings: Sequence[Line]
    swings: Sequence[Swing]
    """Empty except between turns."""
    values: Mapping[str, float]
    garrisons: frozenset[str]
    borders: Mapping[str, frozenset[str]]


def visible_orders(war: War, seat: str) -> dict[str, str | None]:
    """Return the orders that a seat may see. No other part of a scene reads the sealed orders."""
    team = war.members(side) if (side := war.side_of_seat(seat)) else ()
    return {
        name: order.place
        for name, order in war.orders.items()
        if war.opening or name in team or (seat == GM and order.peeked)
    }


def details(war: War, seat: str) -> Details:
    orders, contested = visible_orders(war, seat), {game.place for game in war.games}
    return Details(
        phase=war.phase,
        turn=war.turn,
        teams=war.teams,
        gm_plays=war.gm_plays,
        awaited=war.awaited if war.phase is Phase.PINS else [],
        orders=orders,
        claims={name: place for name, place in orders.items() if war.opening and place and place not in contested},
        fixtures=[Fixture(g.id, g.encounter, str(g), _state(war, g), bool(g.outcome)) for g in war.games],
        warnings=[*busy_players(war), *_falling_pins(war)],
        swings=list(_swings(war)),
        values={place: war.value(place) for place in war.board},
        garrisons=frozenset(place for place in war.board if is_garrisoned(war, place)),
        borders=borders(war.board),
    )


def _falling_pins(war: War) -> Iterator[Line]:
    for loss in war.palace_losses:
        text = f"{loss.player} has {counted(loss.pins, 'pin')} to lose with {loss.place}. {at_risk(war, loss)}"
        yield Line(text, "vogen/nearest-pins", Tone.WARNING)


def _swings(war: War) -> Iterator[Swing]:
    if war.opening or not war.last_opening:
        return
    for name in war.players:
        before = {place for place, owner in war.last_opening.owners.items() if owner == name}
        if (now := set(war.holdings(name))) != before:
            yield Swing(name, sorted(now - before), sorted(before - now))


def _state(war: War, game: Game) -> str:
    if game.outcome:
        return f"{game.winner} won" if game.winner else "Drawn" if game.outcome is Outcome.DRAW else "Void"
    if reports := reports_on(war, ReportResult.verb, game.id):
        report = reports[-1]
        if opponents_of(war, report):
            return "Disputed, for the GM to settle"
        return f"Reported by {report.by}, for {listed(report.judges or ['the GM'], 'or')} to accept"
    mission = game.mission.marked(game.mission.name) if game.mission else "Mission not rolled"
    return mission + f"; {game.stand_in} plays the Imperials" * bool(game.stand_in)
