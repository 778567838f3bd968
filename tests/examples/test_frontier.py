"""The worked example plays, and the tutorial shows it as it is."""

import doctest
import random
import re
from pathlib import Path

import pytest

from examples.frontier.ruleset import RULES
from tests.mechanics.builders import a_campaign
from warassist.api import Campaign
from warassist.errors import BadInput, Refused
from warassist.mechanics.bots import random_bot
from warassist.simulation.bots import take_a_checked_step

ROOT = Path(__file__).parents[2]
SOURCES = [path.read_text(encoding="utf-8") for path in (ROOT / "examples/frontier").glob("*.*")]


def at_battle(**settings):
    """Red at A1 and Blue at C1 share a row of three. Red has taken B1, and Blue's attack on it ends round 1's moves."""
    campaigns = (a_campaign("000", seed=seed, **settings) for seed in range(20))
    campaign = next(each for each in campaigns if each.state.to_move == "Red")
    campaign.do("Red", "attack B1")
    campaign.do("Blue", "attack B1")
    return campaign


def totals(campaign):
    return {row.player: row.total for row in campaign.view().standings}


def tutorial_blocks(language):
    return re.findall(
        rf"```{language}\n(.*?)```",
        (ROOT / "docs/contributing/writing-a-rule-set.md").read_text(encoding="utf-8"),
        re.S,
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_random_bot_plays_to_a_verdict_with_a_leaver_and_a_newcomer(seed):
    campaign, rng = a_campaign(*["0000"] * 3, players=("Red", "Blue", "Green"), seed=seed), random.Random(seed)
    assert RULES.bot is random_bot
    campaign.do("gm", "join Gold")
    while not campaign.state.verdict:
        take_a_checked_step(campaign, rng)
        if campaign.state.round == 4 and not campaign.state.left:
            campaign.do("gm", "leave Blue")
    war = campaign.state
    held = {name: len(war.holdings(name)) for name in ("Red", "Green", "Gold")}
    assert (war.round, war.verdict.by_rule, sorted(war.in_order)) == (6, True, ["Gold", "Green", "Red"])
    assert set(war.verdict.winners) == {name for name in held if held[name] == max(held.values())}
    assert campaign.journal.records("battle")
    assert {line.clause for entry in campaign.log("gm") for line in entry.lines} <= {None, *RULES.rulebook.clauses}


@pytest.mark.parametrize(
    ("command", "holder"),
    [
        ("result B1 attacker", "Blue"),
        ("result B1 defender", "Red"),
        ("result B1 draw", "Red"),
        ("unplayed B1 defender-forfeits", "Blue"),
        ("unplayed B1 void", "Red"),
    ],
)
def test_only_a_win_takes_a_place_and_the_round_waits_for_it(command, holder):
    campaign = at_battle()
    assert (campaign.state.round, campaign.view().briefings[0].size) == (1, 1000)
    assert [place for place, marking in campaign.view().scene.markings.items() if marking.contested] == ["B1"]
    campaign.do("gm", command)
    assert (campaign.state.owners["B1"], campaign.state.round) == (holder, 2)


def test_a_player_s_report_counts_once_the_opponent_accepts_it():
    campaign = at_battle()
    campaign.do("Blue", "result B1 attacker")
    assert totals(campaign) == {"Red": 4, "Blue": 2}
    campaign.do("Red", "accept result/B1/Blue")
    assert totals(campaign) == {"Red": 2, "Blue": 4}


def test_a_distant_attack_needs_the_gm_s_override_and_one_out_of_turn_is_impossible():
    campaign = a_campaign("00000")
    first, second = campaign.state.in_order
    with pytest.raises(Refused, match=f"It is {first}'s turn"):
        campaign.do("gm", f"attack C1 player={second}", override="Agreed")
    with pytest.raises(Refused, match="does not border"):
        campaign.do(first, "attack C1")
    campaign.do("gm", "attack C1", override="Agreed")
    assert campaign.state.owners["C1"] == first


def test_the_gm_corrects_scores_and_any_place_that_is_not_being_fought_over():
    campaign = at_battle()
    with pytest.raises(Refused, match="being fought over"):
        campaign.do("gm", "set-owner B1 Blue Mistake")
    campaign.do("gm", "set-owner A1 Blue Mistake")
    campaign.do("gm", "award Red 1.5 Painting")
    assert totals(campaign) == {"Red": 3.5, "Blue": 4}


def test_a_leaver_s_battle_is_off_and_the_last_player_wins():
    campaign = at_battle()
    campaign.do("gm", "leave Red")
    assert (campaign.state.battles, campaign.state.verdict.winners) == ([], ("Blue",))


def test_the_last_result_can_be_undone_or_amended_to_change_the_winner():
    opened = at_battle(rounds=1)
    campaign = Campaign(opened.journal, RULES)
    campaign.do("gm", "result B1 attacker")
    assert opened.state.verdict.text == "Blue wins the campaign on 4 VP."
    campaign.undo()
    assert (opened.state.verdict, opened.state.owners["B1"]) == (None, "Red")
    campaign.redo()
    campaign.amend(campaign.steps("gm")["step"].max(), "result B1 draw", confirm=True)
    assert opened.state.verdict.text == "Red wins the campaign on 4 VP."


def test_a_map_with_too_few_places_is_refused():
    with pytest.raises(BadInput, match="Green: No free place"):
        a_campaign("00", players=("Red", "Blue", "Green"))


def test_the_example_is_under_200_lines():
    assert 0 < sum(len(text.splitlines()) for text in SOURCES) < 200


def test_the_tutorial_quotes_the_example_exactly():
    quoted = [part for block in tutorial_blocks("(?:python|toml)") for part in block.split("\n\n\n")]
    assert quoted
    assert [part for part in quoted if not any(part in text for text in SOURCES)] == []


def test_the_tutorial_s_session_runs_as_shown():
    (session,) = tutorial_blocks("pycon")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(session, {}, "rule-sets.md", None, 0))
    assert result.attempted
    assert not result.failed


def test_a_battle_has_a_plain_table_whose_army_is_kept_for_the_next():
    campaign = at_battle()
    campaign.do("Red", "table-army B1 Red 3")
    assert len(campaign.view("Blue").tables["B1"].table.army("Red")) == 3
    campaign.do("gm", "result B1 draw")
    assert (campaign.view("gm").tables, len(campaign.state.last_armies["Red"])) == ({}, 3)
