"""A house rule set as a list of parts, most of which are those of club rules."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from warassist.api.house.book import HouseBook, Topic
from warassist.api.house.commands import Attack, Pass, Result, RuleUnplayed, said
from warassist.api.house.frame import follow_through, frame
from warassist.api.house.position import Position
from warassist.api.house.season import HouseSeason, begin
from warassist.api.house.state import War
from warassist.dice import Rng
from warassist.engine.briefings import Briefing, Effect, Item, Side
from warassist.engine.prompts import Prompt, button, form, pick_place
from warassist.mechanics.bots import Scenes, Values, pick_choices
from warassist.mechanics.corrections import Award, SetOwner, tool_group
from warassist.mechanics.ruleset import SharedClauses
from warassist.rules.club.bots.faults import faults
from warassist.rules.club.ruleset import ClubRuleSet
from warassist.rules.club.turn.scoring import standings
from warassist.rules.club.view.prompts import result_prompt
from warassist.rules.club.view.scene import scene


class _HouseRules(ClubRuleSet):
    @property
    def source(self) -> Any:
        """Its name, since the frame's text lacks the functions."""
        return self.name


def house_rule_set(book: HouseBook) -> ClubRuleSet:
    """Return the playable rule set for a club's clauses. It has no `change-rules`, so it never reads a rules file."""
    # These take a house rule set's state, which is the only one that they are given.
    own: dict[str, Any] = {"season": HouseSeason(), "prompts": _prompts, "briefings": _briefings, "gm_tools": _gm_tools}
    return _HouseRules(
        **own,
        club=frame(book),
        rulebook=book,
        clauses=SharedClauses(
            corrections=book.gm, season=book.season, ending=book.ending, battle=book.battle, unplayed=book.gm
        ),
        state=War,
        player_counts=range(2, 13),
        set_up=begin,
        commands=(Attack, Pass, Result, RuleUnplayed, SetOwner, Award),
        follow_through=partial(follow_through, book),
        standings=standings,
        scene=scene,
        has_secrets=lambda war: False,
        faults=faults,
        bot=_bot,
        keen_bot=_bot,
    )


def _prompts(war: War) -> Iterator[Prompt]:
    if player := war.to_move:
        targets = [place for place in war.board if not Attack(player=player, place=place).check(war)]
        attack = form("Attack", Attack, pick_place("place", "Target", targets), player=player)
        actions = *[attack] * bool(targets), button("Pass", Pass(player=player), war)
        yield Prompt(f"{war.round}/{player}", (player,), "attack, or pass", actions)
    yield from (result_prompt(war, battle) for battle in war.open_battles)


def _gm_tools(war: War) -> Iterator[Prompt]:
    yield tool_group("Corrections", [SetOwner.form(war), Award.form(war)])


def _briefings(war: War) -> list[Briefing]:
    def side(player: str, role: str, place: str) -> Side:
        items = (
            Item(Effect.BONUS, each.title, text, war.rulebook.title, clause)
            for clause, each in war.rulebook.on(Topic.BATTLES).items()
            if (text := said(each.title, each.function(Position(war), player, place)))
        )
        return Side(player, role, None, tuple(items))

    return [
        Briefing(at, f"The battle for {at}", at, None, (), side(by, "Attacker", at), side(held, "Defender", at))
        for at, (by, held) in ((battle.place, battle.players) for battle in war.open_battles)
    ]


def _bot(prompts: Sequence[Prompt], scene_of: Scenes[Any], rng: Rng) -> Values:
    """Settle a battle if there is one, and otherwise attack whenever that is possible."""
    return pick_choices(prompts[-1].actions[0], rng)
