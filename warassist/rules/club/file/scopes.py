"""The names that a formula can use in each part of a rules file. None of them is ever a secret."""

from dataclasses import replace

from warassist.rules.club.file.pieces import Holder
from warassist.rules.club.file.play import BattleKind, Detail
from warassist.rules.club.formulas.values import Scope, Type

NAMES: dict[str, tuple[Type, str]] = {
    "me": (Type.PLAYER, "The player whom the rule is about."),
    "here": (Type.PLACE, "The place that it is about: the order's target, or where the battle is."),
    "origin": (Type.PLACE, "Where the order, the attack or the token came from."),
    "token": (Type.TOKEN, "The token that is ordered, that moved, or that `me` has in the battle."),
    "opponent": (Type.PLAYER, "The player whom `me` is up against. Of several, it is the winner or the defender."),
    "roll": (Type.NUMBER, "What the table's or the test's roll came to."),
    "change": (Type.NUMBER, "How much the counter has just changed by."),
    "attacker": (Type.PLAYER, "The attacker. Of several, it is one who won, or else the first."),
    "defender": (Type.PLAYER, "The defender, or nobody."),
    "fighters": (Type.PLAYERS, "Everyone in the battle."),
    "origins": (Type.PLACES, "Where each attack came from."),
    "attacking": (Type.YES_NO, "Whether `me` is an attacker."),
    "defending": (Type.YES_NO, "Whether `me` is a defender."),
    "winner": (Type.PLAYER, "The winner, or the first of a winning team. It is nobody after a draw."),
    "loser": (Type.PLAYER, "The first of the losers."),
    "winners": (Type.PLAYERS, "Everyone who won."),
    "losers": (Type.PLAYERS, "Everyone who lost."),
    "won": (Type.YES_NO, "Whether `me` won."),
    "lost": (Type.YES_NO, "Whether `me` lost."),
    "drew": (Type.YES_NO, "Whether it was a draw."),
    "played": (Type.YES_NO, "Whether a game was played. It is no after a forfeit, or the GM's ruling."),
    "grade": (Type.TEXT, "The grade of victory, as in `grade = 'crushing'`."),
    "game_score": (Type.NUMBER, "What `me` scored in the game itself, or 0 if that was not reported."),
    "their_game_score": (Type.NUMBER, "What `opponent` scored in it."),
}


def _having(scope: Scope, names: str) -> Scope:
    return scope.plus({name: NAMES[name][0] for name in names.split()})


CAMPAIGN = Scope()
A_PLAYER = CAMPAIGN.about(Type.PLAYER, "me")
A_PLACE = CAMPAIGN.about(Type.PLACE, "here")
A_FORMULA = A_PLAYER.about(Type.PLACE, "here").about(Type.TOKEN, "token")
A_ROUTINE = _having(A_FORMULA, "opponent")
A_ROW = _having(A_ROUTINE, "roll")
A_CAPTURE = _having(A_PLAYER.about(Type.PLACE, "here"), "opponent")
A_MOVE = _having(A_FORMULA, "origin")
A_BATTLE = _having(A_ROUTINE, "origin attacker defender fighters origins attacking defending")
A_RESULT = _having(A_BATTLE, "winner loser winners losers won lost drew played grade game_score their_game_score")

HOLDERS: dict[Holder, tuple[Type, ...]] = {
    "player": (Type.PLAYER,),
    "side": (Type.SIDE,),
    "place": (Type.PLACE,),
    "token": (Type.TOKEN,),
    "campaign": (),
    "player in place": (Type.PLACE, Type.PLAYER),
    "side in place": (Type.PLACE, Type.SIDE),
}
"""What must be known to find one counter of each sort."""
CALLED = {Type.PLAYER: ("me",), Type.PLACE: ("here",), Type.TOKEN: ("token",), Type.SIDE: ()}
"""The name that a counter's holder, or a named formula's argument, goes by."""


def of_a_change(on: Holder) -> Scope:
    scope = _having(CAMPAIGN, "change")
    for kind in HOLDERS[on]:
        scope = scope.about(kind, *CALLED[kind])
    return scope


def of_a_result(battle: BattleKind) -> Scope:
    details = {
        called: detail
        for name, detail in battle.report.items()
        for called in ((name, f"their_{name}") if detail.each else (name,))
    }
    words = {"grade": battle.grades, **{name: detail.choices for name, detail in details.items()}}
    return replace(A_RESULT.plus({name: type_of(detail) for name, detail in details.items()}), words=words)


def type_of(detail: Detail) -> Type:
    return Type.TEXT if detail.choices else Type.NUMBER if detail.type == "number" else Type.YES_NO
