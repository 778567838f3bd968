import pytest

from tests.mechanics.builders import a_war
from warassist.engine.log import Step
from warassist.engine.rolls import DiceSource
from warassist.engine.standings import Score, Standing
from warassist.mechanics import scores

ROWS = [Standing("Red", 9, (), out=True), Standing("Blue", 4, ()), Standing("Green", 6, ()), Standing("Gold", 6, ())]


def test_a_standing_adds_the_gm_s_award_after_the_other_parts():
    war = a_war(Red="A1", Blue="G1")
    war.awards["Red"] = -1.5
    row = scores.standing(war, "Red", [scores.each("Cities", 3, 2)])
    assert (row.total, row.items) == (4.5, (Score("Cities", 6, "3 × 2"), Score("Awarded", -1.5, "by the GM")))
    assert scores.standing(war, "Blue", []).items == ()


def test_a_player_who_is_out_ranks_last_and_never_leads():
    assert [row.player for row in scores.ranked(ROWS)] == ["Green", "Gold", "Blue", "Red"]
    assert scores.leaders(ROWS) == ["Green", "Gold"]


def test_a_tie_break_parts_only_those_who_are_level():
    def wins(row):
        return {"Blue": 5, "Gold": 1}.get(row.player, 0)

    assert [row.player for row in scores.ranked(ROWS, wins)] == ["Gold", "Green", "Blue", "Red"]
    assert scores.leaders(ROWS, wins) == ["Gold"]


@pytest.mark.parametrize(
    ("blue", "winners", "text"),
    [
        ("F1 G1", ("Blue",), "Blue wins the campaign on 4 VP."),
        ("G1", ("Red", "Blue"), "Red and Blue share the campaign on 2 VP."),
    ],
)
def test_the_leaders_are_declared_and_announced(blue, winners, text):
    war, step = a_war(Red="A1", Blue=blue), Step(DiceSource(seed=None))
    scores.declare_the_leaders(war, step, "frontier/winning", by_rule=False)
    assert (war.verdict.winners, war.verdict.text, war.verdict.by_rule) == (winners, text, False)
    assert [line.text for line in step.lines] == [text]
