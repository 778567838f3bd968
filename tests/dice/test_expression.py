from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warassist.dice import Dice, read_faces
from warassist.errors import BadInput


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("D6+1", "D6+1"),
        ("2d6 + d3", "2D6+D3"),
        ("4D6", "4D6"),
        ("1d6", "D6"),
        ("  2 d 6\t-1\n", "2D6-1"),
        ("2d6\u00a0−\u00a01", "2D6-1"),
        ("d6 – d3", "D6-D3"),
        ("\uff12\uff24\uff16", "2D6"),
        ("3+d3-1", "D3+2"),
        ("-d6", "-D6"),
        ("3", "3"),
        ("0", "0"),
    ],
)
def test_an_expression_is_read_as_people_type_it(typed, meant):
    assert str(Dice.read(typed)) == meant


@pytest.mark.parametrize(
    "typed", ["", " ", "d", "2d", "d6+", "4+", "d6 d6", "2d6 3", "d6++1", "2d6*2", "1.5d6", "d6d6", "2d6²", "two"]
)
def test_nonsense_is_refused_with_an_example(typed):
    with pytest.raises(BadInput, match=r"not a dice expression\. Try D6\+1"):
        Dice.read(typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("999999d999999", "too many dice: the limit is 1,000"),
        ("1001d6", "too many dice"),
        ("600d6+401d3", "too many dice"),
        ("d1001", "too many sides: the limit is 1,000"),
        ("1000d102", "100,000 apart"),
        ("d6-1000001", "the limit is 1,000,000"),
        ("1+" * 100 + "1", "200 characters"),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("d66", "digit by digit"),
    ],
)
def test_an_expression_past_a_limit_is_refused_with_the_limit(typed, reason):
    with pytest.raises(BadInput, match=reason):
        Dice.read(typed)


@pytest.mark.parametrize("typed", ["1000D6", "D1000", "1000D101", "D6-1000000"])
def test_an_expression_exactly_at_a_limit_is_accepted(typed):
    assert str(Dice.read(typed)) == typed


@given(st.text() | st.text("0123456789dD+- ", max_size=12) | st.from_regex(r"([+-] ?[0-9]{0,4}d?[0-9]{1,4}){1,4}"))
def test_any_text_is_refused_or_gives_dice_that_read_back_the_same(text):
    dice = None
    with suppress(BadInput):
        dice = Dice.read(text)
    assert dice is None or Dice.read(str(dice)) == dice


@pytest.mark.parametrize("typed", ["3, 5", "3 5", "3,5", " 3;5 ", "3+5", "3.5", "3\u00a05"])
def test_faces_can_be_separated_in_any_usual_way(typed):
    assert read_faces(typed) == (3, 5)


def test_digits_run_together_are_separate_faces_only_when_asked():
    assert read_faces("12 4", digits=True) == (1, 2, 4)
    assert read_faces("12 4") == (12, 4)


@pytest.mark.parametrize("typed", ["six", "3, -5", "12345"])
def test_a_face_that_is_not_a_small_whole_number_is_refused(typed):
    with pytest.raises(BadInput, match="not the face of a die"):
        read_faces(typed)


@given(st.text() | st.text("0123456789\u0663\uff13\u00b2,;.+- ", max_size=12), st.booleans())
def test_any_text_is_refused_or_gives_faces_that_read_back_the_same(text, digits):
    try:
        faces = read_faces(text, digits=digits)
    except BadInput:
        return
    assert read_faces(" ".join(map(str, faces))) == faces
