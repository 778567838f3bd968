"""The numbers and dice of the Vogen rules, each of which a club can change."""

from warassist.dice import Dice
from warassist.mechanics import house_rules
from warassist.mechanics.numbers import dice, half_number, number

_VP, _PALACE, _GAMES = "Victory points", "The Palace of Peace", "Fortifications and hazards"


class Numbers(house_rules.HouseRules):
    blank_vp: float = half_number(0.5, "VP for a territory that shows no value", _VP)
    hab_set_vp: int = number(8, "VP for Hab Blocks Alpha to Delta together", _VP, most=1_000)

    palace_vp: int = number(16, "VP needed to enter the Palace", _PALACE)
    palace_pins: Dice = dice("D3", "Further pins lost with the Palace", _PALACE, most=20)
    law_courts_dots: int = number(2, "Dots of the Palace that the Law Courts cancel", _PALACE, least=1, most=9)

    stratagems_per_dot: int = number(1, "Stratagems for each fortification dot", _GAMES, least=1, most=9)
    booby_traps: Dice = dice("D6", "Booby traps for each player at the Dealer's Accommodation", _GAMES, most=20)
    geysers: Dice = dice("D6+1", "Steam geysers at the Genatorium", _GAMES)
