import random
import re
from base64 import b64decode

import pytest

from tests.campaigns import a_campaign, at_battle, awaited, in_round_one
from tests.photos import a_photo
from tests.reports.reading import made, words
from tests.rules.club.builders import playing, text_of
from tests.seasons import in_mid_play
from warassist.campaign.stories import Stories
from warassist.cli import main
from warassist.reports.exports import yearbook
from warassist.reports.exports.season_record import SeasonRecord
from warassist.rules import NAMES
from warassist.simulation import bots


def read(campaign):
    return words(made(campaign, "yearbook.html").decode())


def maps_in(campaign):
    return made(campaign, "yearbook.html").count(b'alt="The map in ')


def next_round(campaign, dice):
    while "pass" in [action.verb for prompt in awaited(campaign) for action in prompt.actions]:
        campaign.do("gm", "pass")
    campaign.do("gm", "end-round")
    campaign.do("gm", "initiative", dice=dice)


def test_a_campaign_that_has_just_begun_has_no_podium_honours_or_stories():
    page = read(a_campaign())
    assert "Each player's record" in page
    assert not any(heading in page for heading in ("podium", "Honours", "Round by round", "From the tables"))


def test_the_podium_the_records_the_bloodiest_place_and_the_turning_point():
    """Each has 7 hexes at 1 VP. Red fails to take one in round 1, and takes it in round 2."""
    campaign = at_battle(a_campaign())
    campaign.do("gm", "result I13 defender")
    next_round(campaign, [6, 1])
    campaign.do("Red", "raid I13")
    campaign.do("gm", "result I13 attacker")
    campaign.do("gm", "end-campaign")
    page = read(campaign)
    assert "The podium R Red 1st 8 VP B Blue 2nd 6 VP" in page
    assert "Won Drawn Lost 1 R Red 8 1 0 1 2 B Blue 6 1 0 1" in page
    assert "The bloodiest place I13 It saw 2 battles, of 4,000 points in all. Red holds it." in page
    assert "The turning point R Round 2 Red went from level to 2 VP ahead, and never lost the lead." in page
    assert maps_in(campaign) == 2


def test_the_luckiest_dice_are_those_furthest_above_average():
    """With the order of picking, each rolls five dice. Five average 17½."""
    campaign = in_round_one(a_campaign())
    for _ in range(2):
        next_round(campaign, [6, 1])
    assert "luckiest" not in read(campaign)
    next_round(campaign, [4, 1])
    page = read(campaign)
    assert "The luckiest dice R Red 5 dice came to 28, where average luck gives 17½. 4 dice showed" in page
    assert "Blue, who rolled 13 against 17½" in page


def test_the_top_hero_has_the_most_xp_and_none_of_a_namesakes_deeds():
    """Surviving is worth 5 XP, and so is winning."""
    campaign = at_battle(a_campaign())
    for player in "Red", "Blue":
        campaign.do("gm", {"do": "name", "player": player, "rank": "hero", "name": "Champion"})
    deeds = [{"player": player, "name": "Champion", "survived": True} for player in ("Red", "Blue")]
    campaign.do("gm", {"do": "result", "hex": "I13", "winner": "defender", "deeds": deeds})
    page = read(campaign)
    assert re.search(r"The top hero B Champion Blue's .* with 10 XP\. Round 1, I13: gains 10 XP", page)
    assert "gains 5 XP" not in page


def test_the_photos_share_a_limit_and_an_undone_battles_story_is_left_out(monkeypatch):
    campaign = at_battle(a_campaign())
    stories = Stories(campaign)
    stories.add("Red", stories.battles()[0].id, "At dawn.", [a_photo(seed, (800, 600)) for seed in range(3)])
    monkeypatch.setattr(yearbook, "FILE_PHOTO_BYTES", 30_000)
    sizes = [len(b64decode(each)) for each in re.findall(rb'jpeg;base64,([^"]*)', made(campaign, "yearbook.html"))]
    assert (len(sizes), sum(sizes) <= 30_000) == (3, True)
    assert "I13: Red v Blue R Red At dawn." in read(campaign)
    on_screen = yearbook.content(SeasonRecord(campaign, "public"), most_photos=2)
    assert (on_screen.count("image/jpeg"), "has more photos" in on_screen) == (2, True)
    campaign.undo()
    assert "At dawn" not in read(campaign)


@pytest.mark.parametrize("rules", NAMES)
def test_every_rule_set_has_a_map_for_each_round_and_asks_for_no_other_file(rules):
    campaign = in_mid_play(rules, 0, 60)
    page = made(campaign, "yearbook.html").decode()
    assert maps_in(campaign) == len({step.round for step in campaign.steps()} - {0}) > 0
    assert not re.findall(r'(?:src=|href=|url\()"(?!data:)', page)


@pytest.mark.parametrize(("rules", "has_map"), [("league", False), ("sealed-conquest", True)])
def test_a_clubs_own_rules_have_a_yearbook_with_or_without_a_map(rules, has_map):
    campaign, rng = playing(text_of(rules), ["Red", "Blue", "Green", "Gold"]), random.Random(1)
    stories = Stories(campaign)
    while not campaign.view().briefings:
        bots.take_a_step(campaign, rng)
    battle = stories.battles()[-1]
    stories.add(battle.sides[0], battle.id, "Under our own rules.")
    while not any(each.id == battle.id and each.result for each in stories.battles()):
        bots.take_a_step(campaign, rng)
    assert "Under our own rules." in read(campaign)
    assert bool(maps_in(campaign)) == has_map


def test_the_command_line_writes_it_as_the_public_sees_it(tmp_path, capsys):
    at_battle(a_campaign()).journal.save_as(file := tmp_path / "war.warassist")
    assert main(["export", str(file), str(tmp_path / "book.html"), "--document", "yearbook", "--as", "Red"]) == 0
    assert "as seen by the public" in capsys.readouterr().out
    assert "The season so far" in (tmp_path / "book.html").read_text(encoding="utf-8")
