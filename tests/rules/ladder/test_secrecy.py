from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.campaigns import awaited, log_of
from tests.marks import clause
from tests.rules.ladder.builders import briefed, concealed, refusal, result
from warassist.errors import Refused

OTHERS = "public", "gm", "Red", "Green"
UNITS = st.fixed_dictionaries(
    {"unit": st.sampled_from(["Snipers", "Scouts", "<b>Gun Team"]), "at": st.sampled_from([1, 2, 3, 4, "outflank"])}
)
NOTES = st.lists(UNITS, max_size=3)
# All that can happen to the battle, short of a disclosure.
STEPS = st.sampled_from(
    [
        ("gm", "date 2027-08-01"),
        ("Red", "schedule B1 2027-07-09"),
        ("Red", "reveal B1 marker=1 player=Blue"),
        ("Red", "reveal B1 unit=2"),
        ("Red", "result B1 attacker 2027-07-09"),
        ("Blue", "result B1 draw 2027-07-09"),
        ("gm", 'dispute "the battle for B1"'),
        ("gm", "unplayed B1 void"),
        ("gm", "unplayed B1 defender-forfeits"),
        ("gm", "reopen B1 Misheard"),
        ("gm", "leave Blue"),
        ("gm", "end-campaign"),
        ("gm", "undo"),
        ("Red", "table-round B1 2"),
        ("Red", "table-army B1 Blue 3"),
        ("Red", "table-use B1 Red/detect/1"),
        ("Green", "table-round B1 2"),
    ]
)
PEEKS = "reveal B1", "reveal B1 marker=2", "reveal B1 unit=3", "hide B1", "result B1 draw 2027-07-09"


def sealed(note):
    campaign = concealed()
    campaign.do("Blue", {"do": "hide", "hex": "B1", "units": note})
    return campaign


def attempt(campaign, seat, command):
    try:
        lines = campaign.undo() if command == "undo" else campaign.do(seat, command)
    except Refused as refused:
        lines = refused
    return repr(lines) if seat in OTHERS else None


def all_seen_by(campaign, seat):
    previews = [campaign.preview(seat, f"{peek} player=Blue" if "result" not in peek else peek) for peek in PEEKS]
    return repr((replace(campaign.view(seat), board=None), log_of(campaign, seat), previews))


@clause("ladder/sealed-note")
@settings(max_examples=20)
@given(NOTES, NOTES, st.lists(STEPS, max_size=3))
def test_what_the_note_says_changes_nothing_that_another_seat_sees_the_gm_included(one, other, steps):
    worlds = sealed(one), sealed(other)
    for step in [None, *steps]:
        if step:
            assert attempt(worlds[0], *step) == attempt(worlds[1], *step)
        for seat in OTHERS:
            assert all_seen_by(worlds[0], seat) == all_seen_by(worlds[1], seat)


def test_the_defender_does_see_the_difference():
    here, there = ([{"unit": "Snipers", "at": at}] for at in (1, 2))
    assert all_seen_by(sealed(here), "Blue") != all_seen_by(sealed(there), "Blue")


def test_the_gm_is_told_that_a_note_is_awaited_but_is_not_offered_its_form():
    (prompt,) = (prompt for prompt in awaited(concealed()) if prompt.private)
    assert (prompt.seats, prompt.actions) == (("Blue",), ())


@clause("ladder/sealed-note")
def test_a_marker_or_a_unit_is_revealed_alone_and_then_the_note_is_fixed():
    campaign = concealed()
    campaign.do("Blue", 'hide B1 "Snipers: 1"')
    campaign.do("Blue", 'hide B1 "Snipers: 2; Scouts: outflank; Gun Team: 4"')
    assert log_of(campaign)[-1] == "Blue seals a new note of hidden units for B1."
    assert campaign.do("Blue", "reveal B1 marker=1")[-1].text == "It says: no unit."
    assert refusal(campaign, "Blue", 'hide B1 "Snipers: 1"').clause == "ladder/sealed-note"
    campaign.do("gm", "reveal B1 marker=2")
    campaign.do("Blue", "reveal B1 unit=2")
    assert (
        briefed(campaign, "defender")["The note"].text == "Revealed so far: Snipers at marker 2 and Scouts outflanking."
    )
    assert all("Gun Team" not in all_seen_by(campaign, seat) for seat in OTHERS)
    assert campaign.view("gm").undoable.reveals


@clause("ladder/sealed-note")
def test_the_result_opens_the_whole_note_though_its_preview_does_not():
    campaign = sealed([{"unit": "Snipers", "at": 2}])
    preview = [line.text for line in campaign.preview("gm", "result B1 draw 2027-07-08").lines]
    assert preview[-2:] == ["Blue may now declare an attack.", "Then something secret is revealed."]
    assert result(campaign, "B1", "draw")[-1] == "Blue's sealed note said: Snipers at marker 2."


def test_a_table_is_shown_only_to_its_players_and_the_gm():
    worlds = concealed(), concealed()
    for campaign, name in zip(worlds, ("Snipers", "Scouts"), strict=True):
        campaign.do("Blue", {"do": "table-army", "battle": "B1", "side": "Blue", "units": [{"name": name}]})
        campaign.do("Red", "table-damage B1 1")
    alike = [seat for seat in OTHERS if all_seen_by(worlds[0], seat) == all_seen_by(worlds[1], seat)]
    assert alike == ["public", "Green"]
    assert "That table is for" in str(refusal(worlds[0], "Green", "table-damage B1 99"))
