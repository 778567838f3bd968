"""The calculators of the Endurance rules, as plain functions that need no campaign.

Each takes a campaign's `house_rules`, or any of the club's numbers by name, such as `major_loss_el=3`.
"""

from warassist.rules.endurance.calculators.comparison import battle_result, result_bands
from warassist.rules.endurance.calculators.initiative import first_to_go
from warassist.rules.endurance.calculators.levels import el_left, el_lost
from warassist.rules.endurance.calculators.week import cards_drawn, move_steps, place_points, weeks_left

__all__ = [
    "battle_result",
    "cards_drawn",
    "el_left",
    "el_lost",
    "first_to_go",
    "move_steps",
    "place_points",
    "result_bands",
    "weeks_left",
]
