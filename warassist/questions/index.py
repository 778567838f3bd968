"""Ranking clauses for a query: BM25F over their titles, texts and the table's words for them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean

from warassist.engine.clauses import Clause, Rulebook
from warassist.questions.terms import FILLER, SYNONYMS, absences, respellings, stem, stems, terms, words

# What a term counts for in each field, and BM25's two constants at their usual values.
_FIELDS = {"title": 2.5, "talk": 1.5, "text": 1.0, "topic": 0.4}
_SATURATION, _LENGTH_BIAS = 1.2, 0.6

# What a reading of a word counts for, against the word as it was typed.
_RESPELT, _COMPLETED, _SYNONYM = 0.8, 0.7, 0.6
_SHORTEST_PREFIX = 4

_SIDE_BY_SIDE = 0.3
_WHOLE_TITLE = 0.15
_WORTH_SHOWING = 0.25

Readings = dict[str, float]
"""The terms that one word of a query may mean, each with its weight."""


class Index:
    def __init__(self, books: Sequence[Rulebook]) -> None:
        self._clauses = [clause for book in books for clause in book.clauses.values()]
        texts = [_fields(book, clause) for book in books for clause in book.clauses.values()]
        groups = [*SYNONYMS, *(group for book in books for group in book.talk.synonyms)]
        self._spellings = sorted({*words(" ".join([*groups, *(text for each in texts for text in each.values())]))})
        self._synonyms: dict[str, set[str]] = defaultdict(set)
        for group in map(terms, groups):
            for term in group:
                self._synonyms[term].update(group)
        fields = [{name: [*terms(text), *absences(words(text))] for name, text in each.items()} for each in texts]
        self._titles = [set(each["title"]) for each in fields]
        self._pairs = [{frozenset(pair) for text in each.values() for pair in pairwise(text)} for each in fields]
        self._strengths = _strengths(fields)

    def ranked(self, query: Sequence[str]) -> list[Clause]:
        """Return the clauses that match a query, best first, without those that match far worse than the best."""
        asked = [readings for word in self._joined(query) if (readings := self._readings(word))]
        asked += [{term: 1} for term in absences(query) if term in self._strengths]
        matches: dict[int, dict[int, tuple[float, str]]] = defaultdict(dict)
        rarities = [self._rarity(readings) for readings in asked]
        for position, readings in enumerate(asked):
            for term, weight in readings.items():
                # A rare synonym of a common word is no better a clue than the word.
                worth = weight * min(rarities[position], self._rarity({term: 1}))
                for clause, strength in self._strengths[term].items():
                    found = matches[clause]
                    found[position] = max(found.get(position, (0, "")), (worth * strength, term))
        scores = {clause: self._score(clause, found, rarities) for clause, found in matches.items()}
        floor = _WORTH_SHOWING * max(scores.values(), default=0)
        return [self._clauses[n] for n in sorted(scores, key=lambda n: (-scores[n], n)) if scores[n] >= floor]

    def _score(self, clause: int, found: Mapping[int, tuple[float, str]], rarities: Sequence[float]) -> float:
        score = sum(worth for worth, _ in found.values())
        for (first, one), (second, other) in pairwise(sorted(found.items())):
            if second == first + 1 and frozenset((one[1], other[1])) in self._pairs[clause]:
                score += _SIDE_BY_SIDE * (one[0] + other[0])
        if self._titles[clause] and self._titles[clause] <= {term for _, term in found.values()}:
            score *= 1 + _WHOLE_TITLE
        return score * math.sqrt(sum(rarities[position] for position in found) / sum(rarities))

    def _rarity(self, readings: Readings) -> float:
        """Return the inverse document frequency of a word's likeliest readings, taken together."""
        likeliest = max(readings.values())
        count = len({n for term, weight in readings.items() if weight == likeliest for n in self._strengths[term]})
        return math.log(1 + (len(self._clauses) - count + 0.5) / (count + 0.5))

    def _joined(self, query: Sequence[str]) -> Iterable[str]:
        """Return each word once, with `air strip` read as `airstrip` too, and `powerstation` as two words."""
        joined = [one + other for one, other in pairwise(query) if one not in FILLER and one + other in self._spellings]
        parts = [part for word in query for part in self._halves(word)]
        return {stem(word): word for word in (*parts, *joined) if word not in FILLER}.values()

    def _halves(self, word: str) -> Sequence[str]:
        if self._knows(word) or respellings(word, self._spellings):
            return [word]
        cuts = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        return next((halves for halves in cuts if all(map(self._knows, halves))), [word])

    def _knows(self, word: str) -> bool:
        return word in FILLER or stem(word) in self._strengths or stem(word) in self._synonyms

    def _readings(self, word: str) -> Readings:
        readings: Readings = {}
        for term, weight in self._meant(word):
            for each in sorted({term, *self._synonyms.get(term, ())} & self._strengths.keys()):
                readings[each] = max(readings.get(each, 0), weight * (1 if each == term else _SYNONYM))
        return readings

    def _meant(self, word: str) -> Iterator[tuple[str, float]]:
        if self._knows(word):
            yield stem(word), 1
            return
        near = respellings(word, [*self._spellings, *FILLER])
        if FILLER.isdisjoint(near):
            yield from ((term, _RESPELT) for term in stems(near))
        if len(word) >= _SHORTEST_PREFIX:
            yield from ((term, _COMPLETED) for term in stems(w for w in self._spellings if w.startswith(word)))


def _fields(book: Rulebook, clause: Clause) -> dict[str, str]:
    key = clause.id.partition("/")[2]
    talk = f"{key}, {book.talk.clauses.get(key, '')}{', house rule' if clause.house_rules else ''}"
    return {"title": clause.title, "talk": talk, "text": clause.text, "topic": f"{book.title} {clause.topic}"}


def _strengths(clauses: Sequence[Mapping[str, Sequence[str]]]) -> dict[str, dict[int, float]]:
    """Return, for each term, how much each clause that has it is about it, from 0 to 1."""
    usual = {name: fmean(len(fields[name]) for fields in clauses) or 1 for name in _FIELDS}
    strengths: dict[str, dict[int, float]] = defaultdict(dict)
    for number, fields in enumerate(clauses):
        counts: dict[str, float] = defaultdict(float)
        for name, field in fields.items():
            dilution = 1 - _LENGTH_BIAS + _LENGTH_BIAS * len(field) / usual[name]
            for term, count in Counter(field).items():
                counts[term] += _FIELDS[name] * count / dilution
        for term, weighted in counts.items():
            strengths[term][number] = weighted / (_SATURATION + weighted)
    return dict(strengths)
