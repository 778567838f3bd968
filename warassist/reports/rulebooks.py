"""The rules pages of the manual, written from the clauses: `python -m warassist.reports.rulebooks FOLDER`."""

import sys
from itertools import groupby
from pathlib import Path

from warassist import rules as register
from warassist.engine.clauses import Rulebook


def rules_page(book: Rulebook) -> str:
    scope = "" if book.name in register.NAMES else " These are the clauses behind its calculators."
    parts = [
        f"<!-- Written by `make docs` from warassist/rules/{book.name}/rulebook.toml. -->",
        f"# {book.title} rules",
        f"{book.credit} The wording is ours, and so is each ruling.{scope}",
    ]
    for topic, clauses in groupby(book.clauses.values(), key=lambda clause: clause.topic):
        parts.append(f"## {topic}")
        parts += [f"**{each.title}** · {each.origin.label} · `{each.id}`\\\n{each.text}" for each in clauses]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for name in register.NAMES:
        Path(sys.argv[1], f"{name}.md").write_text(rules_page(register.rulebook(name)), encoding="utf-8")
