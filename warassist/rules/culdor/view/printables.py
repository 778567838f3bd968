"""Hero cards, the XP that they count, and the grid of kills and assists that goes to the table."""

from warassist.engine.lazy import LazyList
from warassist.engine.printables import Account, HeroCard, Printables, Tally
from warassist.engine.words import listed
from warassist.rules.culdor.calculators.levels import level_gains
from warassist.rules.culdor.character import LevelledCharacter
from warassist.rules.culdor.view.details import Details

_TALLY = "Mark each battle round K for a kill or A for an assist"
_COLUMNS = *(f"Round {number}" for number in range(1, 8)), "Survived"


def printables(details: Details) -> Printables:
    characters = [(player, each) for player, characters in details.characters.items() for each in characters]
    return Printables(
        accounts=[Account(player, f"XP of {each.name}", each.xp) for player, each in characters],
        heroes=LazyList(lambda: [_card(player, each) for player, each in characters]),
        tallies=[
            Tally(game.hex, _TALLY, _COLUMNS, [(each.player, each.name) for each in game.fieldable])
            for game in details.games
            if game.fieldable
        ],
    )


def _card(player: str, character: LevelledCharacter) -> HeroCard:
    needed = character.next_level_at
    gains = level_gains(character.level + 1, character.rank, house_rules=character.rules) if needed else []
    facts = [
        ("Army", character.army),
        ("XP", f"{character.xp} of {needed}" if needed else f"{character.xp}, at the top level"),
        ("Has", ", ".join(character.upgrades)),
        ("To choose", " and ".join(character.choices_due)),
        ("Next level", listed(gains) if gains else ""),
        ("Status", "Unavailable" * character.unavailable),
    ]
    subtitle = f"Level {character.level} {character.rank.label}"
    return HeroCard(player, character.name, subtitle, [(label, text) for label, text in facts if text])
