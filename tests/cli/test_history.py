import json

import pytest

from tests.campaigns import a_campaign, at_battle
from warassist.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """On a campaign whose step 9 is a result, and step 10 an expansion."""
    monkeypatch.chdir(tmp_path)
    campaign = at_battle(a_campaign())
    campaign.do("gm", "result I13 attacker")
    campaign.do("Blue", "expand J15")
    campaign.journal.save_as(tmp_path / "war")

    def run(words):
        status = main([*words.split(), "--json"])
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return run


def scores(run, file="war"):
    return {row["player"]: row["vp"] for row in run(f"standings {file}")}


def test_undo_and_redo_go_any_distance(run):
    assert run("undo war --to 3")["step"] == 3
    assert run("redo war")["step"] == 4
    assert run("redo war --all")["step"] == 10
    assert "run from 1 to 10" in run("undo war --to 11")
    assert "nothing to redo" in run("redo war")


def test_an_amendment_is_shown_first_and_the_old_line_can_be_restored(run):
    assert run("history war")["steps"][8]["text"].startswith("Red beats Blue")
    shown = run("amend war 9 result I13 defender")
    assert {"subject": "I13", "what": "Owner", "before": "Red", "after": "Blue"} in shown["changes"]
    assert (shown["saved"], scores(run)) == (False, {"Red": 8, "Blue": 7})
    run("amend war 9 result I13 defender --confirm")
    assert scores(run) == {"Red": 7, "Blue": 8}
    assert [line["steps"] for line in run("history war")["old_lines"]] == [2]
    run("redo war --line 1")
    assert scores(run) == {"Red": 8, "Blue": 7}
    assert "no old line 2" in run("redo war --line 2")


def test_an_amendment_that_needs_dice_says_so(run):
    assert "1D6 for the Base Expansion at F12" in run("amend war 8 expand F12 --confirm")
    assert run("amend war 8 expand F12 --confirm --dice 2")["dropped"][0].startswith("Red beats Blue")


def test_a_backup_is_one_file_that_can_be_restored(run):
    run("backup war copy")
    assert "never overwritten" in run("backup war copy")
    run("undo war --to 1")
    kept = run("restore war copy")["kept"]
    assert (scores(run), scores(run, kept)) == ({"Red": 8, "Blue": 7}, {"Red": 0, "Blue": 0})
    assert "no good backup" in run("restore copy")
