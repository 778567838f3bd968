"""Picking an HQ and arranging the six facilities around it."""

from collections.abc import Sequence
from functools import lru_cache

from warassist.board.grid import Cell
from warassist.engine.commands import Command, PlayerCommand, Refusal
from warassist.engine.fields import PlaceName
from warassist.engine.log import Step, Tone
from warassist.engine.words import listed
from warassist.mechanics.turn_order import Contender, roll_for_order
from warassist.rules.culdor.calculators.hexes import hqs_far_enough
from warassist.rules.culdor.pieces import Base, Facility
from warassist.rules.culdor.state import Phase, War

NO_ROOM = "An HQ here may leave no site for a later player."

_SEARCH_LIMIT = 2_000


def next_to_pick(war: War) -> str | None:
    return next((name for name in (*war.in_order, *war.in_play) if name not in war.bases), None)


def footprint(war: War, hq: str) -> tuple[str, ...]:
    return hq, *war.board.neighbours(hq)


def found_base(war: War, player: str, hq: str) -> None:
    war.bases[player] = Base(hq=hq, ring=dict(zip(Facility, war.board.neighbours(hq), strict=True)))
    for hex in footprint(war, hq):
        war.owners[hex] = player
        war.stories.pop(hex, None)
        war.sites.pop(hex, None)


def on_the_edge(war: War, hex: str) -> Refusal | None:
    if len(war.board.neighbours(hex)) < len(Facility):
        return Refusal(f"{hex} is on the edge of the map, and an HQ needs six hexes round it.", "culdor/base-site")
    return None


def cannot_hold_base(war: War, hex: str) -> Refusal | None:
    if refusal := on_the_edge(war, hex):
        return refusal
    if held := [each for each in footprint(war, hex) if each in war.owners]:
        return Refusal(f"A base at {hex} would overlap {war.owners[held[0]]}'s.", "culdor/base-site")
    return None


def may_found_base(war: War, hex: str) -> Refusal | None:
    for rival, base in war.bases.items():
        distance = war.board.distance(hex, base.hq)
        if not hqs_far_enough(distance, house_rules=war.house_rules):
            text = f"{hex} is {distance} hexes from {rival}'s HQ; it must be at least {war.house_rules.hq_spacing}."
            return Refusal(text, "culdor/hq-spacing")
    for each in footprint(war, hex):
        if each in war.stories or each in war.sites:
            return Refusal(f"All seven hexes must be plain, and {war.describe(each)} is not.", "culdor/base-site")
    return None


def base_sites(war: War) -> list[str]:
    return [hex for hex in war.board if not (cannot_hold_base(war, hex) or may_found_base(war, hex))]


def roomy_sites(war: War, sites: Sequence[str], newcomers: int = 0) -> set[str]:
    """Return the HQ sites that are known to leave room for everyone who picks later."""
    later = sum(name not in war.bases for name in war.in_play) + newcomers - 1
    spacing = war.house_rules.hq_spacing
    ruled_out_by_each = 1 + 3 * spacing * (spacing - 1)
    if len(sites) > later * ruled_out_by_each:
        return set(sites)
    clear_of = _clear_of(tuple(cell for site in sites if (cell := war.board[site].cell)), spacing)
    return {site for site, clear in zip(sites, clear_of, strict=True) if _fit(later, clear, clear_of)}


@lru_cache(maxsize=8)
def _clear_of(cells: tuple[Cell, ...], spacing: int) -> tuple[int, ...]:
    """Return, for each site, a bit mask of those far enough from it. It is cached because each pick asks twice."""
    return tuple(sum(1 << j for j, other in enumerate(cells) if cell.distance(other) >= spacing) for cell in cells)


def has_room(war: War, newcomers: int = 0) -> bool:
    """Return whether the map has an HQ site for everyone who has still to pick, and for `newcomers` more."""
    return not (newcomers or next_to_pick(war)) or bool(roomy_sites(war, base_sites(war), newcomers))


def _fit(bases: int, open_sites: int, clear_of: Sequence[int]) -> bool:
    """Return whether a bounded search finds `bases` sites clear of each other. Sets of sites are bit masks."""
    stack = [(bases, open_sites)]
    for _ in range(_SEARCH_LIMIT):
        if not stack:
            break
        wanted, sites = stack.pop()
        if wanted == 0:
            return True
        if sites.bit_count() >= wanted:
            first = (sites & -sites).bit_length() - 1
            stack += [(wanted, sites & ~(1 << first)), (wanted - 1, sites & clear_of[first])]
    return False


class RollPickOrder(Command[War]):
    verb = "pick-order"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_phase(Phase.PICK_ORDER, "roll for the order of HQ picks")

    def apply(self, war: War, step: Step) -> None:
        pickers = [Contender(name) for name in war.in_play if name not in war.bases]
        war.order = roll_for_order(pickers, step.dice, war.round, "pick order")
        war.phase = Phase.BASES
        step.say(f"HQs are picked in this order: {listed(war.in_order)}.", "culdor/pick-order")


class PlaceHQ(PlayerCommand[War]):
    verb = "hq"
    hex: PlaceName

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := war.out_of_phase(Phase.BASES, "pick an HQ") or war.not_playing(self.player):
            return refusal
        if war.arranging:
            return Refusal(f"{war.arranging} must first settle their ring.", "culdor/ring")
        if self.player in war.bases:
            return Refusal(f"{self.player} has a base already.", "culdor/base")
        return war.no_such_place(self.hex) or cannot_hold_base(war, self.hex)

    def objection(self, war: War) -> Refusal | None:
        if self.player != next_to_pick(war):
            return Refusal(f"{next_to_pick(war)} picks next.", "culdor/pick-order")
        return may_found_base(war, self.hex)

    def apply(self, war: War, step: Step) -> None:
        found_base(war, self.player, self.hex)
        war.arranging = self.player
        step.announce(
            f"{self.player} founds an HQ at {self.hex}, and claims the six hexes round it.",
            "culdor/base",
            places=[self.hex],
        )
        if not has_room(war):
            step.say(NO_ROOM, "culdor/hq-spacing", Tone.WARNING)


class _RingCommand(PlayerCommand[War]):
    def obstacle(self, war: War) -> Refusal | None:
        if war.arranging != self.player:
            return Refusal("A ring is arranged when its HQ is picked, and never again.", "culdor/ring")
        return None


class SwapFacilities(_RingCommand):
    verb = "swap-facilities"
    hex: PlaceName
    other: PlaceName

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := super().obstacle(war):
            return refusal
        if self.hex == self.other or not {self.hex, self.other} <= set(war.bases[self.player].ring.values()):
            return Refusal(f"Pick two different hexes of {self.player}'s ring.", "culdor/ring")
        return None

    def apply(self, war: War, step: Step) -> None:
        base, swap = war.bases[self.player], {self.hex: self.other, self.other: self.hex}
        base.ring = {facility: swap.get(hex, hex) for facility, hex in base.ring.items()}
        step.say(f"{self.player} now has {war.describe(self.hex)} and {war.describe(self.other)}.", "culdor/ring")


class KeepRing(_RingCommand):
    verb = "keep-ring"

    def apply(self, war: War, step: Step) -> None:
        ring = war.bases[self.player].ring
        step.say(f"{self.player}'s ring is {listed(map(war.describe, ring.values()))}.", "culdor/ring")
        war.arranging = None
