"""Ladder under a club's own numbers."""

from datetime import date

import pytest

from tests.marks import clause
from tests.rules.ladder.builders import (
    LADDER,
    a_ladder,
    at_battle,
    briefed,
    concealed,
    holders,
    refusal,
    result,
    three_way,
)
from tests.rules.varied_numbers import bots_finish, declared_numbers
from warassist import ladder
from warassist.errors import BadInput


def said(campaign, seat, command, **how):
    return " ".join(line.text for line in campaign.do(seat, command, **how))


def defended(face, side, title):
    def text(**rules):
        campaign = at_battle(**rules)
        campaign.do("Blue", "defend B1 static true", dice=[face])
        return briefed(campaign, side)[title].text

    return text


def bombarding(**rules):
    campaign = at_battle(**rules)
    campaign.do("Blue", "defend B1 mobile bombard=true")
    return campaign


def night(**rules):
    campaign = a_ladder("123", **rules)
    (prompt,) = (each for each in campaign.prompts() if each.id.startswith("challenge/"))
    campaign.do("Red", f"challenge B1 {prompt.actions[0].fields[1].choices[1].value}")
    return said(campaign, "gm", "defend B1 mobile", dice=[4])


def uniques(**rules):
    return " ".join(result(at_battle(**rules), "B1", "draw", defender_dead="Ash"))


def shot(**rules):
    return said(bombarding(**rules), "Blue", "bombard B1", dice=[3, 2, 1, 9] if "reserves_on" not in rules else [3])


def tokens(**rules):
    campaign = a_ladder(**rules)
    campaign.do("Red", "challenge B1")
    return f"{len(holders(campaign))} more may attack"


CHANGES = {
    "monthly_points": ("500,750", lambda **r: at_battle(**r).view().briefings[0].title, "B1: 500 points"),
    "remnant_points": (400, lambda **r: f"{three_way(**r).view().briefings[0].third.points} points", "400 points"),
    "night_rolls": ("4,2", night, "A 4, needing 4+: the first round is fought at night"),
    "two_tokens_from": (7, tokens, "0 more may attack"),
    "idle_days": (5, lambda **r: said(a_ladder(**r), "gm", "date 2027-07-06"), "has not been used for 5 days"),
    "unique_defences": (5, uniques, "1 of 5 used"),
    "months_dead": (2, uniques, "out until 1 September"),
    "store_inches": (6, defended(1, "defender", "Ammunition Store"), 'within 6"'),
    "medicae_inches": (18, defended(2, "defender", "Medicae Facility"), 'within 18"'),
    "markers": (6, defended(3, "defender", "Concealed Deployment"), "Place 6 numbered markers"),
    "hidden_units": (1, defended(3, "defender", "Concealed Deployment"), "Up to 1 unit can"),
    "detection": ("2D6", defended(3, "attacker", "Hidden units"), 'plus 2D6"'),
    "traps_fail_on": (3, defended(4, "attacker", "Booby Traps"), "a 1, a 2 or a 3"),
    "blast_strength": (8, lambda **r: briefed(bombarding(**r), "defender")["Aerial bombardment"].text, "Strength 8"),
    "scatter": ("D6-D3+4", shot, '2 − 1 + 4 = 5"'),
    "reserves_on": (4, shot, "Reserve roll: 3. It does not arrive"),
}


def test_every_number_is_tried():
    assert set(CHANGES) == declared_numbers(LADDER)


@pytest.mark.parametrize("name", CHANGES)
def test_each_number_changes_play(name):
    value, play, expected = CHANGES[name]
    assert expected in play(**{name: value})
    assert expected not in play()


@clause("ladder/points", "ladder/last-day")
def test_a_season_has_a_month_for_each_size_and_sizes_may_fall():
    campaign = a_ladder(monthly_points="2000,500,500,750,750,750,1000")
    assert "games are now 500 points" in said(campaign, "gm", "date 2027-08-01")
    campaign.do("gm", "date 2028-01-31")
    assert campaign.view().scene.headline == "31 January · 1000 points"
    campaign.do("gm", "close")
    assert campaign.state.verdict.by_rule


@clause("ladder/season")
def test_months_can_be_added_mid_season_but_not_cut_from_under_the_calendar_or_a_game():
    campaign = at_battle()
    campaign.do("Red", "schedule B1 2027-08-03")
    assert "B1 is set for 3 August" in str(refusal(campaign, "gm", "house-rule monthly_points=500"))
    campaign.do("gm", "date 2027-10-02")
    assert "end on 31 August" in str(refusal(campaign, "gm", "house-rule monthly_points=500,750"))
    campaign.do("gm", "house-rule monthly_points=1000,1250,1500,2000")
    assert "at 2000 points" in result(campaign, "B1", "draw", "10-01")[0]


@clause("ladder/season")
def test_a_character_who_is_already_dead_keeps_their_day_of_return():
    campaign = at_battle()
    result(campaign, "B1", "draw", attacker_dead="Ash")
    campaign.do("gm", "house-rule months_dead=3")
    assert campaign.state.players["Red"].deaths[0].returns == date(2027, 8, 1)


@clause("ladder/concealed-deployment")
def test_a_note_has_the_clubs_markers_and_units_which_cannot_be_cut_while_it_is_sealed():
    campaign = concealed(markers=6, hidden_units=4)
    assert "no marker 7" in str(refusal(campaign, "Blue", 'hide B1 "A: 7"'))
    campaign.do("Blue", 'hide B1 "A: 6; B: 1; C: 1; D: 2"')
    assert "A note is sealed for B1" in str(refusal(campaign, "gm", "house-rule markers=5"))
    assert "A at marker 6" in said(campaign, "Blue", "reveal B1 6")


@clause("ladder/night")
def test_a_roll_for_night_that_the_club_does_not_use_is_refused_as_a_house_rule():
    text = str(refusal(a_ladder(night_rolls="4,2"), "Red", "challenge B1 5+"))
    assert "on a 4+ or a 2+, not a 5+. House rule:" in text


@clause("ladder/aerial")
def test_real_dice_at_the_table_show_the_totals_of_the_clubs_scatter():
    campaign = a_ladder("123", scatter="3D6")
    campaign.do("Red", "challenge B1 none true")
    assert "from 3 to 18, not 2" in str(refusal(campaign, "Red", "table-use B1 Red/scatter face=2"))
    assert 'scatters 18"' in said(campaign, "Red", "table-use B1 Red/scatter face=18")


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: a_ladder(monthly_points="500,0"), "must be from 1 to 20,000, not 0"),
        (lambda: a_ladder(scatter="D6-1"), "must roll from 1 to 36"),
        (lambda: a_ladder(two_tokens_from=3), "must be from 4"),
        (lambda: ladder.game_points("2027-07-01", "2027-10-01"), "outside the season"),
        (lambda: ladder.unique_returns("soon"), "died: 'soon' is not a date"),
        (lambda: ladder.night_chance(4), r"none, 5\+ or 3\+"),
        (lambda: ladder.bombardment(-1, wounds_on=2), "models must be a whole number"),
        (lambda: ladder.scatter(scater="D6"), "Did you mean 'scatter'"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(call, reason):
    with pytest.raises(BadInput, match=reason):
        call()


@pytest.mark.parametrize("seed", [1, 2])
def test_bots_finish_under_random_numbers(seed):
    assert bots_finish(LADDER, seed, monthly_points=[500] * seed)
