"""What was saved with a released format opens, whole, and plays on."""

import json
import random
import shutil
from pathlib import Path

import pytest

from warassist import load
from warassist.campaign import Door
from warassist.campaign.bots import take_a_checked_step
from warassist.campaign.safekeeping import problems_in
from warassist.rules import PLAYABLE
from warassist.store import Journal

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.warassist")), ids=lambda path: path.stem)
def test_a_released_campaign_opens_with_the_same_standings_and_plays_on(fixture, tmp_path):
    copy = shutil.copy(fixture, tmp_path)
    with load(copy) as campaign:
        assert campaign.standings().to_dicts() == json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    door, whim = Door(Journal.open(Path(copy))), random.Random(0)
    for _ in range(5):
        door.undo()
    step = door.view("gm").step
    for _ in range(60):
        if not door.state.verdict:
            take_a_checked_step(door, whim)
    assert door.view("gm").step > step + 10
    assert problems_in(Path(copy)) == ()


def test_every_rule_set_has_one():
    assert {path.name.partition("-")[0] for path in FIXTURES.glob("*.warassist")} == set(PLAYABLE)
