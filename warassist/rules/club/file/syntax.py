"""Saying what is wrong with a line that is not TOML, in words for someone who has never programmed."""

import re

_LINE_SHOWN = 300
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|(?<!\w)'[^']*+'|#.*""")
_SLIPS = {
    r"^\s*```": "Delete the lines of backticks, which are not part of the file.",
    r"[“”„\N{LEFT SINGLE QUOTATION MARK}’]": 'Use straight quotes, as in "Red". A word processor curls them.',
    r'""\w[\w ]*""|\w""\w': """Inside double quotes, use single ones, as in "held('mine')".""",
    r'"""|^(?:[^"]|"")*+"[^"]*+$': "A closing quote is missing.",
    r"^\s*\[[^]]*$": "A heading ends with ].",
    r"^\s*\[[^]=]*\w +\w[^=]*$|(?:^|[{,])\s*\w+ +\w[\w ]*=": "A name has no spaces. Join its words with _.",
    r"^\s*\w+\s*:": "Put = between a key and its value, and not a colon.",
    r"=\s*(?!true|false)(?i:yes|no|true|false)\s*(?:[,}]|$)": "Write true or false, in small letters.",
    r"=\s*-?[0-9]+,[0-9]": "Write a number with no comma, as in 1500 or 0.5.",
    r"=\s*(?!true\b|false\b)(?:[^\W\d]|\(|[-+]?[0-9.]++ *+[-+*/×%(\w])": "Text and formulas go in quotes.",
}
"""By a pattern in the line, without its comment or what is in its quotes. The first that is found is told."""
_CAUSES = {
    "Invalid value": "Text and formulas go in quotes.",
    "Unclosed inline table": "Put a comma between the keys in { }, and break the line only inside [ ].",
    "Invalid initial character for a key part": "Inside { }, put no comma last, and break the line only inside [ ].",
    "Unclosed array": "Put a comma between the items in [ ], and end the list with ].",
    "Cannot overwrite a value": "That key is given twice.",
    "Cannot declare": "That heading is given twice.",
    "Illegal character": "A closing quote may be missing.",
    "Unescaped": "A backslash in double quotes is written twice.",
    "Expected '='": "A line is a [heading] or a key = value. A comment starts with #.",
}
"""By the start of the TOML reader's own message."""


def syntax_mistake(text: str, error: ValueError) -> tuple[int, str]:
    """Return the line that the TOML reader stopped at, and what to do about it."""
    cause, _, where = str(error).rpartition(" (at ")
    found = re.match(r"line ([0-9]+)", where)
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    line = text.split("\n")[number - 1] if found else ""
    bare = _QUOTED.sub(lambda quoted: "" if quoted[0][0] == "#" else '""', line)[:_LINE_SHOWN]
    slips = (advice for slip, advice in _SLIPS.items() if re.search(slip, bare))
    causes = (advice for start, advice in _CAUSES.items() if cause.startswith(start))
    advice = next(slips, "") or next(causes, "") or f"{cause[:100] or 'A number is too long'}."
    return number, f"this is not TOML. {advice}"
