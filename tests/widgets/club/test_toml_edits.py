"""The forms' changes to a rules file keep everything else in it."""

import tomllib

import pytest

from warassist.rules.club.file.loading import templates
from warassist.widgets.club.toml_edits import edited, value_at

FILE = """\
# Top
title = "Ours"  # short

# About gold
[counters.gold]
min = 0  # never in debt

# About the game
[battles.game]
win = [
  # The prize
  { give = "gold" },
]
"""


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (("title",), 'The "best"', '"Ours"', r'"The \"best\""'),
        (("about",), "Fun", "# short\n", '# short\nabout = "Fun"\n'),
        (("counters", "gold", "max"), 9, "debt\n", "debt\nmax = 9\n"),
        (("counters", "gold", "min"), None, "min = 0  # never", "# never"),
        (("counters", "fame"), {}, "debt\n", "debt\n\n[counters.fame]\n"),
        (("counters", "gold"), None, "\n# About gold\n[counters.gold]\nmin = 0  # never in debt\n", ""),
        (("battles", "game", "win", 0, "amount"), 2, '"gold" }', '"gold", amount = 2 }'),
        (("battles", "game", "win", 1), "take the place", '"gold" },\n', '"gold" },\n  "take the place",\n'),
        (("ending", "after_rounds"), 6, "},\n]\n", "},\n]\n\n[ending]\nafter_rounds = 6\n"),
    ],
)
def test_an_edit_changes_only_its_own_lines(path, value, old, new):
    assert edited(FILE, path, value) == FILE.replace(old, new)


@pytest.mark.parametrize(
    "layout",
    [
        "[counters]\ngold = { min = 0 }",
        "counters.gold.min = 0",
        "counters = { gold = { min = 0 } }",
        "[counters.gold]\nmin = 0\n[ending]\n[counters.iron]",
    ],
)
def test_every_way_of_writing_a_table_can_be_added_to_and_taken_from(layout):
    text = edited(edited(layout, ("counters", "fame"), {}), ("counters", "fame", "start"), 1)
    text = edited(edited(text, ("counters", "gold", "max"), 5), ("counters", "gold", "min"), None)
    counters = tomllib.loads(text)["counters"]
    assert (counters["gold"], counters["fame"]) == ({"max": 5}, {"start": 1})


@pytest.mark.parametrize("words", ["a\nb", "'''\n\"\"\"\\", '[x]\n# "', "🎲 {me}"])
def test_any_words_are_kept_as_typed(words):
    assert value_at(tomllib.loads(edited(FILE, ("pasted_rules",), words)), ("pasted_rules",)) == words


@pytest.mark.parametrize("name", templates())
def test_a_template_is_written_back_as_it_was(name):
    text = templates()[name].read_text(encoding="utf-8")
    assert edited(text, ("title",), tomllib.loads(text)["title"]) == text
