import pytest

from warassist.reports.forecasts import Forecast
from warassist.simulation.forecast import ForecastRun


def runs(rounds, *, finished=True, player="Red"):
    return [
        ForecastRun(seed, n, 2 * n, n, {player: n, "Blue": 3 * n}, {}, ("Blue",), "It is over.", finished)
        for seed, n in enumerate(rounds)
    ]


def test_the_interval_leaves_out_a_twentieth_at_each_end():
    summary = Forecast("Test", {"Usual": runs(range(1, 102))}, []).summary()
    assert summary.filter(measure="rounds").select("mean", "low", "median", "high").row(0) == (51, 6, 51, 96)


def test_each_player_has_their_games_and_wins():
    players = Forecast("Test", {"Usual": runs([1, 2, 3])}, []).players()
    assert players.select("player", "mean", "wins").rows() == [("Red", 2, 0), ("Blue", 6, 1)]


def test_a_difference_has_students_interval():
    # The gaps 1 to 10 have a mean of 5.5 and a standard error of 0.9574, and t for 9 degrees of freedom is 2.262.
    forecast = Forecast("Test", {"A": runs([5] * 10), "B": runs(range(6, 16))}, [])
    row = forecast.differences().filter(measure="rounds").row(0)
    assert row[1:] == pytest.approx((5.5, 3.334, 7.666), abs=0.005)
    assert "Rounds: 5.5 more on average (+3.3 to +7.7)." in repr(forecast)


def test_a_difference_within_the_noise_is_not_claimed():
    forecast = Forecast("Test", {"A": runs([5] * 6), "B": runs([4, 6, 4, 6, 6, 5])}, [])
    assert "Rounds: no clear difference" in repr(forecast)
    assert "too few" in repr(Forecast("Test", {"A": runs([5]), "B": runs([9])}, []))


def test_it_warns_of_unfinished_campaigns_and_of_a_change_that_bots_ignore():
    assert "2 of 3 campaigns did not end" in repr(Forecast("", {"A": runs([1]) + runs([9, 9], finished=False)}, []))
    assert "says nothing of the change" in repr(Forecast("", {"A": runs([1, 2]), "B": runs([1, 2])}, []))
    assert Forecast("", {"A": runs([1, 2]), "B": runs([1, 3])}, []).cautions == []


def test_it_draws_a_chart_of_each_measure_with_its_assumptions():
    page = Forecast("Test", {"A": runs([1, 1, 2], player="<b>x</b>")}, ["Everyone is lucky."])._repr_html_()
    assert page.count('class="wa-histogram"') == 4
    assert 'title="1 rounds: 66.7%"' in page
    assert "Everyone is lucky." in page
    assert "&lt;b&gt;x&lt;/b&gt;" in page
    assert "<b>x</b>" not in page
