import json
import subprocess
import sys

import pytest

from warassist.cli import main


@pytest.fixture
def levy(tmp_path):
    path = tmp_path / "levy.txt"
    path.write_text("Reeve, 80, T4, W3, 3+, character\n9 x Pikeman, 12 each\n+ Corporal, 20\nWagon\nTotal: 300\n")
    return str(path)


def test_json_gives_the_units_sum_the_units_and_the_warnings(levy, capsys):
    assert main(["roster", levy, "--json"]) == 0
    army = json.loads(capsys.readouterr().out)
    assert (army["points"], army["stated_points"], len(army["warnings"])) == (208, 300, 2)
    assert [(unit["name"], unit["models"], unit["points"]) for unit in army["units"]] == [
        ("Reeve", 1, 80),
        ("Pikeman", 10, 128),
    ]


def test_the_table_shows_each_kind_of_model_and_then_the_warnings(levy, capsys):
    assert main(["roster", levy]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "levy.txt: 2 units, 208 points",
        "Unit        Models  Points  Each  T  W  Sv  Role",
        "Reeve            1      80    80  4  3  3+  character",
        "Pikeman         10     128",
        "  Pikeman        9            12",
        "  Corporal       1            20",
        "Warning: Line 4, “Wagon”: it has no cost; give one, even if it is 0.",
        "Warning: The units add up to 208 points, but the list says 300.",
    ]


def test_a_file_that_is_no_list_fails_with_one_line(tmp_path, capsys):
    (path := tmp_path / "levy.ros").write_text("<roster><forces>")
    assert main(["roster", str(path), "--json"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_openpyxl_is_imported_only_for_a_workbook():
    check = "import sys, warassist.armies; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
