"""Invented names for the places of a generated map."""

from collections.abc import Iterable
from itertools import count
from random import Random

_WORDS = """
Alder Ash Barrow Black Brack Cald Carrion Cinder Cold Corven Dun Ember Fallow Gaunt Glass Grey Halt Harrow Hollow
Iron Karst Lorn Mourn Nether Orrin Pale Quill Raven Rust Sable Salt Scour Slate Sorrel Storm Tallow Thorn Umber
Vesper Wither Wolf Yarrow
"""
_STEMS = _WORDS.split()
_ENDINGS = {
    "plains": ("field", "mead", " Reach", " Downs", "march"),
    "forest": ("wood", "holt", " Weald", "shaw"),
    "hills": (" Fells", " Ridge", "combe", " Rise"),
    "mountains": (" Peaks", "crag", " Pass", "spire"),
    "desert": (" Sands", " Dunes", " Pan"),
    "wastes": (" Scar", " Barrens", " Flats"),
    "marsh": ("fen", "mire", " Levels"),
    "ice": (" Shelf", " Drifts", "frost"),
    "city": ("gate", "hold", "haven", " Cross", "ford"),
}
_STREETS = (" Row", " Yards", " Ward", " Works", " Market", " Stacks", " Docks", " Close")
_REALMS = ("The {} Marches", "The {} Coast", "The {} Expanse", "The {} Frontier")


def place_names(terrains: Iterable[str], rng: Random, *, city: bool = False) -> list[str]:
    """Return a different name for each terrain given. No stem comes twice until all have come once."""
    stems, names = rng.sample(_STEMS, len(_STEMS)), list[str]()
    for number, terrain in enumerate(terrains):
        endings = _STREETS if city else _ENDINGS[terrain]
        plain = [stems[number % len(stems)] + ending for ending in rng.sample(endings, len(endings))]
        choices = (f"{name} {n}" if n > 1 else name for n in count(1) for name in plain)
        names.append(next(name for name in choices if name not in names))
    return names


def map_name(rng: Random, *, city: bool = False) -> str:
    return ("{} City" if city else rng.choice(_REALMS)).format(rng.choice(_STEMS))
