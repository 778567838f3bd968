"""A webhook's address. Whoever has it can post to the channel, so it is never shown whole."""

import re
from dataclasses import dataclass, field
from typing import Self

from warassist.errors import BadInput

_THREAD = r"(?:\?(?:wait=\w+&?)?(?:thread_id=(?P<thread>\d{1,20}))?(?:&wait=\w+)?)?"
_DISCORD = re.compile(
    r"https://(?:canary\.|ptb\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/(?P<id>\d{1,20})/(?P<token>[\w-]{1,200})/?"
    + _THREAD,
    re.ASCII,
)
_LOOPBACK = re.compile(
    r"(?P<url>https?://(?P<host>(?:127\.0\.0\.1|localhost|\[::1\])(?::(?P<port>\d{1,5}))?)(?:/[\w/-]{0,300})?)"
    + _THREAD,
    re.ASCII,
)
# With no version in its path, a request goes to a deprecated one, whose waits are in other units.
_API = "https://discord.com/api/v10"


@dataclass(frozen=True)
class Webhook:
    url: str = field(repr=False)
    masked: str
    """Enough to tell it from another, and no use for posting."""
    thread: str | None = None
    is_loopback: bool = False

    @classmethod
    def read(cls, typed: str) -> Self:
        """Return the webhook at a pasted address: Discord's, or a stand-in on this computer."""
        if found := _DISCORD.fullmatch(typed.strip()):
            url = f"{_API}/webhooks/{found['id']}/{found['token']}"
            return cls(url, f"discord.com/…{found['id'][-4:]}/••••", found["thread"])
        if (found := _LOOPBACK.fullmatch(typed.strip())) and int(found["port"] or 0) < 2**16:
            return cls(found["url"], f"{found['host']}/••••", found["thread"], is_loopback=True)
        raise BadInput(
            "That is not a Discord webhook's address, which starts with https://discord.com/api/webhooks/. "
            "Copy it from the channel's settings, under Integrations."
        )
