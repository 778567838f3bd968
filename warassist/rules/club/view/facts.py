"""What questions about a club's campaign are answered from. All of it is public."""

from collections.abc import Iterator, Mapping

from warassist.engine.words import halves
from warassist.mechanics.facts import Count, Facts, Landmarks, NamedOrder, Piece
from warassist.mechanics.turn_order import Contender
from warassist.rules.club.effects import pieces
from warassist.rules.club.file.book import ROUND, clause_id
from warassist.rules.club.state import War
from warassist.rules.club.turn.orders import GiveOrder
from warassist.rules.club.turn.sealing import Seal


def facts(war: War, seat: str) -> Facts:
    phase = war.this_phase
    is_a_plain_roll = phase.turn_order == "rolled" and not phase.roll_bonus and not war.document.phases
    return Facts(
        counts=[*_counters(war), *_structures(war)],
        landmarks=list(_landmarks(war)),
        pieces=[_piece(war, number) for number in war.tokens],
        named_orders=dict(_orders(war)),
        contenders=[Contender(name) for name in war.in_play if is_a_plain_roll],
        order=war.in_turn_order() if phase.orders in ("in turn", "sealed") else (),
        order_clause=ROUND,
    )


def suppose_owner(war: War, place: str, owner: str | None) -> None:
    """Give a place away, and raze what falls with it. Its `when_taken` is left out, since that may roll or ask."""
    pieces.bring_into_play(war, place)
    pieces.change_owner(war, place, owner)


def _counters(war: War) -> Iterator[Count]:
    """Yield each counter that players or sides have. One that they have in each place is added up."""
    for name, counter in war.document.counters.items():
        whose, _, where = counter.on.partition(" in ")
        if not counter.shown or whose not in ("player", "side"):
            continue
        holders, noun = war.sides if whose == "side" else list(war.players), counter.called(name).lower()
        if where:
            shares = {each: {place: war.counter(name, (place, each)) for place in war.places()} for each in holders}
            amounts = {each: sum(share.values()) for each, share in shares.items()}
            working = {each: _itemised(share) for each, share in shares.items()}
        else:
            amounts, working = {each: war.counter(name, [each]) for each in holders}, {}
        by_side = whose == "side" and bool(war.document.sides)
        yield Count(noun, amounts, name.replace("_", " "), noun, clause_id("counters", name), working, by_side=by_side)


def _itemised(amounts: Mapping[str, float]) -> str:
    return ", ".join(f"{halves(amount)} at {place}" for place, amount in amounts.items() if amount)


def _structures(war: War) -> Iterator[Count]:
    for name, structure in war.document.structures.items():
        built = {
            player: {place: war.structures.get(place, []).count(name) for place in war.holdings(player)}
            for player in war.players
        }
        yield Count(
            structure.called(name).lower(),
            {player: sum(each.values()) for player, each in built.items()},
            clause=clause_id("structures", name),
            working={player: _itemised(each) for player, each in built.items()},
        )


def _landmarks(war: War) -> Iterator[Landmarks]:
    document = war.document
    founders = {home: player for player, home in reversed(war.homes.items())}
    for name, kind in document.places.items():
        places = [place for place in war.places() if war.kind(place) == name]
        theirs = founders if name == document.start.home_kind else {}
        yield Landmarks(kind.called(name).lower(), places, name.replace("_", " "), founders=theirs)
    for name, structure in document.structures.items():
        places = [place for place in war.places() if name in war.structures.get(place, ())]
        yield Landmarks(structure.called(name).lower(), places, name.replace("_", " "))
    if founders:
        yield Landmarks("home", war.board.in_order(founders), founders=founders)


def _piece(war: War, number: int) -> Piece:
    token = war.tokens[number]
    kind = war.document.tokens[token.kind].called(token.kind)
    counters = {
        counter.called(name).lower(): war.counter(name, [number])
        for name, counter in war.document.counters.items()
        if counter.on == "token" and counter.shown
    }
    stats = {label: int(value) for label, value in counters.items() if value == int(value)}
    clause = clause_id("tokens", token.kind)
    return Piece(token.player, _token_label(war, number), f"{kind.lower()}, token", token.place, stats, clause=clause)


def _token_label(war: War, number: int) -> str:
    token = war.tokens[number]
    return f"{war.document.tokens[token.kind].called(token.kind)} {token.number}"


def _orders(war: War) -> Iterator[tuple[str, NamedOrder]]:
    verb = Seal.verb if war.this_phase.orders == "sealed" else GiveOrder.verb
    for name, order in war.document.orders.items():
        tokens = [
            (token.player, _token_label(war, number), number)
            for number, token in war.tokens.items()
            if token.kind == order.token
        ]
        yield f"{verb} {name}", NamedOrder(bool(order.target), bool(order.opponent), tokens)
