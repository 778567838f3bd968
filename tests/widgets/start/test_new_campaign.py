"""The set-up form."""

import pytest

from tests.campaigns import a_campaign
from tests.seasons import in_mid_play
from tests.widgets.screen import fill, labels, tap, text
from warassist.campaign import OpenCampaign
from warassist.campaign.files.folder import CampaignFolder
from warassist.rules import NAMES, rule_set
from warassist.rules.culdor.setup.content import MISSIONS
from warassist.store import Journal
from warassist.widgets.start.new_campaign import NewCampaign


@pytest.fixture
def campaign_folder(tmp_path):
    (tmp_path / "bookmark").touch()
    return CampaignFolder(tmp_path, tmp_path / "bookmark")


def a_form(name, campaign_folder):
    made = []
    return NewCampaign(
        rule_set(name),
        campaign_folder,
        lambda file: made.append(OpenCampaign(Journal.open(campaign_folder.folder / file))),
        edit_map=print,
    ), made


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("taps", [(), ("House rules", "Map")])
def test_the_form_as_it_stands_makes_a_campaign(name, taps, campaign_folder):
    form, made = a_form(name, campaign_folder)
    tap(form, *taps, "Create the campaign")
    assert made[0].players == ("Red", "Blue", "Green", "Gold")


def test_a_club_is_pasted_at_once(campaign_folder):
    form, made = a_form("culdor", campaign_folder)
    tap(form, "Paste a list")
    fill(form, "All the players", ", ".join("ABCDEFGHIJKLM"))
    tap(form, "Use these names")
    assert "2 to 12 players, not 13" in text(form)
    fill(form, "All the players", "1. Orks\n\nRed; Eldar\nGuard\tImperium\n")
    tap(form, "Use these names", "Create the campaign")
    assert made[0].players == ("Orks", "Red", "Eldar", "Guard")
    assert made[0].state.players["Guard"].faction == "Imperium"


def test_a_map_for_fewer_players_drops_no_name_that_was_typed(campaign_folder):
    form, made = a_form("culdor", campaign_folder)
    fill(form, "Player", "Orks", nth=2)
    form.use(a_campaign().board, 2)
    tap(form, "Create the campaign")
    assert made[0].players == ("Red", "Blue", "Orks")


def test_the_next_campaign_follows_on_from_the_last(campaign_folder):
    last = a_campaign([{"name": "Orks", "codices": "Orks, Grots"}, "Blue"], battles="batched", stages=2)
    last.do("gm", {"do": "set-list", "name": "missions", "rows": [{"name": "Ambush"}]})
    last.journal.save_as(campaign_folder.folder / "spring.warassist")
    (campaign_folder.folder / "broken.warassist").write_bytes(b"not a campaign")
    form, made = a_form("culdor", campaign_folder)
    tap(form, "Follow on from an earlier campaign")
    assert "broken" not in labels(form)
    tap(form, "Test", "House rules", "One: 50 VP", "Create the campaign")
    war = made[0].state
    assert (war.house_rules.battles, war.house_rules.stages) == ("batched", 1)
    assert [mission.name for mission in MISSIONS.of(war)] == ["Ambush"]
    assert war.players["Orks"].codices == ("Orks", "Grots")


def test_a_second_campaign_is_offered_a_name_of_its_own(campaign_folder):
    for title in "Our Culdor campaign", "Our Culdor campaign 2":
        form, made = a_form("culdor", campaign_folder)
        tap(form, "Create the campaign")
        assert made[0].view().title == title


def test_sides_are_named_once_and_pasted_with_their_players(campaign_folder):
    form, made = a_form("vogen", campaign_folder)
    tap(form, "Paste a list")
    fill(form, "All the players", "Rebels: A, B\nLoyalists:\nC\nD\nE")
    tap(form, "Use these names", "Add a player", "Sides")
    fill(form, "Second side", "The Guard")
    tap(form, "Create the campaign")
    assert [player.side for player in made[0].state.players.values()] == [*["Rebels"] * 2, *["The Guard"] * 3, "Rebels"]


def test_a_ladder_takes_thirty_players_each_with_a_colour(campaign_folder):
    form, made = a_form("ladder", campaign_folder)
    tap(form, "Paste a list")
    fill(form, "All the players", "\n".join(f"Army {number}" for number in range(30)))
    tap(form, "Use these names", "Create the campaign")
    assert len({player.colour for player in made[0].state.players.values()}) == 30


def test_a_ladder_starts_from_the_last_ones_final_map_and_places(campaign_folder):
    last = in_mid_play("ladder", 0, 60)
    last.do("gm", "end-campaign")
    last.journal.save_as(campaign_folder.folder / "summer.warassist")
    form, made = a_form("ladder", campaign_folder)
    tap(form, "Follow on from an earlier campaign", "Test", "Remove", "Create the campaign")
    war, absent = made[0].state, last.players[0]
    assert war.owners == {hex: owner for hex, owner in last.state.owners.items() if owner != absent}
    hexes = {row.player: row.total for row in last.view().standings}
    assert [hexes[name] for name in war.seeding] == sorted((hexes[name] for name in war.players), reverse=True)
