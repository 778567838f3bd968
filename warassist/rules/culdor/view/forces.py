"""Commanders and heroes, as rows for a table."""

from warassist.engine.forces import CharacterRecord, Forces
from warassist.rules.culdor.character import LevelledCharacter
from warassist.rules.culdor.view.details import Details


def seen_forces(details: Details, seat: str) -> Forces:
    return Forces([_record(player, each) for player, characters in details.characters.items() for each in characters])


def _record(player: str, character: LevelledCharacter) -> CharacterRecord:
    return CharacterRecord(
        player,
        character.name,
        character.rank.label,
        level=character.level,
        xp=character.xp,
        next_xp=character.next_level_at,
        abilities=character.abilities,
        available=not character.unavailable,
    )
