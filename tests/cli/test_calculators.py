import json

import pytest

from warassist.cli import main


@pytest.fixture
def run(capsys):
    def output(command):
        assert main(command.split()) == 0
        printed = capsys.readouterr()
        assert not printed.err
        return json.loads(printed.out) if "--json" in command else printed.out.splitlines()

    return output


def test_odds_show_only_the_certain_as_certain(run):
    # 10D6 is under 16 in 3,003 of 6**10 ways, which is 0.005%. Such totals are too rare to be listed.
    at_least = [line.split()[2] for line in run("odds 10d6")[2:-1]]
    assert at_least[0] == ">99.99%"
    assert "100.00%" not in at_least
    assert run("odds 2d6")[2].split()[:3] == ["2", "2.78%", "100.00%"]


def test_odds_as_json_give_the_mean_the_extremes_and_every_total(run):
    pmf = {"1": 0.25, "2": 0.5, "3": 0.25}
    assert run("odds 2d2-1 --json") == {"mean": 2, "min": 1, "max": 3, "pmf": pmf}


@pytest.mark.parametrize("words", ["2d6+d3-1", "2D6 + D3 - 1", "2d6 +d3 -1"])
def test_an_expression_needs_no_quotes(run, words):
    assert run(f"odds {words}")[0] == "2D6+D3-1: mean 8, from 2 to 14"


def test_the_table_gives_the_chance_of_each_total_and_of_at_least_it(run):
    title, _, *rows = run("odds d4")
    assert title == "D4: mean 2.5 (5/2), from 1 to 4"
    assert [row.split()[:3] for row in rows] == [[str(n), "25.00%", f"{125 - 25 * n}.00%"] for n in range(1, 5)]


def test_the_table_says_when_it_leaves_rare_totals_out(run):
    assert "left out" in run("odds 6d6")[-1]
    assert "left out" not in run("odds 5d6")[-1]


def test_the_extremes_are_true_where_their_chances_underflow(run):
    odds = run("odds 1000d6 --json")
    assert (odds["min"], odds["max"], "1000" in odds["pmf"]) == (1000, 6000, False)


@pytest.mark.parametrize(
    ("flags", "lowest", "mean", "highest"),
    [
        ("devastating --units 12", 0, 12, 36),
        ("Sustained --units 9 --turns 5", 0, 30, 135),
        ("naval --units 10 --save 3", 0, 35 / 6, 60),
        ("naval --units 10 --save 3+ --turns 1", 0, 35 / 6, 60),
        ("naval --units 4", 0, 7, 24),
        ("airstrip --units 4", 0, 4, 12),
        ("arsenal --units 4 --towers 2", 3, 7, 15),
        ("artillery --models 10 --units 2", 1, 11 / 2, 12),
        ("artillery --models 9", 1, 2, 3),
        ("artillery --character --units 1", 1, 2, 4),
        ("nuke --inner 1 --middle 2 --outer 3", 11, 38.5, 66),
        ("nuke --outer 2 --fallout 3", 8, 16, 24),
    ],
)
def test_a_strike_gives_the_odds_of_its_total_damage(run, flags, lowest, mean, highest):
    odds = run(f"strike {flags} --json")
    assert (odds["min"], odds["mean"], odds["max"]) == (lowest, pytest.approx(mean), highest)
    assert sum(int(total) * chance for total, chance in odds["pmf"].items()) == pytest.approx(mean)


def test_a_strike_takes_a_clubs_dice_and_says_so(run):
    command = "strike nuke --inner 2 --house-rule nuke_damage=3D6,2D6,D6"
    assert run(f"{command} --json")["mean"] == 21
    assert "House rule. Nuke's damage, nearest first: 3D6, 2D6, D6, in place of 4D6, 2D6, D6." in run(command)[0]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("strike naval --units 3 --house-rule naval_hits_on=7", "must be from 1 to 6"),
        ("odds banana", "not a dice expression"),
        ("odds 999999d999999 --json", "too many dice"),
        ("odds", "EXPR"),
        ("strike meteor --units 3", "no strike 'meteor'"),
        ("strike naval", "--units 1 to 200"),
        ("strike naval --units 0", "--units 1 to 200"),
        ("strike naval --units 201", "--units must be from 0 to 200"),
        ("strike naval --units many", "--units"),
        ("strike naval --units 3 --save 1", "--save must be from 2 to 7"),
        ("strike naval --units 3 --turns 2", "--turns does not apply to naval"),
        ("strike sustained --units 3 --turns 0", "--turns must be from 1 to 20"),
        ("strike devastating --units 3 --save 3", "--save does not apply to devastating"),
        ("strike nuke", "--inner, --middle and --outer"),
        ("strike nuke --inner 150 --outer 51", "from 1 to 200 targets"),
    ],
)
def test_bad_input_fails_with_one_line_on_standard_error(capsys, command, message):
    assert main(command.split()) != 0
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert message in printed.err
