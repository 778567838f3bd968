"""Changes to places, structures, tokens and players that effects and the GM's corrections both make."""

from warassist.engine.log import Step
from warassist.engine.words import counted
from warassist.mechanics import land
from warassist.mechanics.table.rules import clear_table
from warassist.rules.club.battle.state import Battle
from warassist.rules.club.file.book import SEASON
from warassist.rules.club.state import Token, War

MAX_TOKENS = 2_000
MAX_STRUCTURES = 100
"""In one place."""


def no_room_to_build(war: War, name: str, place: str) -> str | None:
    """Return why a cap stops a structure from being built in a place, if one does."""
    structure, standing = war.document.structures[name], war.structures.get(place, [])
    most, called = war.document.ground.most_structures, structure.called(name)
    if standing.count(name) >= structure.most_per_place:
        return f"{place} has no room for another {called}."
    if len(standing) >= min(MAX_STRUCTURES, MAX_STRUCTURES if most is None else most):
        return f"{place} has {counted(len(standing), 'structure')} already."
    if (owner := war.owners.get(place)) and structure.most_per_player is not None:
        own = sum(built.count(name) for at, built in war.structures.items() if war.owners.get(at) == owner)
        return f"{owner} cannot have another {called}." if own >= structure.most_per_player else None
    return None


def set_structures(war: War, place: str, standing: list[str]) -> None:
    if standing:
        war.structures[place] = standing
    else:
        war.structures.pop(place, None)


def change_owner(war: War, place: str, owner: str | None) -> None:
    """Give a place to another player or to nobody, and raze whatever is razed when taken."""
    war.set_owner(place, owner)
    structures = war.document.structures
    set_structures(
        war, place, [each for each in war.structures.get(place, ()) if not structures[each].razed_when_taken]
    )


def add_token(war: War, kind: str, player: str, place: str | None) -> int:
    numbers = {token.number for token in war.tokens.values() if (token.kind, token.player) == (kind, player)}
    war.tokens_made += 1
    number = min(set(range(1, len(numbers) + 2)) - numbers)
    war.tokens[war.tokens_made] = Token(kind=kind, player=player, number=number, place=place)
    return war.tokens_made


def bring_into_play(war: War, place: str) -> None:
    if war.is_blank(place):
        war.blanks_in_play.append(place)


def clear_place(war: War, place: str) -> None:
    """Leave a place with nothing on it. If it is one of a pool's blanks, it leaves play."""
    for held in war.owners, war.kinds, war.structures:
        held.pop(place, None)
    for token in war.tokens.values():
        token.place = None if token.place == place else token.place
    war.homes = {player: home for player, home in war.homes.items() if home != place}
    war.blanks_in_play = [each for each in war.blanks_in_play if each != place]
    kept_here = {name for name, counter in war.document.counters.items() if "place" in counter.on}

    def is_here(counter: str, holder: str) -> bool:
        return counter in kept_here and holder.partition("\t")[0] == place

    war.counters = {
        name: {k: v for k, v in held.items() if not is_here(name, k)} for name, held in war.counters.items()
    }
    war.modifiers = [each for each in war.modifiers if not is_here(each.counter, each.holder)]


def close_battle(war: War, battle: Battle) -> None:
    """Take a battle off the list with its table and its preparations, so that another can have its id at once."""
    war.battles = [each for each in war.battles if each is not battle]
    for job in war.jobs:
        if job.battle == battle.place:
            job.frames, job.question, job.battle = [], None, ""
    clear_table(war, battle.place)
    war.army_lists.pop(battle.place, None)


def remove_player(war: War, step: Step, player: str) -> None:
    """Take a player who has left or been knocked out off the map, and out of their battles."""
    land.knock_out(war, player)
    war.tokens = {number: token for number, token in war.tokens.items() if token.player != player}
    war.to_act = [each for each in war.to_act if each != player]
    war.sealed.pop(player, None)
    war.homes.pop(player, None)
    for battle in [each for each in war.battles if player in each.players]:
        if battle.defenders == [player]:
            battle.defended = False
        battle.camps = [
            [each for each in camp if each.name != player]
            for camp in battle.camps
            if [each.name for each in camp] != [player]
        ]
        if len(battle.camps) < 2 and (battle.status != "declared" or battle.defended or not battle.camps):
            close_battle(war, battle)
            step.announce(f"The battle {battle.where} is off.", SEASON)
