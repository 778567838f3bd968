"""Questions as a table would put them, about the demos. They are model-written and model-labelled.

Each row has the label that came with the question, and then the answer that was judged to meet it, if there is one.
A row with "-" must be declined: whoever teaches `why` to answer it judges the new answer, and writes it in.
"""

import csv
from functools import cache
from pathlib import Path

import pytest

import warassist
from warassist import rules

demo = cache(warassist.demo)


def rows(file):
    with (Path(__file__).parent / file).open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("name", rules.NAMES)
def test_each_question_gets_the_answer_that_was_judged_right_or_none(name):
    asked = [row for file in ("why_first.tsv", "why_second.tsv") for row in rows(file) if row["rules"] == name]
    answers = {row["question"]: demo(name).why(row["question"], row["seat"]) for row in asked}
    assert len(asked) >= 25
    assert {question: "-" if each.declined else each.text for question, each in answers.items()} == {
        row["question"]: row["answer"] for row in asked
    }
