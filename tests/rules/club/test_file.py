"""Reading a rules file: each mistake has its line, and nothing else can come of a broken one."""

import json
import random
import re
import tomllib
from contextlib import suppress

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.club.builders import BORDER_WARS, CAMPAIGNS, REFERENCE, playing, text_of
from warassist.errors import BadInput
from warassist.rules.club.file.reading import BadRules, read_club
from warassist.rules.club.file.reference import reference_text, schema_text
from warassist.simulation.bots import take_a_checked_step

TEXTS = [text_of(path.stem) for path in sorted(CAMPAIGNS.glob("*.toml"))]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            'give = "glory", amount = 3',
            'give = "glroy"',
            17,
            "there is no counter called 'glroy'. Did you mean 'glory'?",
        ),
        ('most = "glory"', 'most = "glroy"', 21, "called 'glroy'. Did you mean 'glory'?"),
        ("target =", "traget =", 12, "there is no key called 'traget' here. Did you mean 'target'?"),
        ("[ending]", "[endings]", 19, "Did you mean 'ending'?"),
        ('"take the place"', '\n  "take the palace"', 18, "Did you mean 'take the place'?"),
        ('battle = "field"', 'battle = "feild"', 13, "there is no battle called 'feild'. Did you mean 'field'?"),
        ('"sealed"', '"secret"', 7, "orders must be 'in turn', 'sealed', 'free' or 'none'"),
        ('"sealed"', "sealed", 7, "Text and formulas go in quotes."),
        ("and not mine", "and not (mine", 12, "has brackets that do not pair up"),
        ("and not mine", "and winner = me", 12, "'winner' means nothing here. The names here are me, here"),
        ("next_to_mine and not mine", "D6 > 3", 12, "dice can be rolled only in an effect"),
        ("next_to_mine and not mine", "owner", 12, "“owner” is a player"),
        ('most = "glory"', 'most = "rank()"', 21, "a score cannot be worked out from the score"),
        ("at_end", "once_at_end", 8, "glory belongs to a player, and there is no current one here"),
        ("min = 0", "min = 1", 4, "must start between its min and its max"),
        ("[orders.conquer]", "[orders.Conquer]", 10, "Did you mean 'conquer'?"),
        ("[counters]", "[places.vilage]\n[places.mine]\n[counters]", 18, "Did you mean 'vilage'?"),
        ("[counters]", '[formulas]\na = "b"\nb = "a"\n[counters]', 5, "depends on itself"),
        ("[counters]", "[tables.t]\nrows = [{ on = '1-5' }]\n[counters]", 4, "no row for a roll of 6"),
        ("[counters]", "[[tables.t.rows]]\non = '1-6'\n[[tables.t.rows]]\non = 6\n[counters]", 5, "both on 6"),
        ('"sealed"', "“sealed”", 7, "Use straight quotes"),
        ('"sealed"', '"sealed', 7, "A closing quote is missing"),
        ("held('mine')", 'held("mine")', 8, "Inside double quotes, use single ones"),
        ("min = 0", "shown = Yes", 4, "Write true or false"),
        ("after_rounds =", "after rounds =", 20, "A name has no spaces"),
        ("after_rounds =", "after_rounds:", 20, "not a colon"),
        ("= 10", "= 1,000", 20, "with no comma"),
        ("amount = 3", "amount = 3 + D6", 17, "Text and formulas go in quotes"),
        ("[ending]", "[ending", 19, "A heading ends with ]"),
        ("[ending]", "[round]", 19, "That heading is given twice"),
        ("[ending]", "", 20, "after_rounds does not belong here. It goes under [ending]."),
        ("[ending]", "[ending]\nmax_players = 4", 20, "It goes at the top"),
        ("[orders.conquer]", "[orders]", 12, "as in [orders.NAME]"),
        ("{ start = 0, min = 0 }", "0", 4, "as in glory = { start = 0 }"),
        ("amount = 3", 'take = "here"', 17, "give and take are two effects"),
        ('"take the place"', '{ say = "Well done, {me" }', 17, "do not pair up"),
        ("title", "```toml\ntitle", 1, "Delete the lines of backticks"),
        ("title", "format = 2\ntitle", 1, "from a newer warassist"),
        ('title = "Border Wars"', "", 1, "title is missing"),
    ],
)
def test_a_mistake_has_its_line_its_cause_and_a_suggestion(old, new, line, cause):
    with pytest.raises(BadRules) as caught:
        read_club(BORDER_WARS.replace(old, new))
    assert any(at == line and cause in text for at, text in caught.value.mistakes), str(caught.value)
    assert f"Line {line}: " in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "#" * 100_001,
        "a = " + "[" * 5_000,
        "a." * 40_000 + "b = 1",
        "title = 'T'\n[start]\nonce = " + "[{ if = 1, then = " * 30 + "[]" + " }]" * 30,
        "title = 'T'\nmin_players = " + "9" * 5_000,
        "title = 'T'\nending.most = '" + "-" * 900 + "1'",
        "title = 'T'\n[formulas]\nf0 = 1\n" + "".join(f"f{n + 1} = 'f{n} + f{n}'\n" for n in range(40)),
        "title = 'T'\n[formulas]\n" + "".join(f"f{n} = 'f{n + 1}'\n" for n in range(190)) + "f190 = 1",
    ],
    ids=range(8),
)
def test_a_file_past_a_limit_is_refused(text):
    with pytest.raises(BadRules, match=r"at most|too long"):
        read_club(text)


@st.composite
def broken_files(draw):
    text = draw(st.sampled_from(TEXTS))
    found = list(re.finditer(r'\w+|"[^"\n]*"|[^\w\s]', text))
    values = ["0", "-1", "1e99", "nan", "true", "[]", "{}", '""', '"nobody"', "2027-01-01", '"{me}"', '"D66"']
    spot = draw(st.sampled_from([each for each in found if text[each.start() - 2] == "="]) | st.sampled_from(found))
    new = draw(st.sampled_from(values) | st.sampled_from([each[0] for each in found]) | st.text(max_size=4))
    return text[: spot.start()] + new + text[spot.end() :]


@given(broken_files())
@settings(max_examples=50)
def test_a_broken_file_gives_a_clear_error_or_rules_that_can_be_played(text):
    with suppress(BadInput):
        try:
            read_club(text)
        except BadRules as error:
            mistakes = error.mistakes
        else:
            mistakes = ()
            campaign, rng = playing(text), random.Random(0)
            for _ in range(6):
                if not campaign.state.verdict:
                    take_a_checked_step(campaign, rng)
            campaign.view("gm")
        assert all(1 <= line <= len(text.splitlines()) + 1 and "\n" not in cause for line, cause in mistakes)


def test_the_reference_and_the_schema_are_current():
    assert REFERENCE.read_text(encoding="utf-8") == reference_text(), "Run: make docs"
    assert REFERENCE.with_name("club-rules.schema.json").read_text(encoding="utf-8") == schema_text(), "Run: make docs"


def test_the_reference_calls_a_list_inside_an_effect_effects():
    assert "| `then` | Effects |  | What happens on a pass. |" in reference_text()


def test_the_no_break_spaces_of_a_web_page_are_spaces():
    assert read_club(BORDER_WARS.replace(" ", "\N{NO-BREAK SPACE}")).text == BORDER_WARS


def test_the_schema_takes_real_files_and_not_a_misspelt_effect():
    validator = jsonschema.Draft202012Validator(json.loads(schema_text()))
    for text in BORDER_WARS, *TEXTS:
        validator.validate(tomllib.loads(text))
    assert not validator.is_valid(tomllib.loads(BORDER_WARS.replace("give", "gve")))
