from contextlib import closing

import pytest

from tests.campaigns import a_campaign, at_battle
from tests.clocks import AT_THE_DEADLINE, FRIDAY
from tests.discord.listening import RED
from tests.discord.stand_in import DELETED, DROP, TOKEN, throttled
from tests.server.builders import Page, a_server, save
from tests.widgets.screen import fill, labels, shown, tap, text
from warassist.campaign import OpenCampaign
from warassist.cli import main
from warassist.discord.channel import Channel
from warassist.discord.options import Topic
from warassist.discord.posts import Post
from warassist.server.discord_sender import DiscordSender, draw_map
from warassist.server.keys import fingerprint
from warassist.store import Journal


class Club:
    """A served campaign whose channel has been told how things stand."""

    def __init__(self, tmp_path, discord, at):
        self.settings, self._at = a_server(tmp_path), at
        save(self.settings, at_battle(a_campaign()))
        self.file = self.settings.campaign_folder.folder / "war.warassist"
        self.campaign = OpenCampaign(Journal.open(self.file))
        self.channel = Channel(self.settings.keyring, self.file.name, fingerprint(self.campaign))
        self.channel.set_address(discord.url)
        self.restart()
        self.poll(0)
        assert len(discord.messages) == 1
        discord.messages.clear()
        discord.paths.clear()

    def restart(self):
        self.sender = DiscordSender(self.settings.keyring)

    def poll(self, *seconds):
        for each in seconds:
            self._at(f"07-05 12:{each // 60:02}:{each % 60:02}")
            self.sender.poll()


@pytest.fixture
def club(tmp_path, discord, at):
    club = Club(tmp_path, discord, at)
    with closing(club.campaign):
        yield club


def test_a_burst_of_steps_is_one_message_even_with_two_servers(club, discord):
    other = DiscordSender(club.settings.keyring)
    club.campaign.do("gm", "result I13 attacker")
    club.poll(1)
    club.campaign.do("gm", f"deadline orders {FRIDAY}")
    club.poll(9)
    other.poll()
    club.poll(18)
    assert discord.texts == []
    club.poll(19)
    other.poll()
    (message,) = discord.texts
    assert all(words in message for words in ("I13", "Orders are due", "Blue: expansion move"))


def test_a_reminder_needs_no_step(club, discord, at):
    club.campaign.do("gm", f"deadline results {FRIDAY}")
    club.poll(1, 11)
    at(AT_THE_DEADLINE)
    club.sender.poll()
    assert "Late: Red and Blue" in discord.texts[-1]


def test_a_channel_that_is_connected_afresh_hears_how_things_stand(club, discord):
    club.campaign.do("gm", f"deadline results {FRIDAY}")
    club.poll(1, 11)
    club.channel.disconnect()
    club.channel.set_address(discord.url)
    club.poll(12)
    assert "Waiting for" in discord.texts[1]


def test_posts_outlast_an_outage_and_a_restart_and_arrive_in_order(club, discord):
    discord.answers = [DROP, (502, "", {})]
    club.channel.queue([Post("one"), Post("two")])
    club.poll(1, 5, 6)
    assert (len(discord.paths), discord.texts) == (2, [])
    club.campaign.do("gm", "result I13 attacker")
    club.restart()
    club.poll(7, 17)
    assert discord.texts[:2] == ["one", "two"]
    assert "I13" in discord.texts[2]
    assert (club.channel.status().waiting, club.channel.status().problem) == (0, "")


def test_nothing_is_sent_until_a_rate_limit_is_over(club, discord):
    discord.answers = [throttled(30), (200, {}, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "2"})]
    club.channel.queue([Post("one"), Post("two")])
    club.poll(1, 30)
    assert len(discord.paths) == 1
    club.poll(31, 32)
    assert discord.texts == ["one"]
    club.poll(33)
    assert discord.texts == ["one", "two"]


def test_a_deleted_webhook_is_not_tried_again_and_its_posts_go_to_the_next(club, discord):
    discord.answers = [DELETED]
    club.channel.queue([Post("one")])
    club.poll(1, 3000)
    assert len(discord.paths) == 1
    club.channel.set_address(discord.url + "2")
    club.poll(3001)
    assert discord.texts == ["one"]


def test_a_rejected_post_does_not_hold_up_the_next(club, discord):
    club.channel.queue([Post("x" * 2001), Post("two")])
    club.poll(1)
    assert discord.texts == ["two"]


def test_another_campaign_under_the_same_name_is_not_posted(club, discord):
    club.file.unlink()
    save(club.settings, at_battle(a_campaign(("Green", "Gold"), seed=2)))
    club.poll(1, 11)
    assert discord.texts == []


def test_the_map_is_drawn_by_another_process(club):
    assert draw_map(club.file, 1).startswith(b"\x89PNG")


def test_the_gm_connects_chooses_and_tests_and_the_address_stays_with_the_keys(club, discord):
    site = Page.for_gm(club.settings).site
    tap(site, "Manage", "Discord", "Disconnect", "Erase them")
    assert TOKEN.encode() not in club.settings.keyring.file.read_bytes()
    address = next(each for each in shown(site) if getattr(each, "description", "") == "Webhook URL")
    address.value = "https://war.example/hook"
    tap(site, "Connect")
    assert "not a Discord webhook" in text(site)
    address.value = discord.url
    tap(site, "Connect", "Who is awaited")
    fill(site, "Red's id", "@red")
    tap(site, "Save the ids")
    assert "not a user name" in text(site)
    fill(site, "Red's id", RED)
    tap(site, "Save the ids", "Send a test")
    club.poll(1)
    assert club.channel.status().options.topics == set(Topic) - {Topic.AWAITED}
    assert [message["allowed_mentions"]["users"] for message in discord.messages] == [[RED]]
    assert TOKEN not in repr([each.get_state() for each in shown(site)])
    assert not [path for path in club.file.parent.rglob("*") if path.is_file() and TOKEN.encode() in path.read_bytes()]


def test_a_screen_that_is_lent_to_a_player_has_no_discord_panel(club):
    site = Page.for_gm(club.settings).site
    tap(site, "Hand over…", "Red")
    tap(site, labels(site)[0], "Manage")
    assert "Discord" not in labels(site)


def test_the_post_command_sends_the_bulletin_and_map_and_never_prints_the_address(club, discord, capsys, monkeypatch):
    monkeypatch.setenv("WARASSIST_KEYS", str(club.settings.keyring.file))
    monkeypatch.setattr("warassist.reports.exports.pictures.png", lambda record: record.seat.encode())
    discord.answers = [throttled(0.01)]
    assert main(["post", str(club.file), "--webhook", discord.url]) == 0
    assert (discord.texts[0][:7], discord.messages[0]["files[0]"]) == ("# Test\n", b"public")
    discord.answers = [DELETED]
    assert main(["post", str(club.file)]) == 1
    assert main(["post", str(club.file), discord.url]) == 1
    printed = "".join(capsys.readouterr())
    assert "may have been deleted" in printed
    assert TOKEN not in printed
