"""Victory points: what is held now, plus what has been banked."""

from collections import Counter

from warassist.engine.standings import Standing
from warassist.mechanics import scores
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
    """Return the VP that the first player to take a story hex will bank, or 0 for any other hex."""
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
        items = [
            scores.each("Base", base[name], BASE_VP),
            scores.each("Plain", held[name] - base[name] - sites[name] - stories[name], PLAIN_VP),
            scores.each("BX", sites[name], BX_VP),
            scores.each("Story", stories[name], story_vp(war)),
        ]
        if banking:
            items.append(scores.each("Banked", player.stories_banked, BANKED_VP))
        rows.append(scores.standing(war, name, items, "left" if name in war.left else ""))
    return scores.ranked(rows)


def victory_points(war: War) -> dict[str, int]:
    return {row.player: int(row.total) for row in standings(war)}


def leaders(war: War) -> tuple[list[str], int]:
    """Return the players in play who have the most VP, and how many that is."""
    rows = standings(war)
    return scores.leaders(rows), int(rows[0].total)
