"""The roll that sets the order of play for a whole turn."""

from warassist.engine.commands import Command, Refusal
from warassist.engine.log import Step
from warassist.engine.words import listed
from warassist.rules.advanced.calculators.moves import contenders
from warassist.rules.advanced.state import Phase, War


class RollOrder(Command[War]):
    verb = "order"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_phase(Phase.ORDER)

    def apply(self, war: War, step: Step) -> None:
        war.start_round(contenders(war.in_play), step.dice, "order")
        war.phase, war.queue = Phase.COMBAT_MOVES, war.in_order
        step.say(f"Turn {war.round} begins. The order is {listed(war.queue)}.", "advanced/order")
        for placing in war.order:
            if placing.roll_offs:
                step.say(f"{placing.name}: {placing.working}.", "advanced/order-ties")
