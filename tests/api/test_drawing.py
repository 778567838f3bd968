"""What comes back can be read in code, in a terminal and in a notebook."""

from itertools import product

import pytest

import warassist


def test_clauses_are_a_sequence_that_draws_itself():
    found = warassist.search("nuke", "culdor", most=2)
    assert len(found) == 2
    assert (found[0].id, found[0].title, found[0].origin, found[0].house_rules) == (
        "culdor/nuke",
        "The nuke",
        "source",
        {},
    )
    assert found[0] == warassist.search("culdor/nuke")[0]
    assert repr(found).startswith(f"The nuke · From the source · culdor/nuke\n{found[0].text}")
    assert all(each.title.replace("'", "&#39;") in found._repr_html_() for each in found)
    assert repr(warassist.search("xyzzy")) == "No clause fits."


def test_an_answer_has_its_reasons_and_its_clauses(campaign):
    answer = campaign.why("why can't Red raid F7")
    assert (answer.text, answer.reasons[0]) == ("Red cannot raid F7 now.", "It is Green's turn.")
    assert [each.id for each in answer.clauses] == ["culdor/turn"]
    assert "A turn is expansion" in answer._repr_html_()


def test_a_briefing_is_a_page_and_a_frame(campaign):
    assert repr(campaign.briefings()) == "No battle is waiting to be played."
    campaign.do("Green", "raid D12")
    (briefing,) = campaign.briefings()
    assert (briefing.place, briefing.sides) == ("D12", ("Green", "Red"))
    assert "culdor/hq-points" in briefing.items().filter(side="Red")["clause"]
    assert "2600 points" in repr(briefing)
    assert "2600 pts" in briefing._repr_html_()


def test_names_stay_plain_text_in_every_picture():
    campaign = warassist.create(None, "culdor", ["<b>x</b>", "Khârn"], title="<script>")
    campaign.do("gm", "pick-order", dice=[6, 1])
    for command in "hq D12", "keep-ring", "hq I14", "keep-ring":
        campaign.do("gm", command)
    campaign.do("gm", "initiative", dice=[6, 1])
    what_if = campaign.what_if("raid I13")
    for drawn in campaign, what_if, what_if.briefings(), campaign.why("<b>x</b>"):
        page = drawn._repr_html_()
        assert "&lt;b&gt;x&lt;/b&gt;" in page
        assert "<b>x</b>" not in page
        assert "<script>" not in page


def test_odds_match_counting_every_way_that_the_dice_can_fall():
    def one_unit(hit, wounds, *saves):
        return sum(save < 3 for save in saves[:wounds]) if hit >= 4 else 0

    falls = [one_unit(*dice) for dice in product(range(1, 7), range(1, 3), range(1, 7), range(1, 7))]
    totals = [first + second for first, second in product(falls, repeat=2)]
    odds = warassist.odds("D2", on=4, save=3, times=2)
    assert (odds.min, odds.max, odds.mean) == (0, 4, pytest.approx(sum(totals) / len(totals)))
    for total, exactly, at_least in odds.table().rows():
        assert exactly == odds.exactly(total) == pytest.approx(totals.count(total) / len(totals))
        assert (
            at_least
            == pytest.approx(odds.at_least(total))
            == pytest.approx(sum(t >= total for t in totals) / len(totals))
        )


def test_odds_add_and_draw_themselves():
    both = warassist.odds("D6") + warassist.odds("d6")
    assert both.exactly(7) == pytest.approx(1 / 6)
    assert repr(both) == "<Odds of D6 and D6: 2 to 12, mean 7>"
    assert "7: 16.7%" in both._repr_html_()


@pytest.mark.parametrize(
    ("expression", "terms", "problem"),
    [
        ("banana", {}, "not a dice expression"),
        ("D6", {"on": 7}, "`on` must be a whole number from 1 to 6"),
        ("D6", {"times": 2.0}, "`times` must be"),
        ("D6-3", {"save": 4}, "Saves can be taken against 0 to"),
        ("100D100", {"times": 1000}, "100,000 apart"),
    ],
)
def test_odds_that_cannot_be_given_say_why(expression, terms, problem):
    with pytest.raises(warassist.BadInput, match=problem):
        warassist.odds(expression, **terms)
