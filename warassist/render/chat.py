"""Keeping users' text plain in a post that is pasted into Discord, or into an email."""

import re

# Discord pings on "\@everyone" too. What stops it is an invisible break after the sign.
_MENTION = re.compile(r"@(?=[\w!&])")
_BREAK = "\N{ZERO WIDTH SPACE}"

_MARKUP = re.compile(
    r"""
    [\\*_~`|<>\[\]]
    | &(?=\#?\w+;)                  # an HTML entity
    | :(?=//|[\w+-]+:)              # a link or an emoji
    | ^[#+=-]                       # a heading, a list or a rule
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)(?=[.)](?: |$))")


def plain(text: str) -> str:
    """Return `text` as one line that Markdown shows as it was typed, and that pings nobody."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return unmentioned(_NUMBERED.sub(r"\1\\", escaped))


def unmentioned(text: str) -> str:
    """Return `text` looking the same but pinging nobody, for a post with no Markdown in it."""
    return _MENTION.sub(f"@{_BREAK}", text)
