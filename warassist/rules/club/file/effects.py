"""The effects that orders, battles, rounds and tables share. Each is known by its first key."""

from typing import TYPE_CHECKING

from typing_extensions import TypeAliasType

from warassist.engine.fields import Name
from warassist.rules.club.file.effect_lists import effect_list
from warassist.rules.club.file.fields import MAX_ENTRIES, Key, Table, key
from warassist.rules.club.formulas.formula import Formula, Wording

_AT = "The place, or a list of places. The default is the current place."
_BY = "The player who decides. The default is the current player, and for nobody it is the GM."
_ASK = "The question that they are asked."


class Effect(Table):
    condition: Formula | None = key("The effect happens only if this holds.", None, alias="if")


class Give(Effect):
    """Adds to a counter, or with a minus takes from it, as far as its limits allow."""

    give: str = key("The counter.")
    amount: Formula = key("How much. It is worked out for each who gets it.", 1)
    to: Formula | None = key("Whose counter: a player, side, place or token, or a list. The default is current.", None)
    at: Formula | None = key(_AT, None)
    rounds: Formula | None = key("Makes it a modifier that lapses after this many rounds. 1 is this round.", None)


class Set(Effect):
    """Sets a counter, as far as its limits allow."""

    set: str = key("The counter.")
    to: Formula = key("Its new value.")
    of: Formula | None = key("Whose counter: a player, side, place or token, or a list. The default is current.", None)
    at: Formula | None = key(_AT, None)


class Take(Effect):
    """Changes who owns a place. Its kind's `when_taken` follows."""

    take: Formula = key("The place, or a list of places.")
    by: Formula = key("The new owner. `nobody` leaves it neutral.", "the_player")


class SetKind(Effect):
    """Changes a place's kind, as when it is explored."""

    set_kind: str = key("The new kind.")
    at: Formula = key(_AT, "the_place")


class SetHome(Effect):
    """Makes a place the current player's home. It does not change the owner."""

    set_home: Formula = key("The place.")


class NewPlace(Effect):
    """Brings one of the pool's `blanks` into play, with no owner."""

    new_place: "Effects" = key("What then happens. The new place is `it`, and the current place.")


class RemovePlace(Effect):
    """Clears a place of its owner, kind, structures, counters and tokens. One of a pool's `blanks` leaves play."""

    remove_place: Formula = key("The place, or a list of places.")


class Build(Effect):
    """Builds a structure, unless that would pass a cap. In an order's own `do`, the caps also limit its targets."""

    build: str = key("The structure.")
    at: Formula = key(_AT, "the_place")


class Raze(Effect):
    """Removes one structure, if it stands there."""

    raze: str = key("The structure, or `everything`.")
    at: Formula = key(_AT, "the_place")


class PlaceToken(Effect):
    """Gives the current player a new token, unless they have the most allowed."""

    place_token: str = key("The kind of token.")
    at: Formula = key("Where it stands. The default is the current place.", "the_place")


class MoveToken(Effect):
    """Moves a token, as for a march, a retreat or a return. It may then clash."""

    move_token: Formula = key("The token, or a list of tokens.")
    to: Formula = key("The place. `nowhere` takes it off the map, from where it can return.", "the_place")


class DestroyToken(Effect):
    """Removes a token for good."""

    destroy_token: Formula = key("The token, or a list of tokens.")


class StartBattle(Effect):
    """Has the current player attack. The effects after this one do not wait for the result."""

    battle: str = key("The kind of battle.")
    against: Formula | None = key("The defender, or a list. The default is `opponent`, or else an enemy owner.", None)
    at: Formula | None = key("The place. The default is the current place, if there is one.", None)


class KnockOut(Effect):
    """Puts a player out of the campaign. Their land is freed, and their tokens and battles go."""

    knock_out: Formula = key("The player, or a list of players.")


class EndCampaign(Effect):
    """Ends the campaign at once."""

    end_campaign: Formula = key("The winner, or a list of winners. With `nobody`, the standings decide.")


class Say(Effect):
    """Writes a line in the log. Before a battle it also goes into the briefing."""

    say: Wording = key("The words.")


class RollOn(Effect):
    """Rolls on a table, and does what the row says. Before a battle the row's text also goes into the briefing."""

    roll: str = key("The table.")
    plus: Formula = key("Added to the roll. A total past either end of the table counts as that end.", 0)


class Test(Effect):
    """Rolls to reach a number."""

    test: Formula = key("The roll, such as `D6 + count(neighbours, mine)`. What it came to is then `roll`.")
    need: Formula = key("The least that passes.")
    then: "Effects" = key("What happens on a pass.", ())
    otherwise: "Effects" = key("What happens on a failure.", (), alias="else")


class Choose(Effect):
    """Waits for a player to pick from a list. If there is only one thing to pick, it is picked for them."""

    choose: Formula = key("A list of places, players, sides, tokens or numbers.")
    then: "Effects" = key("What then happens. The pick is `it`, and the current one of its sort.")
    otherwise: "Effects" = key("What happens if the list is empty, or they pick nothing.", (), alias="else")
    ask: Wording | None = key(_ASK, None)
    by: Formula | None = key(_BY, None)
    times: Formula = key("How many different things they pick, one after another.", 1)
    optional: bool = key("Whether they may decline.", False)
    call: Key | None = key("Another name for the pick, for use inside a further `choose` or `for_each`.", None)


class Option(Table):
    """One of the options of an `offer`."""

    label: Name = key("What its button says.")
    condition: Formula | None = key("It is offered only if this holds.", None, alias="if")
    do: "Effects" = key("What happens if it is picked.", ())


class Offer(Effect):
    """Waits for a player to pick one of several options. If only one is open, it is picked for them."""

    offer: tuple[Option, ...] = key("The options.", min_length=1, max_length=MAX_ENTRIES)
    ask: Wording | None = key(_ASK, None)
    by: Formula | None = key(_BY, None)


class AskGM(Effect):
    """Shows the club's sentence, and waits while the GM applies it with their tools. It plays any other rule."""

    ask_gm: Wording = key("The sentence.")
    then: "Effects" = key("With this or `else`, the GM answers yes or no. This is what happens on a yes.", ())
    otherwise: "Effects" = key("What happens on a no.", (), alias="else")


class ForEach(Effect):
    """Does the same for each thing in a list, in order."""

    for_each: Formula = key("A list, or one player, side, place or token.")
    do: "Effects" = key("What happens. Each in turn is `it`, and the current one of its sort.")
    call: Key | None = key("Another name for each, for use inside a further `choose` or `for_each`.", None)


class Repeat(Effect):
    """Does the same several times."""

    repeat: Formula = key("How many times.")
    do: "Effects" = key("What happens each time.")


class RunRoutine(Effect):
    """Does what one of the `routines` says."""

    run: str = key("The routine.")


class Branch(Effect):
    """Does one thing or another, according to its `if`."""

    then: "Effects" = key("What happens if it holds.")
    otherwise: "Effects" = key("What happens if it does not.", (), alias="else")


EFFECTS: dict[str, type[Effect]] = {
    next(name for name in kind.__annotations__): kind for kind in Effect.__subclasses__()
}
"""By the key that each is known by. `then` comes last, since others have it too."""

PHRASES: dict[str, dict[str, str]] = {
    "take the place": {"take": "the_place"},
    "free the place": {"take": "the_place", "by": "nobody"},
    "remove the place": {"remove_place": "the_place"},
    "move the token": {"move_token": "the_token"},
    "remove the token": {"move_token": "the_token", "to": "nowhere"},
    "destroy the token": {"destroy_token": "the_token"},
}
"""Effects that can be written as a few words."""


if TYPE_CHECKING:
    Effects = tuple[Effect, ...]
else:
    Effects = TypeAliasType("Effects", effect_list(EFFECTS, PHRASES))
