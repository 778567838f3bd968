import random

import pytest

from tests.campaigns import a_door, awaited, in_round_one
from warassist.campaign import Door, bots
from warassist.rules import rule_set
from warassist.rules.culdor import faults
from warassist.rules.culdor.experience import Rank

CULDOR = rule_set("culdor")


def test_the_first_three_runs_try_every_choice_of_every_house_rule():
    tried = {pair for run in range(3) for pair in bots.house_rules_of_run(CULDOR, run).items()}
    assert tried == {(blank.name, choice.value) for blank in CULDOR.house_rule_blanks for choice in blank.choices or ()}


@pytest.mark.parametrize(("run", "players"), [(0, 4), (1, 2), (2, 12)])
def test_bots_play_to_a_victory_rule(run, players):
    result = bots.play("culdor", first_seed=100, players=players, save=None, number=run)
    assert result.finished, result.ending


def test_a_campaign_that_hits_the_cap_is_not_finished(monkeypatch):
    monkeypatch.setattr(bots, "STEP_CAP", 20)
    assert not bots.play("culdor", 0, 4, None, 0).finished


def test_a_broken_invariant_stalls_the_bots(monkeypatch):
    monkeypatch.setattr(faults, "hex_vp", lambda war, hex: 2)
    with pytest.raises(bots.Stall, match="VP"):
        bots.take_a_checked_step(in_round_one(a_door()), random.Random(0))


def test_an_undo_that_lost_its_way_would_stall_the_bots(monkeypatch):
    door = in_round_one(a_door())
    monkeypatch.setattr(door.journal, "parent", lambda play: play - 2)
    with pytest.raises(bots.Stall, match="undo"):
        bots.take_a_checked_step(door, random.Random(0))


def test_the_demo_is_in_mid_play():
    door = Door(bots.demo_journal(CULDOR))
    characters = [character for player in door.state.players.values() for character in player.characters]
    assert len(door.players) == 4
    assert len(door.journal.records("battle")) > 3
    assert any(character.rank is Rank.HERO and character.level > 1 for character in characters)
    assert door.view().briefings
    assert awaited(door)[0].text.startswith("expansion move 1")
