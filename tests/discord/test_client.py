import logging

import pytest

from tests.discord.stand_in import DELETED, DROP, HANG, TOKEN, throttled
from warassist.discord import client
from warassist.discord.client import Delivery, send
from warassist.discord.posts import Post, as_posts
from warassist.discord.webhook import Webhook
from warassist.errors import BadInput

PATH = f"/api/webhooks/123456789/{TOKEN}"


@pytest.mark.parametrize("host", ["discord.com", "discordapp.com", "canary.discord.com"])
def test_a_discord_address_is_read_as_the_current_api_and_shown_masked(host):
    webhook = Webhook.read(f" https://{host}{PATH}?thread_id=77\n")
    assert (webhook.url, webhook.thread) == (f"https://discord.com/api/v10/webhooks/123456789/{TOKEN}", "77")
    assert TOKEN not in repr(webhook)


@pytest.mark.parametrize(
    "start",
    [
        "",
        "http://discord.com",
        "https://discord.com.example",
        "https://discord.com@war.example",
        "https://discord.com:444",
        "http://127.0.0.1.example",
        "http://127.0.0.1:80@war.example",
        "http://127.0.0.1:99999",
    ],
)
def test_any_other_address_is_refused_without_being_repeated(start):
    with pytest.raises(BadInput, match="not a Discord webhook") as refusal:
        Webhook.read(start + PATH)
    assert TOKEN not in str(refusal.value)


def test_a_post_waits_for_confirmation_and_may_ping_only_its_own_users(discord):
    send(Webhook.read(f"{discord.url}?thread_id=77"), Post("Hello <@1>", ("1",), b"picture"))
    assert discord.paths[0].endswith(f"{TOKEN}?wait=true&thread_id=77")
    (message,) = discord.messages
    assert message["allowed_mentions"] == {"parse": [], "users": ["1"]}
    assert (message["files[0]"], message["attachments"][0]["id"]) == (b"picture", 0)


@pytest.mark.parametrize(
    ("answer", "delivery", "wait"),
    [
        ((200, {}, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5"}), Delivery.SENT, 1.5),
        ((200, {}, {"X-RateLimit-Remaining": "4", "X-RateLimit-Reset-After": "1.5"}), Delivery.SENT, 0),
        (throttled(64.57), Delivery.THROTTLED, 64.57),
        (throttled("nan"), Delivery.THROTTLED, 5),
        ((429, "<html>", {"Retry-After": "600"}), Delivery.THROTTLED, 600),
        ((502, "<html>", {}), Delivery.FAILED, 0),
        (HANG, Delivery.FAILED, 0),
        (DROP, Delivery.FAILED, 0),
        ((400, {"message": TOKEN}, {}), Delivery.REJECTED, 0),
        ((400, {"code": 220001}, {}), Delivery.WEBHOOK_UNUSABLE, 0),
        (DELETED, Delivery.WEBHOOK_UNUSABLE, 0),
        ((307, "", {"Location": "/elsewhere"}), Delivery.WEBHOOK_UNUSABLE, 0),
    ],
)
def test_each_answer_is_read_after_one_request_and_none_gives_the_address_away(
    discord, monkeypatch, caplog, answer, delivery, wait
):
    caplog.set_level(logging.DEBUG)
    if answer == HANG:
        monkeypatch.setattr(client, "TIMEOUT_SECONDS", 0.3)
    discord.answers = [answer]
    reply = send(Webhook.read(discord.url), Post("Hello"))
    assert (reply.delivery, reply.wait) == (delivery, wait)
    assert len(discord.paths) <= 1
    assert TOKEN not in reply.problem + caplog.text


def test_the_words_go_without_a_map_that_is_too_large(discord):
    discord.answers = [(413, {}, {})]
    assert send(Webhook.read(discord.url), Post("Hello", map=b"picture")).delivery is Delivery.SENT
    assert "files[0]" not in discord.messages[0]


def test_a_long_text_is_cut_up_and_each_part_pings_only_whom_it_names():
    posts = as_posts("<@1>\n" + "💀 skulls\n" * 300 + "<@2> <@3>", ["1", "2"], b"picture")
    assert [(post.pings, post.map) for post in posts] == [(("1",), None), (("2",), b"picture")]
