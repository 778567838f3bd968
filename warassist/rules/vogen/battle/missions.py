"""The list that a game's mission is rolled on."""

from warassist.engine.content import ContentList, Named
from warassist.engine.prompts import FormField, Kind


class Mission(Named):
    has_attacker: bool = False
    """If so, the players of a meeting engagement roll off for the role."""


GRAND_ASSAULT = Mission(name="Grand Assault", text="Always played at the Palace.", has_attacker=True)
STANDARD = Mission(name="A standard mission", text="Any from the main rulebook, as the players agree.")

_SAMPLES = (
    ("Block by Block", "Whoever holds more ruins at the end wins.", False),
    ("The Tallest Tower", "Whoever has more scoring units in the highest ruin at the end wins.", False),
    ("Supply Cache", "Three caches lie along the centre line. Whoever holds more at the end wins.", False),
    ("Cross the Avenue", "The attacker wins with a third of their points in the far deployment zone.", True),
    ("Smoke Them Out", "The defender names a ruin. The attacker wins if no defender is in it at the end.", True),
    ("Cut the Wire", "Two relays stand in the defender's half. The attacker wins with both, and draws with one.", True),
)

MISSIONS = ContentList(
    "missions",
    "Missions",
    Mission,
    (
        FormField("name", "Mission", Kind.TEXT),
        FormField("text", "Description", Kind.PROSE, required=False),
        FormField("has_attacker", "Has an attacker", Kind.FLAG, default=False),
    ),
    [{"name": name, "text": text, "has_attacker": has_attacker} for name, text, has_attacker in _SAMPLES],
    "vogen/missions",
    note="Each is equally likely. Where a mission has an attacker, the players of a meeting engagement roll off.",
)
