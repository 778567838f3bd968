"""A house rule set as a list of parts, with what it shows to a seat."""

from collections.abc import Iterator, Sequence

from warassist.api.house import scoring
from warassist.api.house.book import HouseBook, Topic
from warassist.api.house.commands import Attack, Pass, Result, said
from warassist.api.house.position import Position
from warassist.api.house.season import HouseSeason, begin
from warassist.api.house.state import War
from warassist.dice import Rng
from warassist.engine.briefings import Briefing, Effect, Item, Side
from warassist.engine.prompts import Prompt, button, form, pick_place
from warassist.engine.scene import Icon, Marking, Pictogram, Scene, Shape
from warassist.mechanics.battles import score_fields, winner_field
from warassist.mechanics.bots import Scenes, Values, pick_choices
from warassist.mechanics.ruleset import RuleSet, SharedClauses

_HOME = Icon(Shape.STAR, "H", pictogram=Pictogram.HOUSE)


def house_rule_set(book: HouseBook) -> RuleSet[War, None]:
    """Return the playable rule set for a club's clauses."""
    return RuleSet(
        rulebook=book,
        clauses=SharedClauses(corrections=book.season, season=book.season, ending=book.ending),
        state=War,
        player_counts=range(2, 13),
        set_up=begin,
        season=HouseSeason(),
        commands=(Attack, Pass, Result),
        follow_through=scoring.follow_through,
        prompts=_prompts,
        standings=scoring.standings,
        briefings=_briefings,
        scene=_scene,
        has_secrets=lambda war: False,
        faults=lambda war: (f"{place} is fought over, but unowned" for place in war.battles if place not in war.owners),
        bot=_bot,
        keen_bot=_bot,
    )


def _prompts(war: War) -> Iterator[Prompt]:
    for player in war.queue[:1]:
        targets = [place for place in war.board if not Attack(player=player, place=place).check(war)]
        attack = form("Attack", Attack, pick_place("place", "Target", targets), player=player)
        actions = *[attack] * bool(targets), button("Pass", Pass(player=player), war)
        yield Prompt(f"{war.round}/{player}", (player,), "attack, or pass", actions)
    for place, sides in war.battles.items():
        report = form("Report", Result, winner_field(*sides), *score_fields(*sides), place=place)
        yield Prompt(f"{war.round}/at/{place}", sides, f"the result at {place}", (report,), briefing=place)


def _briefings(war: War) -> list[Briefing]:
    def side(player: str, role: str, place: str) -> Side:
        items = (
            Item(Effect.BONUS, each.title, text, war.book.title, clause)
            for clause, each in war.book.on(Topic.BATTLES).items()
            if (text := said(each.title, each.function(Position(war), player, place)))
        )
        return Side(player, role, None, tuple(items))

    return [
        Briefing(at, f"The battle for {at}", at, None, (), side(by, "Attacker", at), side(held, "Defender", at))
        for at, (by, held) in war.battles.items()
    ]


def _scene(war: War, seat: str) -> Scene[None]:
    homes = {player.home: name for name, player in war.players.items()}
    markings = {
        place: Marking(owner, _HOME, place in war.battles, (f"{homes[place]}'s home.",))
        if place in homes
        else Marking(owner, contested=place in war.battles)
        for place, owner in war.owners.items()
    }
    return Scene(f"Round {war.round} of {war.book.rounds}", war.banners, markings, None, [(_HOME, "Home")])


def _bot(prompts: Sequence[Prompt], scene_of: Scenes[None], rng: Rng) -> Values:
    """Settle a battle if there is one, and otherwise attack whenever that is possible."""
    return pick_choices(prompts[-1].actions[0], rng)
