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
    """As one line that Markdown shows just as it was typed, and that pings nobody. Ordinary text is unchanged."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return unmentioned(_NUMBERED.sub(r"\1\\", escaped))


def unmentioned(text: str) -> str:
    """For a post with no Markdown in it: it looks the same, and pings nobody."""
    return _MENTION.sub(f"@{_BREAK}", text)
