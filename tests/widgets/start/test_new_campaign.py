"""The set-up form."""

import ipywidgets as w
import pytest

from tests.campaigns import a_campaign
from tests.seasons import in_mid_play
from tests.widgets.screen import fill, labels, shown, tap, text, upload
from warassist.campaign import OpenCampaign
from warassist.campaign.files.folder import CampaignFolder
from warassist.engine.fields import PALETTE
from warassist.mapmaking.generate import generate_map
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
    tap(form, "Test", "House rules", "One", "Create the campaign")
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


def boxes(form):
    return [each.value for each in shown(form) if isinstance(each, w.Text | w.Textarea)]


def test_only_names_and_colours_are_asked_for_at_first(campaign_folder):
    for name in NAMES:
        form, _ = a_form(name, campaign_folder)
        asked = [each.description for each in shown(form) if isinstance(each, w.Text | w.Dropdown | w.ToggleButtons)]
        rows = [label for number in "1234" for label in (f"Player {number}", f"Colour of player {number}")]
        assert asked == ["Campaign name", *rows]


def test_taking_another_players_colour_swaps_the_two(campaign_folder):
    form, made = a_form("ladder", campaign_folder)
    fill(form, "Player 1", "Orks")
    tap(form, "Green", "Create the campaign")
    colours = {name: player.colour for name, player in made[0].state.players.items()}
    assert (colours["Orks"], list(colours)[2]) == (PALETTE["Green"], "Red")


def test_removing_a_whole_side_shares_the_rest_out_again(campaign_folder):
    form, made = a_form("endurance", campaign_folder)
    tap(form, "Remove", "Remove", nth=-1)
    assert "Imperium: Red. Chaos: Blue." in text(form)
    assert "Remove" not in labels(form)
    tap(form, "Create the campaign")
    assert made[0].state.teams == {"Imperium": ("Red",), "Chaos": ("Blue",)}


@pytest.mark.parametrize(
    ("name", "fold", "label", "typed", "complaint"),
    [
        ("culdor", "", "Campaign name", "x" * 61, "“Campaign name” can be at most 60 characters long."),
        ("culdor", "", "Player 2", "x" * 61, "Player 2: Name can be at most 60 characters long."),
        ("culdor", "Armies", "Codices", "A, B, C", "Player 1: “Codices, with a comma” can hold at most 2."),
        ("ladder", "Armies", "Place last time", "first", "Player 1: “Place last time” must be a whole number."),
        ("advanced", "House rules", "That number", "ten", "“That number of turns” must be a whole number."),
        ("endurance", "House rules", "Weeks", "0", "House rules: Weeks must be at least 1."),
        ("vogen", "Sides", "First side", "x" * 61, "Side can be at most 60 characters long."),
    ],
)
def test_a_wrong_entry_is_named_by_its_label_unfolded_and_kept(name, fold, label, typed, complaint, campaign_folder):
    form, made = a_form(name, campaign_folder)
    folds = [fold] if fold else []
    tap(form, *folds)
    fill(form, label, typed)
    tap(form, *folds, "Create the campaign")
    assert complaint in text(form)
    assert (made, typed in boxes(form)) == ([], True)
    fill(form, label, "1")
    assert complaint not in text(form)


def test_a_house_rule_that_depends_on_another_is_asked_for_and_read_only_when_it_matters(campaign_folder):
    form, made = a_form("advanced", campaign_folder)
    tap(form, "House rules")
    fill(form, "That number of turns", "ten")
    tap(form, "The first to a GP target")
    fill(form, "That GP target", "12")
    assert "ten" not in boxes(form)
    assert "2 changes from the usual ones." in text(form)
    tap(form, "Create the campaign")
    assert made[0].state.house_rules.gp_target == 12


def test_a_failed_upload_erases_nothing(campaign_folder):
    form, _ = a_form("advanced", campaign_folder)
    fill(form, "Player 1", "Orks")
    tap(form, "Paste a list", "Map", "Upload")
    fill(form, "All the players", "Eldar, Guard")
    before = boxes(form)
    upload(form, "ours.json", b"{")
    assert "ours.json" in text(form)
    assert boxes(form) == before


def test_a_new_form_takes_up_all_that_was_typed_into_one_that_was_never_sent(campaign_folder):
    lost, _ = a_form("endurance", campaign_folder)
    tap(lost, "Map", "Generate", "Add a player", "Sides", "Armies", "House rules", "Chaos", "Paste a list")
    typed = {"Campaign name": "Spring", "Player 5": "Orks", "First side": "Guard", "Faction": "Eldar", "Weeks": "6"}
    for label, value in (typed | {"Seed": "7", "All the players": "Half a li"}).items():
        fill(lost, label, value)
    tap(lost, "Add a player")
    form, made = a_form("endurance", campaign_folder)
    tap(form, "Map")
    assert "Half a li" in boxes(form)
    tap(form, "Create the campaign")
    war = made[0].state
    assert (made[0].view().title, war.house_rules.weeks, war.players["Red"].faction) == ("Spring", 6, "Eldar")
    assert (war.side_of("Red"), war.side_of("Blue"), len(war.players)) == ("Chaos", "Guard", 6)
    assert made[0].players[4] == "Orks"
    assert list(made[0].board) == list(generate_map(rule_set("endurance"), 4, 7).board())
    assert set(boxes(a_form("endurance", campaign_folder)[0])) == {""}


def test_a_draft_remembers_the_campaign_that_it_follows_on_from(campaign_folder):
    last = a_campaign(["Orks", "Blue"])
    last.do("gm", {"do": "set-list", "name": "missions", "rows": [{"name": "Ambush"}]})
    last.journal.save_as(campaign_folder.folder / "spring.warassist")
    tap(a_form("culdor", campaign_folder)[0], "Follow on from an earlier campaign", "Test", "Add a player")
    form, made = a_form("culdor", campaign_folder)
    tap(form, "Create the campaign")
    assert (len(made[0].players), [mission.name for mission in MISSIONS.of(made[0].state)]) == (3, ["Ambush"])


def test_a_draft_that_cannot_be_read_is_ignored(campaign_folder):
    campaign_folder.set_up_draft("culdor").write_text('{"players": 3')
    assert set(boxes(a_form("culdor", campaign_folder)[0])) == {""}
