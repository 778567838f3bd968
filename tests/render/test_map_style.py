import pytest

from warassist.render.map_style import ink


@pytest.mark.parametrize(
    ("colour", "expected"),
    [
        # By WCAG's formula, #767676 is the darkest grey with more contrast against black than against white.
        ("#757575", "#ffffff"),
        ("#767676", "#000000"),
        # White on this green has a contrast of only 2.7.
        ("#2fb36b", "#000000"),
        ("#0000ff", "#ffffff"),
    ],
)
def test_letters_take_whichever_of_black_and_white_has_more_contrast(colour, expected):
    assert ink(colour) == expected
