"""What a formula can ask about the round, players, sides and tokens. Each docstring is a line in the reference."""

import math
from typing import Annotated

from warassist.rules.club.formulas import place_lookups as place_lookups
from warassist.rules.club.formulas.functions import (
    AnyTokenKind,
    APlace,
    APlayer,
    ASide,
    AToken,
    Number,
    Numbers,
    OtherPlayer,
    Parameter,
    Place,
    Player,
    Players,
    Side,
    Sides,
    Token,
    Tokens,
    YesNo,
    function,
)
from warassist.rules.club.formulas.position import Position
from warassist.rules.club.formulas.values import MAX_NUMBERS_LISTED, SCORE, FormulaError, Type, to_half


@function("round")
def this_round(at: Position) -> Number:
    """The number of the round, from 1. It is 0 during set-up."""
    return at.war.round


@function()
def stage(at: Position) -> Annotated[str, Parameter(Type.TEXT, words="stage")]:
    """The stage that the campaign has reached, as in `stage = 'late'`."""
    return at.war.stage


@function()
def phase(at: Position) -> Annotated[str, Parameter(Type.TEXT, words="phase")]:
    """The phase that is being played."""
    return at.war.phase


@function()
def numbers(at: Position, first: Number, last: Number) -> Numbers:
    """The whole numbers from the first to the last, as for a bid: `numbers(0, gold)`."""
    if last - first >= MAX_NUMBERS_LISTED:
        raise FormulaError(f"numbers() can list {MAX_NUMBERS_LISTED:,} at most")
    at.charge(int(max(last - first, 0)))
    return list(range(math.ceil(first), math.floor(last) + 1))


@function()
def the_player(at: Position, player: Player) -> APlayer:
    """The current player."""
    return player


@function(remembered=True)
def players(at: Position) -> Players:
    """Everyone who is in play, in the order entered."""
    return at.war.in_play


@function(remembered=True)
def turn_order(at: Position) -> Players:
    """Everyone who is in play, in the order of the latest phase."""
    return at.war.in_turn_order()


@function(remembered=True)
def sides(at: Position) -> Sides:
    """The sides that have anyone in play. If the file names no sides, each player is a side of one."""
    return [side for side in at.war.sides if team(at, side)]


@function("side")
def side_of(at: Position, side: Side) -> ASide:
    """The current side, or a player's, as in `side(owner) = 'Rebels'`."""
    return side


@function()
def other_side(at: Position, side: Side) -> ASide:
    """The first of the sides that is not this one."""
    return next((each for each in sides(at) if each != side), None)


@function(remembered=True)
def team(at: Position, side: Side) -> Players:
    """The side's players."""
    return list(at.war.team(side))


@function(remembered=True)
def rivals(at: Position, side: Side) -> Players:
    """The players of every other side."""
    return [player for player in players(at) if at.sides[player] != side]


@function()
def home(at: Position, player: Player) -> APlace:
    """The player's home, whoever owns it now."""
    return at.war.homes.get(player)


@function(remembered=True, reads=SCORE)
def score(at: Position, player: Player) -> Number:
    """The player's total in the standings. A score cannot use it."""
    names = at.of_player(player)
    earned = sum(to_half(part.points.value(at, names)) for part in at.club.document.score_parts.values())
    return earned + at.war.awards.get(player, 0)


@function()
def wins(at: Position, player: Player) -> Number:
    """How many battles the player has won."""
    return at.war.players[player].wins


@function()
def draws(at: Position, player: Player) -> Number:
    """How many they have drawn."""
    return at.war.players[player].draws


@function()
def losses(at: Position, player: Player) -> Number:
    """How many they have lost."""
    return at.war.players[player].losses


@function()
def games(at: Position, player: Player) -> Number:
    """How many they have finished."""
    return wins(at, player) + draws(at, player) + losses(at, player)


@function()
def games_against(at: Position, other: OtherPlayer, player: Player) -> Number:
    """How many they have finished against the other."""
    return at.war.players[player].opponents.get(other, 0)


@function()
def battles_this_round(at: Position, player: Player) -> Number:
    """How many battles the player has been drawn into this round, finished or not."""
    return at.war.players[player].battles_this_round


@function(remembered=True)
def busy(at: Position, player: Player) -> YesNo:
    """Whether the player is in a battle that has no result yet."""
    at.charge(len(at.war.battles))
    return any(player in battle.players for battle in at.war.battles)


@function()
def the_token(at: Position, token: Token) -> AToken:
    """The current token."""
    return token


@function(remembered=True)
def tokens(at: Position, kind: AnyTokenKind) -> Tokens:
    """Every token, on the map or off it, or every one of a kind."""
    at.charge(len(at.war.tokens))
    return [number for number, token in at.war.tokens.items() if kind.lower() in ("", token.kind)]


@function(remembered=True)
def my_tokens(at: Position, kind: AnyTokenKind, player: Player) -> Tokens:
    """Those of `tokens` that are the player's."""
    at.charge(len(at.war.tokens))
    return [number for number in tokens(at, kind) if at.war.tokens[number].player == player]


@function()
def tokens_at(at: Position, kind: AnyTokenKind, place: Place) -> Tokens:
    """Those of `tokens` that stand in the place."""
    if (key := ("tokens by place", kind)) not in at.known:
        at.known[key] = {}
        for number in tokens(at, kind):
            at.known[key].setdefault(at.war.tokens[number].place, []).append(number)
    standing: list[int] = at.known[key].get(place, [])
    at.charge(len(standing))
    return standing


@function()
def enemy_tokens(at: Position, kind: AnyTokenKind, place: Place, side: Side) -> Number:
    """How many of `tokens_at` belong to another side."""
    return sum(at.sides[at.war.tokens[number].player] != side for number in tokens_at(at, kind, place))


@function()
def holder(at: Position, token: Token) -> APlayer:
    """The player whose token it is."""
    return at.war.tokens[token].player if token in at.war.tokens else None


@function()
def location(at: Position, token: Token) -> APlace:
    """Where the token stands. It is nowhere while it is off the map."""
    return at.war.tokens[token].place if token in at.war.tokens else None


@function()
def on_map(at: Position, token: Token) -> YesNo:
    """Whether the token is on the map."""
    return location(at, token) is not None
