import json
import re
from pathlib import Path

import pytest

import warassist
import warassist.widgets
from warassist.cli import main

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def test_rules_prints_the_best_clauses_with_where_they_come_from(capsys):
    assert main(["rules", "arial", "bombardment"]) == 0
    assert capsys.readouterr().out.startswith("Aerial bombardment · From the source · ladder/aerial\n  A player who")


def test_rules_as_json_is_a_list_of_clauses_with_a_campaigns_house_rules(tmp_path, capsys):
    path = tmp_path / "war.warassist"
    warassist.create(path, "culdor", ["Red", "Blue"], house_rules={"hq_raids": "banned"}).close()
    assert main(["rules", "can I raid an HQ", "--campaign", str(path), "--most", "1", "--json"]) == 0
    (clause,) = json.loads(capsys.readouterr().out)
    assert clause["text"].startswith("By default an HQ can be raided")
    assert (clause["origin"], clause["house_rules"]) == ("house rule", {"Raiding an HQ": "Banned: expansion only"})


def test_rules_says_when_nothing_fits(capsys):
    assert main(["rules", "xyzzy"]) == main(["rules", "xyzzy", "--json"]) == 0
    assert capsys.readouterr().out == "No clause fits. Try other words.\n[]\n"


def test_notebooks_are_copied_with_their_sample_and_never_overwritten(tmp_path, capsys):
    folder = tmp_path / "my club" / "notes"
    assert main(["notebooks", str(folder)]) == 0
    assert {path.name for path in folder.iterdir()} == {
        "sample.warassist",
        *(path.name for path in NOTEBOOKS.glob("*.ipynb")),
    }
    (folder / "battle-odds.ipynb").write_text("mine")
    (folder / "rule-questions.ipynb").unlink()
    capsys.readouterr()
    assert main(["notebooks", str(folder), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["copied"] == ["rule-questions.ipynb"]
    assert (folder / "battle-odds.ipynb").read_text() == "mine"


def test_notebooks_cannot_go_into_a_file(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["notebooks", str(tmp_path / "taken")]) == 1
    assert "it is a file, not a folder" in capsys.readouterr().err


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_every_cell_has_been_run_since_nbval_compares_no_other(path):
    cells = [cell for cell in json.loads(path.read_text(encoding="utf-8"))["cells"] if cell["cell_type"] == "code"]
    compared = [cell for cell in cells if not cell["metadata"].get("tags")]
    widgets = "|".join(warassist.widgets.__all__)
    assert all(re.search(widgets, "".join(cell["source"])) for cell in cells if cell not in compared)
    assert path.stat().st_size < 40_000, "Save it with `make docs`, which leaves the stylesheet out."
    assert all(cell["execution_count"] and cell["outputs"] for cell in compared)
