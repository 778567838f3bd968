"""Victory points: what is held now, plus what has been banked."""

from collections import Counter

from warassist.engine.standings import Score, Standing
from warassist.rules.culdor.house_rules import StoryVP
from warassist.rules.culdor.state import War

PLAIN_VP = 1
BASE_VP = 1
BX_VP = 3
STORY_VP = 3
BANKED_VP = 5


def story_vp(war: War) -> int:
    return BANKED_VP if war.house_rules.story_vp is StoryVP.FIVE_HELD else STORY_VP


def hex_vp(war: War, hex: str) -> int:
    return story_vp(war) if hex in war.stories else BX_VP if hex in war.sites else PLAIN_VP


def bounty(war: War, hex: str) -> int:
    """What is still to be banked here."""
    unwon = hex in war.stories and not war.stories[hex].won
    return BANKED_VP if unwon and war.house_rules.story_vp is StoryVP.HELD_AND_BANKED else 0


def map_worth(war: War) -> int:
    banked = BANKED_VP * len(war.stories) if war.house_rules.story_vp is StoryVP.HELD_AND_BANKED else 0
    return sum(hex_vp(war, hex) for hex in war.board) + banked


def standings(war: War) -> list[Standing]:
    held = Counter(war.owners.values())
    base, sites, stories = (Counter(map(war.owners.get, hexes)) for hexes in (war.base_hexes(), war.sites, war.stories))
    banking = war.house_rules.story_vp is StoryVP.HELD_AND_BANKED or any(p.stories_banked for p in war.players.values())
    rows = []
    for name, player in war.players.items():
        counts = [
            ("Base", base[name], BASE_VP),
            ("Plain", held[name] - base[name] - sites[name] - stories[name], PLAIN_VP),
            ("BX", sites[name], BX_VP),
            ("Story", stories[name], story_vp(war)),
        ]
        if banking:
            counts.append(("Banked", player.stories_banked, BANKED_VP))
        items = [Score(label, count * each, f"{count} × {each}") for label, count, each in counts]
        if player.awarded_vp:
            items.append(Score("Awarded", player.awarded_vp, "by the GM"))
        rows.append(
            Standing(name, sum(item.points for item in items), tuple(items), player.out, "left" * (name in war.left))
        )
    return sorted(rows, key=lambda row: (row.out, -row.total))


def victory_points(war: War) -> dict[str, int]:
    return {row.player: int(row.total) for row in standings(war)}


def leaders(war: War) -> tuple[list[str], int]:
    """Those still in the campaign with the most VP, and how many that is."""
    rows = [row for row in standings(war) if not row.out]
    return [row.player for row in rows if row.total == rows[0].total], int(rows[0].total)
