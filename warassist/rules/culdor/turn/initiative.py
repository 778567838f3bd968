"""The roll that opens each round."""

from warassist.engine.commands import Command, Refusal
from warassist.engine.log import Step
from warassist.engine.words import listed
from warassist.mechanics.turn_order import Contender, Modifier
from warassist.rules.culdor.calculators.initiative import contender
from warassist.rules.culdor.state import Phase, Turn, War


def hex_initiative(war: War, hex: str) -> int:
    card, ground = war.card_at(hex), war.grounds.get(hex)
    return (card.initiative if card else 0) + (ground.initiative if ground else 0)


def contenders(war: War) -> list[Contender]:
    """Return everyone in play, with their modifiers for the next initiative roll."""
    special = sorted({*war.grounds, *war.stories})
    return [
        contender(
            name,
            war.house_rules,
            won=player.won_at and f"at {player.won_at}",
            lost=player.lost_at and f"at {player.lost_at}",
            hexes=[Modifier(hex_initiative(war, h), f"holds {h}") for h in special if war.owners.get(h) == name],
        )
        for name, player in war.players.items()
        if not player.out
    ]


class RollInitiative(Command[War]):
    verb = "initiative"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_phase(Phase.INITIATIVE, "roll initiative")

    def apply(self, war: War, step: Step) -> None:
        war.start_round(contenders(war), step.dice)
        for player in war.players.values():
            player.won_at = player.lost_at = player.raid_battle = None
        war.phase, war.turn = Phase.TURNS, Turn(player=war.in_order[0])
        step.say(f"Round {war.round} begins. The order is {listed(war.in_order)}.", "culdor/initiative")
        for placing in war.order:
            clause = "culdor/initiative-ties" if placing.roll_offs else "culdor/initiative-modifiers"
            step.say(f"{placing.name}: {placing.working}.", clause)
