"""Editing the GM's lists, and the form that carries them into the next campaign."""

import pytest

from tests.campaigns import a_campaign
from tests.seasons import in_mid_play
from tests.widgets.screen import fill, labels, tap, text, upload
from warassist.campaign import OpenCampaign
from warassist.campaign.files.folder import CampaignFolder
from warassist.rules import NAMES, rule_set
from warassist.rules.culdor.setup.content import MISSIONS
from warassist.store import Journal
from warassist.widgets.dashboard.content_tab import ContentTab
from warassist.widgets.session import SeatSession
from warassist.widgets.start.new_campaign import NewCampaign


@pytest.fixture
def campaign():
    return a_campaign()


@pytest.fixture
def tab(campaign):
    return ContentTab(SeatSession(campaign, "gm"))


def missions(campaign):
    return [mission.name for mission in MISSIONS.of(campaign.state)]


def test_a_story_card_is_a_sample_until_its_event_is_rewritten(campaign, tab):
    assert text(tab).count("Invented sample") == 20
    tap(tab, "Edit", nth=4)
    fill(tab, "Event", "<b>Waaagh</b>")
    tap(tab, "Save")
    assert campaign.state.cards[5].text == "<b>Waaagh</b>"
    assert "<b>Waaagh</b>" in text(tab)
    assert text(tab).count("Invented sample") == 19
    assert not {"Save", "Add a row", "Remove"} & set(labels(tab))


def test_rows_are_added_moved_and_removed_and_a_fault_keeps_the_form(campaign, tab):
    tap(tab, "Missions", "Add a row")
    fill(tab, "Mission", "break through")
    tap(tab, "Save")
    assert "are both" in text(tab)
    fill(tab, "Mission", "Ambush")
    tap(tab, "Save")
    tap(tab, "Edit", "Move up", nth=-1)
    tap(tab, "Edit", "Remove")
    assert missions(campaign) == ["Break through", "Seize the relays", "Ambush", "Cut off the head"]
    tap(tab, "Restore the samples", "Replace the list")
    assert missions(campaign)[0] == "Hold the centre"


@pytest.mark.parametrize(("choice", "count"), [("Replace the list", 2), ("Add to the list", 6), ("Cancel", 4)])
def test_an_upload_is_shown_before_it_is_saved(campaign, tab, choice, count):
    tap(tab, "Missions")
    upload(tab, "ours.csv", b"Mission;Description\nAmbush;At dawn\nSiege;\n")
    assert "ours.csv has 2 rows" in text(tab)
    assert "drops: Hold the centre" in text(tab)
    assert len(missions(campaign)) == 4
    tap(tab, choice)
    assert len(missions(campaign)) == count


def test_a_bad_upload_replaces_nothing(campaign, tab):
    upload(tab, "cards.csv", b"D20,Title\n1,Only one\n")
    assert "exactly 20 rows" in text(tab)
    assert "Replace the list" not in labels(tab)


def test_a_player_cannot_read_ahead(campaign):
    assert "Ork" not in text(ContentTab(SeatSession(campaign, "Red")))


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
    ), made


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("taps", [(), ("change",)])
def test_the_form_as_it_stands_makes_a_campaign(name, taps, campaign_folder):
    form, made = a_form(name, campaign_folder)
    tap(form, *taps, "Create the campaign")
    assert made[0].players == ("Red", "Blue", "Green", "Gold")


def test_a_club_is_pasted_at_once(campaign_folder):
    form, made = a_form("culdor", campaign_folder)
    tap(form, "Type or paste them all at once")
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
    tap(form, "Test", "One: 50 VP", "Create the campaign")
    war = made[0].state
    assert (war.house_rules.battles, war.house_rules.stages, missions(made[0])) == ("batched", 1, ["Ambush"])
    assert war.players["Orks"].codices == ("Orks", "Grots")


def test_a_second_campaign_is_offered_a_name_of_its_own(campaign_folder):
    for title in "Our Culdor campaign", "Our Culdor campaign 2":
        form, made = a_form("culdor", campaign_folder)
        tap(form, "Create the campaign")
        assert made[0].view().title == title


def test_sides_are_named_once_and_pasted_with_their_players(campaign_folder):
    form, made = a_form("vogen", campaign_folder)
    tap(form, "Type or paste them all at once")
    fill(form, "All the players", "Rebels: A, B\nLoyalists:\nC\nD\nE")
    tap(form, "Use these names", "Add a player")
    fill(form, "Second side", "The Guard")
    tap(form, "Create the campaign")
    assert [player.side for player in made[0].state.players.values()] == [*["Rebels"] * 2, *["The Guard"] * 3, "Rebels"]


def test_a_ladder_takes_thirty_players_each_with_a_colour(campaign_folder):
    form, made = a_form("ladder", campaign_folder)
    tap(form, "Type or paste them all at once")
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
