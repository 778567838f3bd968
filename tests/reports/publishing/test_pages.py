"""What the published pages hold."""

import base64
import random
import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.campaigns import a_campaign, at_battle, in_round_one
from tests.clocks import FRIDAY
from tests.hostile import hostile_campaign
from tests.photos import a_photo
from tests.reports.publishing.sites import pages_in, published, timeless, words
from tests.rules.club.builders import playing, text_of
from warassist.campaign.stories import Stories
from warassist.reports.publishing.names import page_names
from warassist.reports.publishing.publisher import Publisher
from warassist.rules import NAMES
from warassist.simulation import bots

BATTLE = "battle-i13-red-blue.html"


def check_whole(campaign, pages):
    """There is a page for everything, each can be reached, and nothing leads out of the folder."""
    battles = len(campaign.journal.records("battle")) + len(campaign.view().briefings)
    assert len(pages) == 3 + len(campaign.players) + battles
    assert set(re.findall(r'href="([^"#:]+)"', pages["index.html"])) == set(pages)
    for name, page in pages.items():
        assert re.fullmatch(r"[a-z0-9-]+\.html", name)
        addresses = re.findall(r'(?:href|src)="([^"]*)"', page) + re.findall(r"url\(([^)]*)\)", page)
        assert [each for each in addresses if each not in pages and not each.startswith(("data:", "#"))] == []
        assert "default-src 'none'" in page
        written = datetime.fromisoformat(re.search(r'Written <time class="written" datetime="(.*?)"', page)[1])
        assert timedelta(0) <= datetime.now(UTC) - written < timedelta(hours=1)


@pytest.mark.parametrize("rules", NAMES)
def test_every_rule_set_gives_a_whole_site_in_which_names_stay_text(rules, tmp_path):
    pages = published(campaign := hostile_campaign(rules), tmp_path)
    check_whole(campaign, pages)
    assert "<b>x</b>" in words(pages["player-b-x-b.html"])
    assert [name for name, page in pages.items() if "<b>x</b>" in page] == []
    assert b"<b>x</b>" not in base64.b64decode(re.search(r"svg\+xml;base64,([^\"]*)", pages["index.html"])[1])


def test_a_clubs_own_rules_with_no_map_give_a_whole_site_with_no_map(tmp_path):
    campaign, rng = playing(text_of("league"), ["Red", "Blue", "Green", "Gold"]), random.Random(1)
    while not (campaign.journal.records("battle") and campaign.view().briefings):
        bots.take_a_step(campaign, rng)
    check_whole(campaign, pages := published(campaign, tmp_path))
    assert [name for name, page in pages.items() if "svg+xml" in page] == []


def test_a_campaign_that_has_only_just_begun_is_published(tmp_path):
    check_whole(campaign := a_campaign(), published(campaign, tmp_path))


def test_a_battle_keeps_its_page_from_its_briefing_to_its_result(tmp_path):
    pages = published(campaign := at_battle(a_campaign()), tmp_path)
    assert "Waiting for Red Blue Record the result for I13" in words(pages["index.html"])
    assert "Red Attacker Blue Defender Waiting for" in words(pages[BATTLE])
    campaign.do("gm", "result I13 winner=defender")
    pages = published(campaign, tmp_path)
    assert "Red Attacker Blue Defender Won What happened" in words(pages[BATTLE])
    assert "The briefing as it stood" in words(pages[BATTLE])
    assert "0 won 0 drawn 1 lost" in words(pages["player-red.html"])
    assert "1 won 0 drawn 0 lost" in words(pages["player-blue.html"])


def test_a_deadline_is_on_the_index_and_on_the_pages_of_those_who_owe_something(tmp_path):
    (campaign := in_round_one(a_campaign())).do("gm", f"deadline orders {FRIDAY}")
    pages = published(campaign, tmp_path)
    told = {name for name, page in pages.items() if "Orders due Fri 9 Jul 2027, 20:00 BST" in words(page)}
    assert told == {"index.html", "player-red.html"}


def test_a_story_and_its_photo_are_on_the_battles_page_until_they_are_removed(tmp_path):
    campaign, photo = at_battle(a_campaign()), a_photo()
    campaign.do("gm", "result I13 winner=defender")
    (publisher := Publisher(campaign, tmp_path)).publish()
    stories = Stories(campaign)
    stories.add("Red", battle := stories.battles()[0].id, "<script>We held</script>", [photo])
    publisher.publish()
    page = pages_in(tmp_path)[BATTLE]
    assert "Red <script>We held</script>" in words(page)
    assert base64.b64encode(photo.jpeg).decode() in page
    stories.remove("gm", stories.by_battle()[battle][0])
    publisher.publish()
    assert [name for name, page in pages_in(tmp_path).items() if "We held" in page or "image/jpeg" in page] == []


def test_pages_that_were_kept_current_through_play_and_undo_are_the_same_as_fresh_ones(tmp_path):
    campaign, rng = hostile_campaign("ladder").scratch(), random.Random(2)
    (kept := tmp_path / "kept").mkdir()
    publisher = Publisher(campaign, kept)
    for number, (undone, played) in enumerate([(0, 8), (1, 0), (7, 3)]):
        for _ in range(undone):
            campaign.undo()
        for _ in range(played):
            bots.take_a_step(campaign, rng)
        publisher.publish()
        assert timeless(pages_in(kept)) == timeless(published(campaign, tmp_path / str(number)))


def test_file_names_are_safe_and_distinct_whatever_players_are_called():
    players = "../../etc", "CON", "Khârn", "KHARN", "Kharn 2", "赤", "青", "x" * 300
    stems = "-etc", "-con", "-kharn", "-kharn-2", "-kharn-2-2", "", "-2", "-" + "x" * 24
    assert page_names("player", ([name] for name in players)) == [f"player{stem}.html" for stem in stems]
