import pytest
from hypothesis import given
from hypothesis import strategies as st

from warassist.uploads.names import find_name, name_key, normal_name


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("  Iron \t Hands\n", "Iron Hands"),
        ("Zoe\u0308", "Zo\u00eb"),
        ("Harrow \u200b", "Harrow"),
        ("\ufeffHar\u00adrow\u202e", "Harrow"),
        ("Dry\u00a0Reach", "Dry Reach"),
        ("\u200b \u200d \u3164 \u2800", ""),
        ("Pirates \U0001f3f4\u200d\u2620\ufe0f", "Pirates \U0001f3f4\u200d\u2620\ufe0f"),
    ],
)
def test_the_normal_form(typed, stored):
    assert normal_name(typed) == stored


@given(st.text())
def test_a_name_in_normal_form_stays_as_it_is_and_is_found_by_what_was_typed(typed):
    name = normal_name(typed)
    assert normal_name(name) == name
    assert name_key(name) == name_key(typed)


@pytest.mark.parametrize("typed", ["t'au sept", "T’AU  SEPT", "Ｔ'au Sept", "T'au\u200d Sept "])  # noqa: RUF001
def test_a_name_is_found_however_it_is_typed(typed):
    assert find_name(typed, ["Tau Sept", "T’au Sept"]) == "T’au Sept"


def test_of_namesakes_in_an_old_save_the_exact_spelling_is_found():
    both = ["Zo\u00eb", "Zoe\u0308"]
    assert [find_name(each, both) for each in both] == both
