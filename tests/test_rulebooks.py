"""The clauses, the code that cites them, the tests that prove them and the manual all agree."""

import re
from pathlib import Path
from typing import Annotated

import pytest
from pydantic import Field

from warassist import rules
from warassist.mechanics.house_rules import HouseRule, HouseRules
from warassist.reports.rulebooks import house_rules_table, rules_page

ROOT = Path(__file__).parent.parent
CLAUSE_ID = re.compile(rf"""["'`]((?:{"|".join(rules.NAMES)})/[a-z-]+)["'`]""")
CLAUSES = {clause for name in rules.NAMES for clause in rules.rulebook(name).clauses}


def texts(pattern):
    return [path.read_text(encoding="utf-8") for path in ROOT.glob(pattern)]


def test_every_clause_that_is_cited_exists():
    cited = {id for text in (*texts("warassist/**/*.py"), *texts("docs/**/*.md")) for id in CLAUSE_ID.findall(text)}
    assert cited
    assert cited - CLAUSES == set()


def test_every_clause_is_named_by_a_test_and_no_test_names_another():
    marks = (
        mark for text in texts("tests/**/test_*.py") for mark in re.findall(r"^@clause\((.*?)\)", text, re.M | re.S)
    )
    assert {id for mark in marks for id in CLAUSE_ID.findall(mark)} == CLAUSES


@pytest.mark.parametrize("name", rules.NAMES)
def test_the_rules_pages_are_up_to_date(name):
    assert texts(f"docs/rule-sets/rulebooks/{name}.md") == [rules_page(rules.rule_set(name))], "Run: make docs"


def test_a_house_rule_s_row_gives_its_name_values_and_default():
    class Club(HouseRules):
        ending: Annotated[str, HouseRule("Ends", {"time": "On time", "score": "On VP | land"})] = "time"
        weeks: Annotated[int, HouseRule("Weeks", only_if=("ending", "time"))] = Field(8, ge=1, le=52)
        ruins: Annotated[int | None, HouseRule("Ruins", hint="As on the map", set_up_only=True)] = Field(None, ge=0)

    assert house_rules_table(Club).splitlines()[2:] == [
        r"| Ends | `ending` | `time`: On time<br>`score`: On VP \| land | `time` | No |",
        "| Weeks (with `ending=time`) | `weeks` | A number from 1 up to 52 | `8` | No |",
        "| Ruins | `ruins` | A number from 0 | As on the map | Yes |",
    ]
