"""The tables of a rules file that say how play goes: the start, rounds, orders, battles and the ending."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from warassist.engine.fields import Name
from warassist.rules.club.file.effects import Effects
from warassist.rules.club.file.fields import MAX_COUNT, Count, Key, Mistake, Rule, Table, key
from warassist.rules.club.formulas.formula import Formula, Wording

MAX_LISTED = 20


def _listed(written: Any) -> Any:
    return [written] if isinstance(written, str) else written


Keys = Annotated[tuple[str, ...], BeforeValidator(_listed, json_schema_input_type=str | list[str])]


class Start(Rule):
    """How the campaign begins. If the map gives places to numbered players, they start with those."""

    homes: Literal["each player", "each side", "none"] | None = key(
        "Who starts with a home, far from the others. The default is each player on a map, and none in a pool.", None
    )
    land: int = key("How many places each home comes with, counting itself.", 1, ge=1, le=100)
    home_kind: str = key("The kind of place that a home is.", "")
    once: Effects = key("What happens first.", ())
    each_player: Effects = key("What then happens for each player, and later for each newcomer.", ())


class Phase(Rule):
    """One part of a round. Phases are played in the order written.

    A phase takes `orders`, `budget`, `turn_order`, `rank_by`, `roll_bonus`, `alternate`, `allies_see` and
    `wait_for_battles` from `[round]`, unless it has its own.
    """

    orders: Literal["in turn", "sealed", "free", "none"] = key(
        "How orders are given: one player at a time, in secret until the GM reveals them, by anyone at any time "
        "until the GM moves on, or not at all.",
        "in turn",
    )
    budget: Formula | None = key(
        "How many orders each player has, worked out as the phase begins. The default is 1, or no limit in free play.",
        None,
    )
    turn_order: Literal["rotating", "fixed", "rolled", "ranked"] = key(
        "Who goes first: one seat further along each round, as entered, by a D6 each, or by `rank_by`. Sealed orders "
        "are carried out in this order too.",
        "rotating",
    )
    rank_by: tuple[Formula, ...] = key(
        "For a ranked order. The largest number goes first, the next formula breaks a tie, and last comes a roll-off.",
        (),
        max_length=MAX_LISTED,
    )
    roll_bonus: Formula | None = key("For a rolled order, what is added to each player's D6.", None)
    alternate: bool = key("In turn, whether players give one order at a time round the table.", False)
    allies_see: bool = key("Whether a player's sealed orders are shown to the rest of their side.", False)
    wait_for_battles: Literal["turn", "phase", "round", "never"] | None = key(
        "What cannot end while a battle has no result. The default is the phase, or never in free play.", None
    )
    condition: Formula | None = key("A phase is played only in rounds when this holds.", None, alias="if")
    once_at_start: Effects = key("What happens as it begins.", ())
    at_start: Effects = key("What then happens for each player.", ())
    at_end: Effects = key("What happens for each player as it ends, such as income.", ())
    once_at_end: Effects = key("What happens last.", ())

    @property
    def waits_until(self) -> str:
        return self.wait_for_battles or ("never" if self.orders == "free" else "phase")


INHERITED = "orders", "budget", "turn_order", "rank_by", "roll_bonus", "alternate", "allies_see", "wait_for_battles"


class Stage(Rule):
    """A part of the season. Stages follow in the order written, and formulas ask which it is with `stage`."""

    when: Formula = key("It begins with the first round at whose start this holds, such as `round >= 4`.", True)
    once_at_start: Effects = key("What happens as it begins.", ())


class Order(Rule):
    """Something that a player can do."""

    phase: Keys = key("The phase, or a list of the phases, in which it can be given. The default is all.", ())
    condition: Formula | None = key("It can be given only if this holds.", None, alias="if")
    token: str = key("The kind of token that it is given to. That is then `token`, and its place is `origin`.", "")
    target: Formula | None = key(
        "Makes it need a place, which is then `here`: a condition that the place must meet, or a list of places.", None
    )
    origin: Formula | None = key(
        "Makes it need a second place, which is then `origin`: a list such as `where(neighbours, mine)`.",
        None,
        alias="from",
    )
    opponent: Formula | None = key(
        "Makes it need a player of another side, who is then `opponent`: a condition on them, or a list.", None
    )
    more_players: bool = key("Whether further players can be named to join its battle, each for their side.", False)
    cost: dict[str, Formula] = key("What it costs, by counter, as in `{ gold = 3 }`.", {}, max_length=MAX_LISTED)
    uses: Count = key("How much of the phase's `budget` it uses. With 0 it is an extra.", 1)
    limit: Count | None = key("How often a player, or each of their tokens, can be given it in a round.", None)
    priority: int = key("Sealed orders with a higher priority are carried out first.", 0, ge=-100, le=100)
    do: Effects = key("What happens.", ())
    battle: str = key("The kind of battle that then begins, against `opponent` or else the target's owner.", "")


class Detail(Table):
    """Something more that a result reports. Formulas read it by its name, and the opponent's as `their_NAME`."""

    label: Name | None = key("What the form asks. The default comes from its name.", None)
    type: Literal["number", "yes or no"] = key("What the answer is, unless it has `choices`.", "number")
    choices: tuple[Name, ...] = key("Makes the answer one of these. The first is the default.", (), max_length=50)
    each: bool = key("Whether it is asked of each player, and not once for the battle.", True)
    min: int = key("The smallest number, which is also the default.", 0, ge=-MAX_COUNT, le=MAX_COUNT)
    max: int = key("The largest number.", 1_000, ge=-MAX_COUNT, le=MAX_COUNT)

    @model_validator(mode="after")
    def _has_an_answer(self) -> Self:
        if self.min > self.max:
            raise Mistake("min cannot be more than max")
        return self


class BattleKind(Rule):
    """A kind of battle. Attacks that are revealed together on one place make one battle, with allies together.

    After a result come `attacker_wins` or `defender_wins`, then `win`, or else `draw`; and last `each_after`.
    """

    size: Formula | None = key("Each player's army in points, fixed once the battle is ready.", None)
    grades: tuple[Name, ...] = key(
        "The grades of victory, read as `grade`. The first is the default.", (), max_length=9
    )
    report: dict[Key, Detail] = key("What else a result reports, by name.", {}, max_length=MAX_LISTED)
    gang_up: bool = key("Whether all who attack one defender, even in later turns, fight as one team.", False)
    garrison: Name | None = key("Who defends where no player does, such as `Rebels`. Anyone can play them.", None)
    unopposed: Effects | None = key("What happens if nobody defends. The default is as if the attacker won.", None)
    before: Effects = key("What happens before the game, such as a roll for the mission. `me` is the attacker.", ())
    each_before: Effects = key("What then happens for each player in it.", ())
    attacker_wins: Effects = key("What happens if an attacker wins. `me` is the winner, or the first of a team.", ())
    defender_wins: Effects = key("What happens if the defender wins. `me` is the winner.", ())
    win: Effects = key("What then happens whoever has won. `me` is the winner.", ())
    draw: Effects = key("What happens after a draw. `me` is the attacker.", ())
    each_after: Effects = key("What happens last, for each player in it.", ())


class BriefingText(Table):
    """Words for the briefing of a battle, such as a perk."""

    title: Name | None = key("Its heading. The default comes from its name.", None)
    text: Wording = key("The words.")
    ruling: bool = key("Marks the clause as a ruling, where the club's rules were silent.", False)
    condition: Formula | None = key("It is shown only if this holds.", None, alias="if")
    battle: Keys = key("The kind of battle, or a list of the kinds, that it is for. The default is all.", ())
    each: bool = key("Whether it is for each player who meets the condition, and not for the whole table.", True)


class ScorePart(Rule):
    """One column of the standings. One that asks only about the side counts once towards that side's total."""

    points: Formula = key("A player's points as things stand, rounded down to a half.")


class Title(Rule):
    """An honour, which the standings show and the ending announces. Those who are level share it."""

    most: Formula = key("It goes to the player with the largest number.")
    condition: Formula | None = key("Only a player for whom this holds can have it.", None, alias="if")


class Ending(Rule):
    """How the campaign ends. The highest score wins, or the side with the highest total.

    It also ends when only one side is left in play, and the GM can always end it early.
    """

    after_rounds: int | None = key("It ends after this round.", None, ge=1, le=1_000)
    when: Formula | None = key("It ends after a round in which this holds for a player. The best such wins.", None)
    at_once: bool = key("Whether `when` is checked after every step, and not only as a round ends.", False)
    by_gm: bool | None = key("Whether the GM ends it, as on a date. That is the default with no other ending.", None)
    most: Formula | None = key("The score, for a file with no `[scores]`. The default is `held()`.", None)
    tie_break: tuple[Formula, ...] = key("Settles a tie, in order. The largest wins.", (), max_length=MAX_LISTED)
    unit: Name | None = key("What the score is called. The default is VP, or the counter that `most` names.", None)

    @property
    def is_up_to_the_gm(self) -> bool:
        return not (self.after_rounds or self.when) if self.by_gm is None else self.by_gm
