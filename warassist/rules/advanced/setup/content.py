"""The lists that the GM can edit: veterans' abilities, and missions."""

from pydantic import Field

from warassist.engine.content import MAX_ROWS, ContentList, Named, named_list
from warassist.engine.prompts import FormField, Kind
from warassist.rules.advanced.state import War


class Ability(Named):
    toughness: int = Field(0, ge=0, le=5)
    """Added to the model's, since healing rolls depend on it."""


def _abilities(who: str, effects: dict[str, str], toughening: str = "") -> ContentList[Ability]:
    return ContentList(
        f"{who}-abilities",
        f"{who.title()} abilities",
        Ability,
        (
            FormField("name", "Ability", Kind.TEXT),
            FormField("text", "Effect", Kind.PROSE, required=False),
            FormField("toughness", "Extra Toughness", Kind.NUMBER, default=0, required=False),
        ),
        [{"name": name, "text": text, "toughness": int(name == toughening)} for name, text in effects.items()],
        "advanced/abilities",
        f"A {who} who is promoted gains one of these, chosen or rolled. The first four are the source's.",
        range(1, MAX_ROWS + 1),
        invented=False,
    )


CHARACTER_ABILITIES = _abilities(
    "character",
    {
        "Tough": "+1 Toughness",
        "Battle Fortune": "may re-roll each failed save on basic armour once, but no field or other save",
        "Sustain Attack": 'follows up 4", and has +1 for charging in the first round of any combat that this reaches',
        "Fighting Fury": "+1 Attack, before any doubling",
    },
    toughening="Tough",
)
PSYKER_ABILITIES = _abilities(
    "psyker",
    {
        "Warp Drain": "draws one more warp card each turn, after the deal",
        "Psychic Training": "+1 to hit and to wound with psychic powers, but not with warp cards, and a 1 still fails",
        "Mind Strength": 'adds 2D6+1" to the range of a power, rolled each time, but not to its area or template',
        "Nullify": "once a turn, may nullify a power with no card, on a 4+ whatever the modifiers",
    },
)

MISSIONS = named_list(
    "missions",
    "Mission",
    {
        "Pitched battle": "Only casualties score VP.",
        "Take the crossroads": "Holding the middle of the table at the end scores 3 VP more.",
        "Burn the depots": "The defender places two depots. Each scores 2 VP, for the attacker if it is destroyed.",
    },
    "advanced/missions",
    "Offered to the two sides of a battle. Any other can still be typed.",
    fewest=0,
)


def find_ability(war: War, name: str) -> Ability | None:
    return CHARACTER_ABILITIES.find(war, name) or PSYKER_ABILITIES.find(war, name)
