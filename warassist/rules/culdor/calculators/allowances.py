"""The extra points that a defender of a base may field."""

from dataclasses import dataclass

from warassist.engine.words import counted
from warassist.rules.culdor.pieces import Facility

POINTS_PER_RING_HEX = 100
BARE_HQ_PENALTY = 100
ALLOWANCE_PERCENT = 10

ALLOWED_UNITS = {
    Facility.NAVAL_OPS: "Flyers",
    Facility.ARMORY: "Lords of War",
    Facility.BARRACKS: "Troops of the main detachment",
    Facility.ALLIED_OPS: "allies from outside the main detachment",
    Facility.RELAY: "Heavy Support of the main detachment",
}


@dataclass(frozen=True)
class Extra:
    points: int
    working: str
    clause: str


def hq_extra(size: int, ring_hexes: int) -> Extra:
    """Return the points that an HQ's defender gains or loses, holding `ring_hexes` of their own six."""
    if not ring_hexes:
        working = f"No ring hex is left: {size} − {BARE_HQ_PENALTY} = {size - BARE_HQ_PENALTY} points."
        return Extra(-BARE_HQ_PENALTY, working, "culdor/hq-points")
    extra = ring_hexes * POINTS_PER_RING_HEX
    working = f"{size} + {counted(ring_hexes, 'ring hex')} × {POINTS_PER_RING_HEX} = {size + extra} points."
    return Extra(extra, working, "culdor/hq-points")


def allowance(size: int, facility: Facility) -> Extra:
    if facility not in ALLOWED_UNITS:
        return Extra(0, f"Defending the {facility.label} brings no extra points.", "culdor/allowance")
    extra = size * ALLOWANCE_PERCENT // 100
    working = (
        f"{ALLOWANCE_PERCENT}% of {size} = {extra} more points, only for {ALLOWED_UNITS[facility]}, "
        "as extra units or as a discount."
    )
    return Extra(extra, working, "culdor/allowance")


def defenders_points(
    size: int, ring_hexes: int | None, facility: Facility | None, *, lord_of_war: bool | None
) -> Extra | None:
    """Return a defender's extra points. Give `ring_hexes` for an HQ, or else the `facility` defended, if any."""
    if ring_hexes is not None:
        return hq_extra(size, ring_hexes)
    if facility is Facility.ARMORY and lord_of_war is False:
        return Extra(0, "With no Lord of War, the Sustained Bombardment replaces the extra points.", "culdor/sustained")
    return allowance(size, facility) if facility else None
