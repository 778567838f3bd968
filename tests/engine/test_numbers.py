import pytest

from warassist.engine.fields import Model
from warassist.engine.reading import validated
from warassist.engine.words import percent
from warassist.errors import BadInput


class Unit(Model):
    name: str = ""
    points: int | None = None


class Army(Model):
    vp: float = 0
    units: tuple[Unit, ...] = ()


@pytest.mark.parametrize(
    ("typed", "number"),
    [("2,000", 2000), ("1 200", 1200), ("1\u202f200", 1200), ("1'500", 1500), ("−1,000", -1000), ("1,000,000", 10**6)],
)
def test_thousands_may_be_grouped_at_any_depth_and_text_stays_text(typed, number):
    army = validated(Army, {"vp": typed, "units": [{"name": typed, "points": typed}]})
    assert army == Army(vp=number, units=(Unit(name=typed, points=number),))


@pytest.mark.parametrize("typed", ["20,00", "1,2,3", "1 20", "0,500"])
def test_other_groupings_are_not_guessed_at(typed):
    with pytest.raises(BadInput, match="Points"):
        validated(Unit, {"points": typed})


def test_a_dot_before_three_figures_is_ambiguous():
    with pytest.raises(BadInput, match=r"^Red: 2\.000 could have thousands or decimals"):
        validated(Unit, {"points": "2.000"}, "Red: ")


@pytest.mark.parametrize(
    ("chance", "decimals", "shown"),
    [(1, 2, "100.00%"), (1 - 6**-10, 2, ">99.99%"), (6**-10, 2, "<0.01%"), (0, 1, "0%"), (0.9996, 1, ">99.9%")],
)
def test_only_what_is_certain_or_impossible_is_shown_as_that(chance, decimals, shown):
    assert percent(chance, decimals) == shown
