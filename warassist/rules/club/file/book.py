"""A club's rulebook: a clause for each table of its file, and for each paragraph of its pasted rules."""

import re
from collections.abc import Iterator, Mapping

from warassist.engine.clauses import Clause, Origin, Rulebook, TableTalk
from warassist.engine.words import listed, sentence
from warassist.rules.club.file.document import Document
from warassist.rules.club.file.fields import Rule, as_title
from warassist.rules.club.file.play import BriefingText
from warassist.rules.club.file.sentences import written_out
from warassist.uploads.files import visible

NAME = "club"


def clause_id(*path: str) -> str:
    """Return the id of the clause for a table of the file, such as `club/orders-conquer`."""
    return f"{NAME}/{'-'.join(path)}"


START, ROUND, ENDING, GM_TOOLS, SEASON, RESULTS = map(
    clause_id, ("start", "round", "ending", "gm", "season", "results")
)
_FRAME = {
    RESULTS: (
        "Results",
        "A player's result counts once an opponent or the GM accepts it. The GM settles a dispute, and can rule that "
        "a battle which was not played is forfeit, drawn or void.",
    ),
    GM_TOOLS: (
        "The GM's corrections",
        "The GM can set an owner, a kind of place, a counter, a structure or a token, and nothing follows from that "
        "by itself. The GM can also start a battle between anyone, roll on any table, and change these rules.",
    ),
    SEASON: (
        "Leavers and newcomers",
        "A player who leaves gives up their land and tokens, and drops out of their battles. A newcomer starts as "
        "the others did, and gives orders from the next phase on, or at once in free play.",
    ),
}


class ClubBook(Rulebook):
    def __init__(self, document: Document) -> None:
        super().__init__(NAME, document.title, document.credit)
        self.own_words: dict[str, str] = {}
        """By clause, the club's own sentence, where it wrote one."""
        self.clauses = {clause.id: clause for clause in (*self._tables(document), *_frame(), *_pasted(document))}
        self.talk = TableTalk(commands={**dict(_sayings(document)), "result": "report on"})

    def quote(self, clause: str) -> str:
        """Return the club's own sentence for a clause, in quotes with a space before it, or nothing if it has none."""
        return f" “{self.own_words[clause]}”" if clause in self.own_words else ""

    def _tables(self, document: Document) -> Iterator[Clause]:
        homes = {"none": "Nobody starts with a home."}.get(document.homes, f"{sentence(document.homes)} has a home.")
        sides = f" The sides are {listed(document.sides)}." * bool(document.sides)
        yield self._clause(START, "The campaign", "the start", document.start, homes + sides)
        phases = [each.called(name) for name, each in document.phases.items()]
        in_order = f"The phases are {listed(phases)}. Unless a phase says otherwise:" if phases else ""
        yield self._clause(ROUND, "The campaign", "a round", document.round, in_order)
        scored = () if document.scores else tuple(each.called(name) for name, each in document.score_parts.items())
        yield self._clause(ENDING, "The campaign", "winning", document.ending, scores=scored)
        named: Mapping[str, Mapping[str, Rule | BriefingText]] = {
            "phases": document.played_phases if document.phases else {},
            "stages": document.stages,
            "orders": document.orders,
            "battles": document.battle_kinds,
            **{key: getattr(document, key) for key in ("briefing", "places", "counters", "structures", "tokens")},
            **{key: getattr(document, key) for key in ("tables", "routines", "scores", "titles")},
        }
        for section, tables in named.items():
            for name, table in tables.items():
                scores = (table.title or as_title(name),) if section == "scores" else ()
                yield self._clause(clause_id(section, name), section.title(), name, table, scores=scores)
        for name, formula in document.formulas.items():
            yield Clause(clause_id("formulas", name), "Formulas", as_title(name), f"{name} is {formula}.", Origin.HOUSE)

    def _clause(
        self, id: str, topic: str, name: str, table: Rule | BriefingText, more: str = "", scores: tuple[str, ...] = ()
    ) -> Clause:
        if own := " ".join(str(table.text).split()):
            self.own_words[id] = own
        text = " ".join(filter(None, [own, more, written_out(table)])) or "It has no rule of its own."
        origin = Origin.RULING if table.ruling else Origin.HOUSE
        return Clause(id, topic, table.title or as_title(name), text, origin, scores=scores)


def _sayings(document: Document) -> Iterator[tuple[str, str]]:
    """Yield how a question may put each order. "Attack" and "move" mean any that does so, if none is so named."""
    for name, order in document.orders.items():
        usual = {"attack": order.target and order.battle, "move": order.target and order.token}
        sayings = [f"{order.called(name).lower().replace(',', ' ')} at", f"{name.replace('_', ' ')} at"]
        sayings += (word for word, fits in usual.items() if fits and word not in document.orders)
        yield from ((f"{verb} {name}", ", ".join(sayings)) for verb in ("order", "seal"))


def _frame() -> Iterator[Clause]:
    return (Clause(id, "Running the campaign", title, text, Origin.HOUSE) for id, (title, text) in _FRAME.items())


def _pasted(document: Document) -> Iterator[Clause]:
    """Yield a clause for each paragraph, under the heading before it or else its own first words."""
    heading, number = "", 0
    for piece in re.split(r"(?m)\n[ \t]*+\n|^[ \t]*+(#.*)$", visible(document.pasted_rules)):
        words = (piece or "").split()
        if words and words[0].startswith("#"):
            heading = " ".join(words).strip("# ")[:60]
        elif words:
            number += 1
            title = heading or " ".join(words[:6])[:60].rstrip(".,:;") + "…" * (len(words) > 6)
            yield Clause(clause_id("pasted", str(number)), "Our rules in full", title, " ".join(words), Origin.HOUSE)
