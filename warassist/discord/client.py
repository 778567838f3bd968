"""Sending one post, and reading Discord's answer. No message or log line from here holds the address."""

import json
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from http import HTTPStatus
from importlib.metadata import version

import httpx

from warassist.discord.posts import Post
from warassist.discord.webhook import Webhook

TIMEOUT_SECONDS = 15.0
_LONGEST_WAIT = 86_400
_NO_LINK_PREVIEWS = 1 << 2
_FORUM_NEEDS_A_THREAD = 220_001
_GONE = HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND

# At INFO, httpx logs the address of every request.
logging.getLogger("httpx").setLevel(logging.WARNING)


class Delivery(Enum):
    SENT = auto()
    THROTTLED = auto()
    FAILED = auto()
    """It may work later."""
    REJECTED = auto()
    """Discord will never take this post, though it may take the next."""
    WEBHOOK_UNUSABLE = auto()
    """Discord restricts those who go on using such a webhook."""


@dataclass(frozen=True)
class Reply:
    delivery: Delivery
    problem: str = ""
    wait: float = 0
    """The seconds that Discord asks for before the next post."""


def send(webhook: Webhook, post: Post) -> Reply:
    """Make one attempt at a post. If its map is too large, the words go without it."""
    try:
        response = _request(webhook, post)
    except httpx.TimeoutException:
        return Reply(Delivery.FAILED, "Discord did not answer in time.")
    except httpx.HTTPError:
        return Reply(Delivery.FAILED, "Discord cannot be reached. This computer may be offline.")
    if response.status_code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE and post.map:
        return send(webhook, replace(post, map=None))
    return _reply(response)


def _request(webhook: Webhook, post: Post) -> httpx.Response:
    message = {
        "content": post.text,
        "allowed_mentions": {"parse": [], "users": list(post.pings)},
        "flags": _NO_LINK_PREVIEWS,
    }
    with httpx.Client(
        # Without `wait`, Discord reports no error for a message that it fails to save.
        params={"wait": "true", **({"thread_id": webhook.thread} if webhook.thread else {})},
        headers={"User-Agent": f"DiscordBot (warassist, {version('warassist')})"},
        timeout=TIMEOUT_SECONDS,
        follow_redirects=False,
        trust_env=not webhook.is_loopback,
    ) as client:
        if not post.map:
            return client.post(webhook.url, json=message)
        described = {**message, "attachments": [{"id": 0, "filename": "map.png", "description": "The campaign map"}]}
        files = {"files[0]": ("map.png", post.map, "image/png")}
        return client.post(webhook.url, data={"payload_json": json.dumps(described)}, files=files)


def _reply(response: httpx.Response) -> Reply:
    status, headers = response.status_code, response.headers
    wait = _seconds(headers.get("X-RateLimit-Reset-After")) if headers.get("X-RateLimit-Remaining") == "0" else 0
    if response.is_success:
        return Reply(Delivery.SENT, wait=wait)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = max(_seconds(_field(response, "retry_after")), _seconds(headers.get("Retry-After")), wait) or 5
        return Reply(Delivery.THROTTLED, "Discord has asked for a pause.", wait)
    if response.is_server_error or status == HTTPStatus.REQUEST_TIMEOUT:
        return Reply(Delivery.FAILED, f"Discord is having trouble (HTTP {status}).")
    if status in _GONE:
        problem = f"Discord refuses this webhook (HTTP {status}). It may have been deleted, or copied only in part."
        return Reply(Delivery.WEBHOOK_UNUSABLE, problem)
    if not response.is_client_error:
        return Reply(Delivery.WEBHOOK_UNUSABLE, f"The webhook redirects (HTTP {status}), which is never followed.")
    if _field(response, "code") == _FORUM_NEEDS_A_THREAD:
        return Reply(Delivery.WEBHOOK_UNUSABLE, "That channel is a forum. End the address with ?thread_id= and an id.")
    return Reply(Delivery.REJECTED, f"Discord rejected a post (HTTP {status}).", wait)


def _field(response: httpx.Response, name: str) -> object:
    """Return a field of a JSON body. A proxy in front of Discord may answer in HTML instead."""
    with suppress(ValueError, LookupError, TypeError):
        return response.json()[name]
    return None


def _seconds(value: object) -> float:
    with suppress(ValueError):
        return min(max(0, float(str(value))), _LONGEST_WAIT)
    return 0
