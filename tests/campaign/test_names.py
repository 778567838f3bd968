"""Names and numbers as people type them, under every rule set."""

import json

import pytest

import warassist
from tests.campaigns import a_campaign, at_battle
from warassist.board import read_map_text, read_stored_map
from warassist.campaign import OpenCampaign
from warassist.errors import BadInput
from warassist.mechanics.state import CampaignState
from warassist.rules import NAMES, rule_set
from warassist.simulation.bots import demo_journal

COMPOSED, DECOMPOSED = "Zo\u00eb", "Zoe\u0308"


def a_map(*names):
    squares = [
        {
            "name": name,
            "borders": list(names[:n][-1:]),
            "owner": 2 - min(n, 1),
            "outline": [[n, 0], [n + 1, 0], [n + 1, 1], [n, 1]],
        }
        for n, name in enumerate(names)
    ]
    return json.dumps({"format": "warassist-map", "version": 2, "name": "Row", "territories": squares})


@pytest.mark.parametrize("rules", NAMES)
def test_one_name_in_two_forms_is_one_player(rules):
    with pytest.raises(BadInput, match="the same name"):
        warassist.create(None, rules, [COMPOSED, DECOMPOSED])
    campaign = warassist.create(None, rules, [DECOMPOSED + "\u200b", "Blue", "Green", "Gold"])
    assert campaign.players[0] == COMPOSED
    assert campaign.do("gm", {"do": "leave", "who": DECOMPOSED.upper(), "reason": "x" * 500})[0].startswith(COMPOSED)


@pytest.mark.parametrize("rules", NAMES)
def test_a_name_must_be_visible(rules):
    with pytest.raises(BadInput, match="Name must be filled in"):
        warassist.create(None, rules, ["\u200b", "Blue"])


@pytest.mark.parametrize("name", NAMES)
def test_every_form_of_the_gms_takes_players_and_places_in_any_case(name):
    campaign = OpenCampaign(demo_journal(rule_set(name)))
    known, tried = {*campaign.players, *campaign.board}, 0
    for action in (action for prompt in campaign.view("gm").tools for action in prompt.actions):
        if not (named := [b for b in action.fields if b.name in ("player", "who", "owner", "former", "hex", "place")]):
            continue
        values = {b.name: b.choices[0].value if b.choices else next(iter(campaign.board)) for b in named}
        rest = {b.name: b.choices[0].value if b.choices else "1" for b in action.fields if b.required}
        command = action.filled(**{**rest, **values})
        loose = {**command, **{field: f" {value.swapcase()}" for field, value in values.items() if value in known}}
        if "date" not in {b.kind for b in action.fields}:
            tried += 1
            assert repr(campaign.preview("gm", loose)) == repr(campaign.preview("gm", command))
    assert tried > 2


def test_a_size_can_be_typed_with_a_comma():
    campaign = at_battle(a_campaign())
    campaign.do("gm", "terms I13 size=1,500", override="The table is small.")
    assert campaign.view().briefings[0].size == 1500


def test_a_place_is_offered_by_a_name_that_is_then_accepted(tmp_path):
    (path := tmp_path / "row.json").write_text(a_map("Harrow \u200b", "Ash", "Fen", "Scar"))
    with warassist.create(tmp_path / "war.warassist", "advanced", ["Red", "Blue"], map=path, seed=1):
        pass
    with warassist.load(tmp_path / "war.warassist") as campaign:
        assert campaign.do("gm", "allot harrow blue true") == ["The GM gives Harrow to Blue, as their capital."]


@pytest.mark.parametrize("name", [" ", "\u200b"])
def test_a_place_needs_a_name_that_can_be_seen(name):
    with pytest.raises(BadInput, match="a name that can be seen"):
        read_map_text(a_map("Ash", name))


def test_names_that_a_release_stored_stay_as_they_were():
    board = read_stored_map(a_map("Harrow \u200b", COMPOSED, DECOMPOSED))
    assert list(board) == ["Harrow ", COMPOSED, DECOMPOSED]
    assert [board.find(each) for each in ("harrow", DECOMPOSED)] == ["Harrow ", DECOMPOSED]
    players = {name: {"name": name, "colour": "#000000"} for name in (COMPOSED, DECOMPOSED)}
    assert [each.name for each in CampaignState.restored({"players": players}, None, board).players.values()] == [
        COMPOSED,
        DECOMPOSED,
    ]


def test_a_story_card_keeps_its_line_breaks():
    campaign = a_campaign()
    campaign.do("gm", {"do": "card", "number": 1, "text": "The vox dies.\r\n\r\nThen it speaks."})
    assert campaign.state.cards[1].text == "The vox dies.\n\nThen it speaks."
