import pytest

from warassist.render.chat import plain, unmentioned


@pytest.mark.parametrize(
    "text", ["Khârn", "T'au & Kroot (NPC): 3 + 2 = 5, at F-7.", "12.5 VP", "Meet @ the club, 19:30", "Squad #3"]
)
def test_ordinary_text_is_unchanged(text):
    assert plain(text) == text


@pytest.mark.parametrize(
    ("typed", "posted"),
    [
        ("<b>x</b>", r"\<b\>x\</b\>"),
        ("**bold** _it_ ~~no~~ ||hid|| `code`", r"\*\*bold\*\* \_it\_ \~\~no\~\~ \|\|hid\|\| \`code\`"),
        ("[here](https://example.org)", r"\[here\](https\://example.org)"),
        ("# Big", r"\# Big"),
        ("-# small", r"\-# small"),
        ("1. First", r"1\. First"),
        (":skull:", r"\:skull:"),
        ("&lt;", r"\&lt;"),
        ("back\\", "back\\\\"),
        ("two\n# lines", "two # lines"),
    ],
)
def test_markup_is_escaped(typed, posted):
    assert plain(typed) == posted


@pytest.mark.parametrize("mention", ["@everyone", "@here", "@123456", "@&123456", "@!123456"])
def test_a_mention_is_broken_invisibly(mention):
    for posted in (plain(mention), unmentioned(mention)):
        assert mention not in posted
        assert posted.replace("\N{ZERO WIDTH SPACE}", "") == mention
