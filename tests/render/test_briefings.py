"""What a briefing shows at once, and what it folds away."""

import re

from warassist.engine.briefings import Briefing, Effect, Item, Side
from warassist.engine.content import labelled
from warassist.render.pages import draw


def an_item(title, effect=Effect.BONUS, source="", **more):
    return Item(effect, title, f"{title} applies.", source, "", **more)


def a_briefing(red=(), blue=(), both=()):
    sides = Side("Red", "Attacker", 1000, tuple(red)), Side("Blue", "Defender", 1000, tuple(blue))
    return Briefing("A1", "Battle", "A1", 1000, tuple(both), *sides)


def titles(html):
    return re.findall(r'<div class="wa-item [^"]*"><b>(.*?)</b>', html)


def in_view(briefing, seat):
    return titles(
        re.sub(r"<details.*?</details>", "", draw("campaign.folded_briefing", briefing, {}, seat), flags=re.S)
    )


BATTLE = a_briefing(
    red=[an_item("Flyers", source="D2"), an_item("Nuke"), an_item("Allies", routine=True)],
    blue=[an_item("Flyers", source="J2"), an_item("Home ground"), an_item("No power", Effect.BAN)],
    both=[an_item("Size", Effect.NOTE, routine=True), an_item("At stake", Effect.NOTE)],
)


def test_a_player_sees_what_is_unusual_for_their_own_side():
    assert in_view(BATTLE, "Blue") == ["At stake", "No power", "Home ground"]
    assert in_view(BATTLE, "Red") == ["At stake", "Nuke"]


def test_anyone_else_sees_what_is_unusual_for_both():
    assert in_view(BATTLE, "gm") == ["At stake", "Nuke", "No power", "Home ground"]


def test_the_folds_hold_all_the_rest_with_a_shared_perk_once_and_both_its_sources():
    html = draw("campaign.folded_briefing", BATTLE, {}, "Blue")
    assert titles(html) == ["At stake", "No power", "Home ground", "Nuke", "Allies", "Flyers", "Size"]
    assert "Red: D2 · Blue: J2" in html


def test_a_ban_or_a_unit_that_both_sides_have_stays_in_view():
    alike = [an_item("No Flyers", Effect.BAN), an_item("Line Squad", Effect.UNIT)]
    assert in_view(a_briefing(alike, alike), "Red") == ["No Flyers", "Line Squad"]


def test_one_rule_on_several_units_is_said_once():
    broken = [Item(Effect.BAN, unit, "Starts broken.", "", "") for unit in ("Scouts", "Bikes")]
    assert in_view(a_briefing(broken), "Red") == ["Scouts and Bikes"]


def test_the_full_page_folds_nothing():
    html = draw("campaign.briefing", BATTLE, {})
    assert ("<details" in html, len(titles(html))) == (False, 8)


def test_invented_samples_are_starred_under_one_badge_and_names_stay_text():
    html = draw("campaign.briefing", a_briefing([an_item(labelled(name, True)) for name in ("<Swift>", "Hardy")]), {})
    assert re.sub("<[^>]+>", "", html).lower().count("invented sample") == 1
    assert [re.sub("<[^>]+>", "", title) for title in titles(html)] == ["&lt;Swift&gt;*", "Hardy*"]
    assert "sample" not in draw("campaign.briefing", BATTLE, {})
