import pytest

from tests.marks import clause
from tests.rules.ladder.builders import (
    at_battle,
    briefed,
    concealed,
    fight,
    hexes,
    holders,
    lit,
    owner,
    refusal,
    result,
    three_way,
)


def defended(campaign, day, **more):
    """Blue passes the token back, and beats off Red again."""
    campaign.do("Blue", "pass")
    return fight(campaign, "Red", lit(campaign, "Red")[0], "defender", day, **more)


@clause("ladder/capture")
@pytest.mark.parametrize(("winner", "holder"), [("attacker", "Red"), ("defender", "Blue"), ("draw", "Blue")])
def test_only_an_attackers_win_takes_the_hex(winner, holder):
    campaign = at_battle()
    result(campaign, "B1", winner)
    assert owner(campaign, "B1") == holder


def test_a_players_report_counts_once_the_opponent_accepts_it():
    campaign = at_battle()
    campaign.do("Red", "result B1 attacker 2027-07-08")
    assert owner(campaign, "B1") == "Blue"
    campaign.do("Blue", 'accept "the battle for B1"')
    assert owner(campaign, "B1") == "Red"


@clause("ladder/unplayed")
@pytest.mark.parametrize(
    ("ruling", "holder", "token", "locks"),
    [
        ("defender-forfeits", "Red", "Blue", ["B1"]),
        ("attacker-forfeits", "Blue", "Blue", ["B1"]),
        ("draw", "Blue", "Blue", ["B1"]),
        ("void", "Blue", "Red", []),
    ],
)
def test_an_unplayed_battle_waits_for_the_gms_ruling(ruling, holder, token, locks):
    campaign = at_battle()
    campaign.do("gm", "date 2027-09-01")
    assert "for the GM" in str(refusal(campaign, "Red", f"unplayed B1 {ruling}"))
    campaign.do("gm", f"unplayed B1 {ruling}")
    red = campaign.state.players["Red"]
    assert (owner(campaign, "B1"), holders(campaign), list(red.locks), red.games) == (holder, {token}, locks, 0)


@clause("ladder/unplayed")
def test_a_forfeit_wipes_out_no_remnant():
    campaign = three_way()
    campaign.do("gm", "unplayed B1 attacker-forfeits")
    assert campaign.state.remnants == {"B1": "Blue"}


@clause("ladder/uniques", "ladder/unique-defences")
def test_a_defender_fields_uniques_in_three_battles_of_the_whole_campaign_and_an_attacker_in_all():
    campaign = at_battle("12", "12", "12")
    result(campaign, "B1", "defender", "07-02", uniques=True)
    defended(campaign, "07-09")
    defended(campaign, "08-02", defender_dead="One, Two")
    assert campaign.state.players["Blue"].unique_defences == 2
    defended(campaign, "09-02", uniques=True)
    campaign.do("Blue", "challenge A1")
    assert briefed(campaign, "attacker")["Unique characters"].text == "Allowed."
    result(campaign, "A1", "draw", "09-03", attacker_dead="One")
    hex = lit(campaign, "Red")[0]
    campaign.do("Red", f"challenge {hex}")
    assert briefed(campaign, "defender")["No unique characters"].source == "3 of 3 defences used"
    assert refusal(campaign, "gm", f"result {hex} draw 2027-09-09 true").clause == "ladder/unique-defences"


@clause("ladder/dead-unique", "ladder/unique-returns")
def test_a_dead_unique_is_out_in_either_role_for_that_player_until_the_1st():
    campaign = at_battle()
    result(campaign, "B1", "draw", "07-30", attacker_dead="Vex, the Pale;")
    campaign.do("Blue", "challenge A1")
    assert briefed(campaign, "defender")["Vex, the Pale"].text == "Cannot be played until 1 August."
    assert "Vex, the Pale" not in briefed(campaign, "attacker")
    again = {"do": "result", "hex": "A1", "winner": "draw", "date": "2027-07-31", "defender_dead": ["VEX, the pale"]}
    assert refusal(campaign, "gm", again).clause == "ladder/dead-unique"
    assert "Red's Vex, the Pale may be played again." in [line.text for line in campaign.do("gm", "date 2027-08-01")]
    assert briefed(campaign, "defender")["Vex, the Pale"].text == "Is back."


@clause("ladder/unique-returns")
def test_a_death_in_july_that_is_entered_in_august_keeps_nobody_out():
    campaign = at_battle()
    campaign.do("gm", "date 2027-08-01")
    result(campaign, "B1", "draw", "07-30", defender_dead="Vex")
    campaign.do("Blue", "challenge A1")
    assert briefed(campaign, "attacker")["Vex"].text == "Is back."


def test_the_standings_and_the_hex_tell_how_each_hex_was_won():
    campaign = three_way()
    result(campaign, "B1", "remnant", "07-12")
    campaign.do("gm", "set-owner C3 Blue Painting")
    items = {
        row.player: {item.label: (item.points, item.working) for item in row.items} for row in campaign.view().standings
    }
    assert hexes(campaign) == {"Blue": 4, "Red": 3, "Green": 2}
    assert items["Blue"] == {
        "Start": (3, ""),
        "Taken": (0, ""),
        "Regained": (1, "B1"),
        "Lost": (-1, "B1"),
        "Awarded": (1, "C3"),
    }
    assert campaign.view().scene.markings["B1"].notes == (
        "Red has a remnant here.",
        "B1 is locked for Red, who took it on 3 July and must win another hex first.",
        "B1 is locked for Green, who failed to take it on 12 July and must win another hex first.",
        "12 July: Blue's remnant regained it from Red, as Green attacked.",
        "3 July: Red took it from Blue.",
    )


def test_whoever_must_accept_a_report_sees_all_of_it_though_a_note_is_still_sealed():
    campaign = concealed()
    campaign.do("Blue", {"do": "hide", "hex": "B1", "units": [{"unit": "Scouts", "at": "2"}]})
    dead = {"attacker_dead": "The Ash Prince", "defender_dead": "Old Ironside"}
    campaign.do("Blue", {"do": "result", "hex": "B1", "winner": "defender", "date": "2027-07-08", **dead})
    shown = " ".join(note.text for prompt in campaign.view("Red").prompts for note in prompt.notes)
    for words in "on 8 July", "Blue won", "Blue defended with unique", "Red's The Ash Prince died", "Old Ironside died":
        assert words in shown
    assert "Scouts" not in shown
