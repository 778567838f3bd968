"""What a formula can ask about places. Each docstring is that function's line in the reference."""

from typing import Annotated

from warassist.rules.club.formulas.functions import (
    AnyFeature,
    AnyStructure,
    APlace,
    APlayer,
    Feature,
    Number,
    OtherPlace,
    Parameter,
    Place,
    Places,
    Player,
    Side,
    Text,
    YesNo,
    function,
)
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.formulas.values import Type


@function()
def the_place(at: Position, place: Place) -> APlace:
    """The current place."""
    return place


@function("place")
def named_place(at: Position, name: Text) -> APlace:
    """The place with this name, as in `place('F7')`. It is nowhere if the map has none."""
    return at.board.find(name)


@function("is")
def has_feature(at: Position, kind: Feature, place: Place) -> YesNo:
    """Whether the place is of this kind or terrain, or has this structure, as in `is('village')`."""
    war, word = at.war, kind.lower()
    return word in (war.kind(place), at.board[place].terrain) or word in war.structures.get(place, ())


@function()
def kind(at: Position, place: Place) -> Annotated[str, Parameter(Type.TEXT, words="kind of place")]:
    """The place's kind."""
    return at.war.kind(place)


@function()
def terrain(at: Position, place: Place) -> Text:
    """The place's terrain on the map."""
    return at.board[place].terrain


@function()
def value(at: Position, place: Place) -> Number:
    """The value that the map gives the place, or 0."""
    return at.board[place].value or 0


@function()
def built(at: Position, structure: AnyStructure, place: Place) -> Number:
    """How many structures stand in the place, or how many of one sort."""
    standing = at.war.structures.get(place, [])
    return standing.count(structure.lower()) if structure else len(standing)


@function()
def owner(at: Position, place: Place) -> APlayer:
    """Whoever owns the place."""
    return at.owners.get(place)


@function()
def mine(at: Position, place: Place, player: Player) -> YesNo:
    """Whether the player owns the place."""
    return at.owners.get(place) == player


@function()
def ours(at: Position, place: Place, side: Side) -> YesNo:
    """Whether anyone of the side owns the place."""
    return at.sides.get(at.owners.get(place)) == side


@function()
def enemy(at: Position, place: Place, side: Side) -> YesNo:
    """Whether another side owns the place."""
    return at.sides.get(at.owners.get(place), side) != side


@function()
def neutral(at: Position, place: Place) -> YesNo:
    """Whether nobody owns the place."""
    return place not in at.owners


@function(remembered=True)
def contested(at: Position, place: Place) -> YesNo:
    """Whether a battle there has no result yet."""
    at.charge(len(at.war.battles))
    return any(battle.at == place for battle in at.war.battles)


@function()
def is_home(at: Position, place: Place) -> YesNo:
    """Whether the place is anyone's home."""
    return place in at.war.homes.values()


@function(remembered=True)
def places(at: Position, kind: AnyFeature) -> Places:
    """Every place, or every one for which `is(kind)` holds."""
    at.charge(len(at.board))
    return [place for place in at.war.places() if not kind or has_feature(at, kind, place)]


@function(remembered=True)
def land(at: Position, kind: AnyFeature, player: Player) -> Places:
    """The places that the player owns, or those of them for which `is(kind)` holds."""
    at.charge(len(at.owners))
    return [place for place in at.war.holdings(player) if not kind or has_feature(at, kind, place)]


@function(remembered=True)
def side_land(at: Position, kind: AnyFeature, side: Side) -> Places:
    """As `land`, for everyone of the side."""
    return at.board.in_order(place for player in at.war.team(side) for place in land(at, kind, player))


@function()
def held(at: Position, kind: AnyFeature, player: Player) -> Number:
    """How many places are in `land`, as in `held()` or `held('mine')`."""
    return len(land(at, kind, player))


@function()
def side_held(at: Position, kind: AnyFeature, side: Side) -> Number:
    """How many places are in `side_land`."""
    return len(side_land(at, kind, side))


@function()
def neighbours(at: Position, place: Place) -> Places:
    """The places that border the place."""
    return list(at.board.neighbours(place))


@function()
def next_to(at: Position, other: OtherPlace, place: Place) -> YesNo:
    """Whether the place borders the other, as in `next_to(home)`."""
    return other in at.board.neighbours(place)


@function()
def next_to_mine(at: Position, place: Place, player: Player) -> YesNo:
    """Whether the place borders one that the player owns."""
    if (key := ("beside player", player)) not in at.known:
        at.known[key] = at.board.bordering(land(at, "", player))
    return place in at.known[key]


@function()
def next_to_ours(at: Position, place: Place, side: Side) -> YesNo:
    """Whether the place borders one that anyone of the side owns."""
    if (key := ("beside side", side)) not in at.known:
        at.known[key] = at.board.bordering(side_land(at, "", side))
    return place in at.known[key]


@function()
def distance(at: Position, other: OtherPlace, place: Place) -> Number:
    """How many hexes apart the two are, or between territories the fewest borders crossed."""
    return at.board.distance(place, other)


@function(remembered=True)
def within(at: Position, steps: Number, place: Place) -> Places:
    """The other places that can be reached from the place by crossing this many borders or fewer."""
    found, edge = {place}, {place}
    while edge and steps >= 1:
        at.charge(len(edge))
        edge, steps = at.board.bordering(edge) - found, steps - 1
        found |= edge
    return at.board.in_order(found - {place})


@function()
def connected(at: Position, place: Place, player: Player) -> YesNo:
    """Whether an unbroken line of the side's own places joins the place to the player's home."""
    if (key := ("joined to home", player)) not in at.known:
        home, own = at.war.homes.get(player), set(side_land(at, "", at.sides[player]))
        at.known[key] = at.board.reachable(home, own) if home and home in own else ()
    return place in at.known[key]


@function(remembered=True)
def region(at: Position, place: Place) -> Places:
    """The place, with all that are joined to it and have the same owner."""
    holder = at.owners.get(place)
    at.charge(len(at.board))
    return at.board.in_order(at.board.reachable(place, {each for each in at.board if at.owners.get(each) == holder}))
