"""Which strikes each side has in a battle. Both the briefing and the `strike` command go by these."""

from dataclasses import dataclass

from warassist.rules.culdor.battle.state import Assets, Battle, Outpost
from warassist.rules.culdor.calculators.strikes import Strike
from warassist.rules.culdor.pieces import BX, Facility
from warassist.rules.culdor.state import Nuke, War
from warassist.rules.culdor.turn.assets import assets_in, defended_facility

BX_RANGE = 3
TWO_AIRSTRIPS_RANGE = 6


@dataclass(frozen=True)
class Reach:
    """How far an active BX is from a battle, and how far it can help."""

    outpost: Outpost
    distance: int
    range: int

    @property
    def in_range(self) -> bool:
        return self.distance <= self.range


def reaches(war: War, battle: Battle, held: Assets, kind: BX) -> list[Reach]:
    """Return how far each of a side's active BX of one kind is from the battle, nearest first."""
    outposts = held.active(kind)
    limit = TWO_AIRSTRIPS_RANGE if kind is BX.AIRSTRIP and len(outposts) > 1 else BX_RANGE
    found = [Reach(outpost, war.board.distance(outpost.hex, battle.place), limit) for outpost in outposts]
    return sorted(found, key=lambda reach: reach.distance)


def strikes_of(war: War, battle: Battle, player: str) -> dict[Strike, str]:
    """Return each strike that the player may call, with the facility or BX that gives it."""
    held, strikes = assets_in(war, battle, player), {}
    for facility, strike in (Facility.NAVAL_OPS, Strike.NAVAL), (Facility.ARMORY, Strike.ARTILLERY):
        if facility in held.facilities:
            strikes[strike] = f"{facility.label} at {held.facilities[facility]}"
    defended = defended_facility(war, battle) if player == battle.defender else None
    if defended is Facility.NAVAL_OPS:
        strikes[Strike.DEVASTATING] = f"Defending {defended.label}"
    if defended is Facility.ARMORY and not battle.lord_of_war:
        strikes[Strike.SUSTAINED] = f"Defending the {defended.label}"
    for kind, strike in (BX.AIRSTRIP, Strike.AIRSTRIP), (BX.ARSENAL, Strike.ARSENAL):
        if near := [reach for reach in reaches(war, battle, held, kind) if reach.in_range]:
            strikes[strike] = f"{near[0].outpost}, {near[0].distance} away; range is {near[0].range}"
    if (towers := held.active(BX.TOWER)) and Facility.ARRAY in held.facilities:
        strikes[Strike.ORBITAL] = ", ".join(map(str, towers))
    return strikes


def has_nuke(war: War, battle: Battle, player: str) -> bool:
    """Return whether the player has a nuke ready for this battle, or has already placed one in it."""
    return player in battle.nukes or (war.players[player].nuke is Nuke.READY and assets_in(war, battle, player).nuke)
