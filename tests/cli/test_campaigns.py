import json

import pytest

from warassist.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command that must succeed, and gives its JSON."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    run("new", "war", "--rules", "culdor", "--players", "Red, Iron Hands", "--seed", "1", "--house-rule", "stages=1")
    return run


def test_a_script_can_play_from_the_prompts_alone(run):
    run("do", "war", "--as", "gm", "pick-order", "--dice", "2,5")
    (prompt,) = [each for each in run("status", "war", "--as", "iron hands")["prompts"] if not each["optional"]]
    (action,) = prompt["actions"]
    site = action["fields"][0]["choices"][0]
    status = run("do", "war", "--as", "Iron Hands", json.dumps({**action["command"], "hex": site}))
    assert (status["step"], status["over"], status["owners"][site]) == (3, False, "Iron Hands")
    assert [(row["rank"], row["player"], row["vp"]) for row in run("standings", "war")] == [
        (1, "Iron Hands", 7),
        (2, "Red", 0),
    ]
    assert run("undo", "war")["step"] == 2


def test_a_command_can_be_given_as_separate_words(run):
    assert run("do", "war", "--as", "Red", "name", "hero", "T'ok the Bold")["log"] == [
        "Red names T'ok the Bold as a Hero."
    ]


def test_plain_status_shows_commands_that_can_be_typed_back(run, capsys):
    main(["status", "war", "--as", "gm"])
    shown = capsys.readouterr().out
    assert "Waiting for the GM: roll for the order of HQ picks\n" in shown
    assert "\n  Roll for order:  pick-order\n" in shown
    assert 'name player="Iron Hands" rank=hero name=<text>' in shown


def test_plain_standings_are_a_table(run, capsys):
    main(["standings", "war"])
    assert "| Iron Hands | 0 " in capsys.readouterr().out


def test_simulate_reports_its_runs_and_can_keep_the_first(run):
    report = run("simulate", "--rules", "endurance", "--runs", "2", "--seed", "7", "--save", "bots")
    assert (report["runs"], report["finished"], report["stalled"]) == (2, 2, 0)
    status = run("status", "bots")
    assert (status["over"], status["prompts"]) == (True, [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("new war --rules culdor --players A,B", "never overwritten"),
        ("new other --rules chess --players A,B", "no rule set 'chess'"),
        ("new other --rules culdor --players A", "2 to 12 players"),
        ("new other --rules culdor --players A,B --map war", "not a map file"),
        ("new other --rules culdor --players A,B --house-rule battles=never", "'strict' or 'batched'"),
        ("new nowhere/other --rules culdor --players A,B", "Cannot create"),
        ("status missing", "no campaign file"),
        ("status .", "Cannot read"),
        ("status war --as Purple", "no seat called 'Purple'"),
        ("serve missing", "no campaign file"),
        ("serve war --port 70000", "A port is"),
        ("do war --as gm initiative", "not the time to roll initiative. [culdor/round]"),
        ("do war --as gm pick-order --dice six", "not the face of a die"),
        ("do war pick-order", "--as"),
        ("undo war", "nothing to undo"),
        ("simulate --rules culdor --runs 0", "from 1 to"),
        ("simulate --rules culdor --save war", "never overwritten"),
    ],
)
def test_bad_input_exits_non_zero_with_one_line_and_changes_nothing(run, capsys, tmp_path, words, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(words.split()) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
