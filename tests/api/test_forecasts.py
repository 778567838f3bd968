import json
import subprocess
import sys

import pytest

from warassist import BadInput, create, forecast
from warassist.cli import main

SCRIPT = """
from warassist import forecast
print("started")
print(forecast("culdor", 3, house_rules={"stages": 1}, runs=4, seed=7, cores=2).campaigns().write_json())
"""


def test_a_script_with_no_main_guard_gets_on_two_cores_what_one_core_gives(tmp_path):
    (tmp_path / "plan.py").write_text(SCRIPT)
    run = subprocess.run([sys.executable, tmp_path / "plan.py"], capture_output=True, text=True, timeout=300)
    alone = forecast("culdor", 3, house_rules={"stages": 1}, runs=4, seed=7, cores=1).campaigns()
    assert (run.stdout.splitlines(), run.stderr) == (["started", alone.write_json()], "")
    assert alone["seed"].to_list() == [7, 8, 9, 10]


def test_the_command_compares_two_house_rules(capsys, tmp_path):
    words = "forecast --rules advanced --players A,B --house-rule turns=1 --versus turns=2 --runs 2 --cores 1 --json"
    assert main([*words.split(), "--charts", str(tmp_path / "plan.html")]) == 0
    assert "That number of turns: 2" in (tmp_path / "plan.html").read_text(encoding="utf-8")
    result = json.loads(capsys.readouterr().out)
    rounds = {row["house_rules"]: row["mean"] for row in result["summary"] if row["measure"] == "rounds"}
    assert rounds == {"That number of turns: 1": 1, "That number of turns: 2": 2}
    assert [row["player"] for row in result["players"]] == ["A", "B", "A", "B"]
    assert any("invented army" in each for each in result["assumptions"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"runs": 0}, "from 1 to 10,000"),
        ({"cores": 0}, "at least 1"),
        ({"players": 99}, "2 to 12 players, not 99"),
        ({"house_rules": {"stagez": 1}}, "no house rule 'stagez'"),
        ({"versus": {"battles": "strict"}}, "nothing to compare"),
        ({"versus": {"battles": "never"}}, "must be"),
        ({"map": "maps/advanced.json"}, "played on hexes"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(options, cause):
    with pytest.raises(BadInput, match=cause):
        forecast("culdor", **options)


def test_a_forecast_like_a_campaign_plays_its_players_house_rules_and_lists(tmp_path, capsys):
    plague = {"name": "Plague", "timing": "immediate", "effect": "el", "amount": -99, "target": "everyone"}
    for name, lists in ("usual", None), ("edited", {"events": [plague]}):
        create(tmp_path / name, "endurance", ["Ash", "Elm"], house_rules={"weeks": 5}, lists=lists).close()
    usual = forecast(like=tmp_path / "usual", runs=2, cores=1)
    assert (usual.players()["player"].to_list(), usual.campaigns()["rounds"].to_list()) == (["Ash", "Elm"], [5, 5])
    assert main(["forecast", "--like", str(tmp_path / "edited"), "--runs", "2", "--cores", "1", "--json"]) == 0
    games = [each["games"] for each in json.loads(capsys.readouterr().out)["campaigns"]]
    assert max(games) <= 2 < usual.campaigns()["games"].max(), "no unit outlives week 1, with its one battle at most"
    with pytest.raises(BadInput, match="not a Culdor"):
        forecast("culdor", like=tmp_path / "usual")
