"""Picking the players and places out of a question."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from warassist.board import Board
from warassist.campaign.view import View
from warassist.questions.terms import FILLER, respellings, stem, stems, terms, words

_MYSELF = "i", "im", "me", "my", "mine", "we", "us", "our"
_A_DIE = re.compile(r"\ba d\d+\b", re.IGNORECASE)
_SHORTEST_TO_RESPELL = 5

Names = Mapping[tuple[str, ...], str]


@dataclass(frozen=True)
class Question:
    text: str
    players: tuple[str, ...]
    """In the order named. A player who says `I` or `my` has named themselves."""
    sides: tuple[str, ...]
    places: tuple[str, ...]
    rest: tuple[str, ...]
    """The words that name none of these."""
    is_vague: bool = False
    """One place was meant, and the `places` all fit the part of a name that was given."""

    @classmethod
    def read(cls, text: str, view: View, rule_terms: Collection[str]) -> Self:
        """Pick the names out of `text`. A word in `rule_terms` is never taken for a typo, or for part of a name."""
        players = _spelt(row.player for row in view.standings)
        myself = {(word,): view.seat for word in _MYSELF if view.seat in players.values()}
        sides = _spelt(row.side for row in view.standings)
        places = {tuple(words(name)): each.id for each in view.board.places.values() for name in (each.name, each.id)}
        known = {word for name in (*players, *sides, *places) for word in name}
        typed = [_corrected(word, players, known, rule_terms) for word in words(_A_DIE.sub("a die", text))]
        (named, named_sides, named_places), rest = _picked_out(typed, [myself | players, sides, places])
        if named_places:
            return cls(text, named, named_sides, named_places, rest)
        nearest = _partly_named(set(stems(rest)), view.board, rule_terms)
        used = {term for place in nearest for term in _name_terms(place, view.board)}
        rest = tuple(word for word in rest if stem(word) not in used)
        return cls(text, named, named_sides, nearest, rest, is_vague=len(nearest) > 1)

    def has(self, some_words: str) -> bool:
        """Return whether any of these words, in any form, is among the `rest`."""
        return not {stem(word) for word in words(some_words)}.isdisjoint(map(stem, self.rest))

    def is_just(self, pattern: str) -> bool:
        """Return whether a regular expression matches the whole question, in lower case and without punctuation."""
        return bool(re.fullmatch(pattern, " ".join(words(self.text))))

    def mentions(self, name: str) -> bool:
        wanted = {stem(word) for word in words(name)}
        return bool(wanted) and wanted <= {stem(word) for word in words(self.text)}

    @property
    def terms(self) -> set[str]:
        return set(stems(self.rest))


def _spelt(names: Iterable[str]) -> dict[tuple[str, ...], str]:
    return {tuple(words(name)): name for name in names}


def _corrected(word: str, players: Names, known: set[str], rule_terms: Collection[str]) -> str:
    """Return the name that a word is a typo for, such as `Sunscar` for `Sunskar`, or else the word."""
    if word in known or word in FILLER:
        return word
    if (word.removesuffix("s"),) in players:
        return word.removesuffix("s")
    near = respellings(word, known) if len(word) >= _SHORTEST_TO_RESPELL and stem(word) not in rule_terms else []
    return near[0] if len(near) == 1 else word


def _picked_out(typed: Sequence[str], kinds: Sequence[Names]) -> tuple[list[tuple[str, ...]], tuple[str, ...]]:
    """Return the names found of each kind, and the words left over. The longest name wins, then the earliest kind."""
    found: list[dict[str, None]] = [{} for _ in kinds]
    rest, left = [], tuple(typed)
    while left:
        lengths = range(len(left), 0, -1)
        hit = next(((length, n) for length in lengths for n, names in enumerate(kinds) if left[:length] in names), None)
        if hit:
            length, kind = hit
            found[kind][kinds[kind][left[:length]]] = None
        else:
            length = 1
            rest.append(left[0])
        left = left[length:]
    return [tuple(names) for names in found], tuple(rest)


def _name_terms(place: str, board: Board) -> set[str]:
    return set(terms(board[place].name if board.has_hexes else f"{place} {board[place].name}"))


def _partly_named(asked: set[str], board: Board, rule_terms: Collection[str]) -> tuple[str, ...]:
    """Return the places whose names best fit some words: for `Palace`, the shortest name with that word in it."""
    fits = {}
    for place in board:
        name = _name_terms(place, board)
        if any(term.isalpha() and term not in rule_terms for term in name & asked):
            fits[place] = len(name & asked), -len(name)
    return tuple(place for place, fit in fits.items() if fit == max(fits.values()))
