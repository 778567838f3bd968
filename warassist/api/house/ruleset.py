"""A house rule set, as the engine sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from warassist.api.house.book import HouseBook, Topic
from warassist.api.house.commands import Attack, Pass, Result, said
from warassist.api.house.position import Position
from warassist.api.house.scoring import close_round, open_round, standings
from warassist.api.house.season import HouseSeason
from warassist.api.house.state import War
from warassist.board import Board
from warassist.engine.briefings import Briefing, Effect, Item, Side
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt, button, choose, form, pick_place
from warassist.engine.scene import Icon, Marking, Scene, Shape, banners
from warassist.engine.standings import Standing
from warassist.errors import BadInput
from warassist.mechanics.ruleset import Rng, RuleSet

_HOME = Icon(Shape.STAR, "H")


class House(RuleSet[War]):
    state = War
    player_counts = range(2, 13)
    demo_entrants = ()
    rulebook: HouseBook
    season: HouseSeason

    def __init__(self, book: HouseBook) -> None:
        self.rulebook, self.season = book, HouseSeason(book)
        # A command is handed only the state, so each rule set has its own classes, which know its book.
        self._attack: type[Attack]
        self._pass: type[Pass]
        self.commands = self._attack, self._pass, _ = tuple(
            type(kind.__name__, (kind,), {"book": book, "__module__": __name__}) for kind in (Attack, Pass, Result)
        )

    def begin(
        self, board: Board, entrants: Sequence[Mapping[str, Any]], house_rules: Mapping[str, Any], step: Step
    ) -> War:
        if house_rules:
            raise BadInput(f"{self.rulebook.title} has no house rules to set: change its clauses instead.")
        war = self.season.begin(board, entrants, step)
        open_round(war, self.rulebook, step)
        return war

    def follow_through(self, war: War, step: Step) -> None:
        if not (war.queue or war.battles or war.verdict):
            close_round(war, self.rulebook, step)

    def players(self, war: War) -> list[str]:
        return list(war.players)

    def prompts(self, war: War) -> list[Prompt]:
        prompts = []
        for player in war.queue[:1]:
            targets = [place for place in war.board if not self._attack(player=player, place=place).check(war)]
            attack = form("Attack", self._attack, pick_place("place", "Target", targets), player=player)
            actions = *[attack] * bool(targets), button("Pass", self._pass(player=player), war)
            prompts.append(Prompt(f"{war.round}/{player}", (player,), "attack, or pass", actions))
        for place, sides in war.battles.items():
            winner = choose("winner", "Winner", {"attacker": sides[0], "defender": sides[1], "draw": "A draw"})
            report = form("Report", Result, winner, place=place)
            prompts.append(
                Prompt(f"{war.round}/at/{place}", sides, f"the result at {place}", (report,), briefing=place)
            )
        return prompts

    def gm_tools(self, war: War) -> list[Prompt]:
        return []

    def standings(self, war: War) -> list[Standing]:
        return standings(war, self.rulebook)

    def briefings(self, war: War) -> list[Briefing]:
        def side(player: str, role: str, place: str) -> Side:
            items = (
                Item(Effect.BONUS, each.title, text, self.rulebook.title, clause)
                for clause, each in self.rulebook.on(Topic.BATTLES).items()
                if (text := said(each.title, each.function(Position(war), player, place)))
            )
            return Side(player, role, None, tuple(items))

        return [
            Briefing(at, f"The battle for {at}", at, None, (), side(by, "Attacker", at), side(held, "Defender", at))
            for at, (by, held) in war.battles.items()
        ]

    def scene(self, war: War, seat: str) -> Scene:
        homes = {player.home: name for name, player in war.players.items()}
        markings = {
            place: Marking(owner, _HOME, place in war.battles, (f"{homes[place]}'s home.",))
            if place in homes
            else Marking(owner, contested=place in war.battles)
            for place, owner in war.owners.items()
        }
        colours = banners({name: player.colour for name, player in war.players.items()})
        return Scene(f"Round {war.round} of {self.rulebook.rounds}", colours, markings, [(_HOME, "Home")])

    def has_secrets(self, war: War) -> bool:
        return False

    def faults(self, war: War) -> Iterator[str]:
        return (f"{place} is fought over, but unowned" for place in war.battles if place not in war.owners)

    def bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        action = prompts[-1].actions[0]
        return action.filled(**{field.name: rng.choice(field.choices or ()).value for field in action.fields})

    def is_demo_ready(self, war: War) -> bool:
        return bool(war.battles)
