"""One message for Discord, and cutting a longer text into several."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from warassist.reports.exports.bulletin import messages

_LARGEST_FILE = 10 * 2**20


@dataclass(frozen=True)
class Post:
    text: str
    """Markdown, within Discord's limit."""
    pings: tuple[str, ...] = ()
    """The ids of the only users whom it may notify."""
    map: bytes | None = field(default=None, repr=False)
    """A PNG to attach."""


def mention(user: str) -> str:
    return f"<@{user}>"


def as_posts(text: str, users: Iterable[str] = (), map: bytes | None = None) -> list[Post]:
    """Return `text` as messages. Each may ping those of `users` that it mentions, and the last has the map."""
    known = sorted(set(users))
    posts = [Post(part, tuple(user for user in known if mention(user) in part)) for part in messages(text)]
    return [*posts[:-1], replace(posts[-1], map=map if map and len(map) <= _LARGEST_FILE else None)]
