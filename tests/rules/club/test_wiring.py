"""A rules file wherever a rule set is taken: the command line, Python and the dashboard."""

import json
from pathlib import Path

import pytest

import warassist
from tests.rules.club.builders import BORDER_WARS, CAMPAIGNS, counter, lit, playing, text_of
from tests.widgets.screen import fill, tap, text
from warassist.cli import main
from warassist.errors import BadInput
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.session import SeatSession


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(words, status=0):
        assert main([*words.split(), "--json"]) == status
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def test_from_a_template_to_a_save_that_opens_without_the_file(run):
    assert "sealed-conquest" in [row["name"] for row in run("ruleset list")]
    run("ruleset new ours.toml --template sealed-conquest")
    assert "never overwritten" in run("ruleset new ours.toml --template sealed-conquest", 1)
    assert run("ruleset check ours.toml --runs 1")["warnings"] == []
    assert run("rules bunker cost --rules ours.toml")[0]["id"].startswith("club/")
    run("map generate land.json --rules ours.toml --seed 1")
    assert run("map check land.json --rules ours.toml")["findings"] == []
    run("new war.warassist --rules ours.toml --players Red,Blue --map land.json")
    ours = Path("ours.toml")
    ours.write_text(ours.read_text("utf-8").replace("gather 3", "gather some"), "utf-8")
    with pytest.raises(BadInput, match="another version"):
        warassist.load("war.warassist", rules=ours)
    assert "changes the rules" in run("ruleset apply war.warassist ours.toml")["log"][0]
    ours.unlink()
    run("do war.warassist --as Red seal regroup")
    run("new next.warassist --after war.warassist")
    assert "gather some" in warassist.load("next.warassist").search("regroup")[0].text


def test_the_check_gives_a_mistake_s_line_and_what_the_bots_never_saw(run):
    Path("a.toml").write_text(BORDER_WARS.replace('most = "glory"', 'most = "glroy"'))
    assert "Line 21: there is no counter or function called 'glroy'" in run("ruleset check a.toml", 1)
    unreachable = BORDER_WARS.replace("and not mine", "and not next_to_mine").replace(
        "= 10", '= 2\nwhen = "glory > 99"'
    )
    Path("a.toml").write_text(unreachable)
    order, ending = run("ruleset check a.toml --runs 1")["warnings"]
    assert order.startswith("Line 10: the order 'conquer' was never legal")
    assert ending.startswith("Line 21: the ending “glory > 99” was never reached")


def test_a_demo_a_forecast_and_a_simulation_take_a_file(run):
    path = CAMPAIGNS / "armies-on-the-march.toml"
    assert warassist.demo(path)._repr_html_()
    assert len(warassist.forecast(path, runs=1, cores=1, progress=False).campaigns()) == 1
    assert run("simulate --rules sealed-conquest --runs 1")["finished"] == 1


def test_pasted_rules_can_be_searched(tmp_path):
    pasted = "pasted_rules = '''\n# Painting\nAn unpainted army\nloses 10 points.\n\nBring snacks.'''\n"
    (path := tmp_path / "ours.toml").write_text(pasted + BORDER_WARS)
    found = warassist.create(None, path, ["Red", "Blue"]).search("unpainted")[0]
    assert (found.title, found.text) == ("Painting", "An unpainted army loses 10 points.")


def test_an_amended_result_is_played_again_with_the_later_steps(run):
    run(f"new war.warassist --rules {CAMPAIGNS / 'league.toml'} --players Red,Blue --seed 1")
    for command in "order play Brine Blue player=Red", "result Brine Red", "order play Cinder Red player=Blue":
        run(f"do war.warassist --as gm {command}")
    run("do war.warassist --as gm result Cinder draw")
    step = next(each for each in run("history war.warassist")["steps"] if "Red wins" in json.dumps(each))
    run(f"amend war.warassist {step['step']} result Brine Blue --confirm")
    assert {row["player"]: row["vp"] for row in run("standings war.warassist")} == {"Blue": 4, "Red": 1}


def test_the_dashboard_plays_a_round_through_its_generated_forms():
    campaign = playing(text_of("sealed-conquest"))
    target = min(lit(campaign, "Red", "Conquer") - set(campaign.state.kinds))
    red = Dashboard(SeatSession(campaign, "Red"))
    tap(red, "Conquer")
    fill(red, "Where", target)
    tap(red, "Conquer", nth=-1)
    assert f"Sealed: Conquer at {target}" in text(red)
    tap(Dashboard(SeatSession(campaign, "Blue")), "Pass")
    tap(Dashboard(SeatSession(campaign, "gm")), "Reveal the orders")
    assert (campaign.state.owners[target], counter(campaign, "glory", "Red")) == ("Red", 1)


def test_the_dashboard_takes_a_result_with_its_details_where_there_is_no_map():
    campaign = playing(text_of("league"))
    campaign.do("Red", "order play Brine Blue")
    page = Dashboard(SeatSession(campaign, "gm"))
    tap(page, "Play the battle at Brine Brine: Red v Blue", "Record the result", "Red", "Red: Wrote a report")
    tap(page, "Record the result", nth=-1)
    assert (counter(campaign, "results", "Red"), counter(campaign, "hobby", "Red")) == (3, 1)


@pytest.mark.parametrize(("price", "is_out_of_reach"), [(6, False), (60, True)])
def test_the_check_has_bots_save_up_before_it_calls_an_order_never_legal(run, price, is_out_of_reach):
    Path("a.toml").write_text(f"""title = "Thrift"
counters.gold = {{}}
round = {{ at_start = [{{ give = "gold" }}] }}
orders.trinket = {{ cost = {{ gold = 1 }} }}
orders.crown = {{ cost = {{ gold = {price} }} }}
ending = {{ after_rounds = 6 }}""")
    warnings = run("ruleset check a.toml --runs 1")["warnings"]
    reason = "nor when the bots saved up. The last reason was: Crown costs 60"
    assert [reason in each for each in warnings] == [True] * is_out_of_reach
