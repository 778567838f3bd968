"""The scene of a rule set that draws nothing of its own on the map."""

from warassist.engine.scene import Marking, Scene
from warassist.mechanics.state import CampaignState


def plain_scene(war: CampaignState, seat: str) -> Scene[None]:
    """Return the round, the house rules, and who holds or fights over each place. Every seat sees the same."""
    contested = {battle.place for battle in war.open_battles}
    markings = {place: Marking(war.owners.get(place), contested=place in contested) for place in war.board}
    return Scene(f"Round {war.round}", war.banners, markings, None, house_rules=war.house_rules.described())
