"""What the map gives a player: working facilities, and BX that are connected and powered."""

from warassist.rules.culdor.battle.state import Assets, Battle, Idle, Outpost
from warassist.rules.culdor.house_rules import CapturedFacilities
from warassist.rules.culdor.pieces import BX, Facility
from warassist.rules.culdor.state import Nuke, War


def working_facilities(war: War, player: str) -> dict[Facility, str]:
    if player not in war.bases or war.players[player].out:
        return {}
    bases = [war.bases[player]]
    if war.house_rules.captured_facilities is CapturedFacilities.REPLACEMENT:
        bases += war.bases.values()
    # Reversed, so that a player's own facility is the one that counts.
    rings = (base.ring.items() for base in reversed(bases))
    return {facility: hex for ring in rings for facility, hex in ring if war.owners.get(hex) == player}


def assets(war: War, player: str) -> Assets:
    facilities = working_facilities(war, player)
    ring = war.bases[player].ring if player in war.bases else {}
    held = {hex: site for hex, site in war.sites.items() if war.owners.get(hex) == player}
    connected = war.connected(player) if held else set()

    def why_idle(hex: str) -> Idle | None:
        if hex not in connected:
            return Idle.CUT_OFF
        if Facility.RELAY not in facilities and held[hex].rolled is not BX.STATION:
            return Idle.NO_POWER
        return None

    outposts = [
        Outpost(
            hex=hex,
            kind=site.kind,
            idle=why_idle(hex),
            building=site.build.kind if site.build and site.build.rounds_left else None,
            codex=site.codex,
            pact=site.pact,
        )
        for hex, site in held.items()
        if site.kind
    ]
    return Assets(
        facilities=facilities,
        lost={facility: hex for facility, hex in ring.items() if facility not in facilities},
        ring_hexes=sum(war.owners.get(hex) == player for hex in ring.values()),
        outposts=outposts,
        nuke=war.players[player].nuke is Nuke.READY,
        mercenaries=war.players[player].mercenaries,
        rewards=war.players[player].rewards,
    )


def assets_in(war: War, battle: Battle, player: str) -> Assets:
    """Return a player's assets for one battle. In a batched battle, they are those held when it was declared."""
    return battle.frozen.get(player) or assets(war, player)


def defended_facility(war: War, battle: Battle) -> Facility | None:
    """Return the facility under attack, if it gives its defence perks to this defender."""
    found = war.facility_at(battle.place)
    if not found or battle.countered:
        return None
    founder, facility = found
    captor_uses = war.house_rules.captured_facilities is CapturedFacilities.REPLACEMENT
    return facility if founder == battle.defender or captor_uses else None


def is_hq_battle(war: War, battle: Battle) -> bool:
    return battle.defender is not None and war.hq_founder(battle.place) == battle.defender


def defended_ring(war: War, battle: Battle) -> int | None:
    """Return how many of their own ring hexes the defender of an HQ holds, or None in any other battle."""
    return assets_in(war, battle, battle.defender).ring_hexes if battle.defender and is_hq_battle(war, battle) else None
