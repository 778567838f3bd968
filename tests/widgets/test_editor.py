"""The start page's choice of map, and the editor behind it."""

import base64
from urllib.parse import unquote

import ipywidgets as w
import pytest

from tests.board.builders import a_hex_map, a_picture, links
from tests.mapmaking.test_tiled import a_tmx
from tests.widgets.screen import fill, labels, shown, tap, text, upload
from warassist.board.grid import Grid
from warassist.campaign import OpenCampaign
from warassist.campaign.files.folder import CampaignFolder
from warassist.mapmaking.importing import read_map_file
from warassist.store import Journal
from warassist.widgets.editor.page import MapEditor
from warassist.widgets.start.page import StartPage


class Visit:
    def __init__(self, folder, *taps, rules="Culdor"):
        (folder / "bookmark").write_text("")
        self.campaign_folder, self.opened = CampaignFolder(folder, folder / "bookmark"), []
        self.page = StartPage(self.campaign_folder, self.opened.append)
        if not self.campaign_folder.editing():
            tap(self.page, f"Start {rules}", "Map", *taps)

    @property
    def editor(self):
        return next((each for each in shown(self.page) if isinstance(each, MapEditor)), None)

    @property
    def map_file(self):
        """As it is on disk."""
        return read_map_file(self.editor.editor_state.draft.path).map_file

    def touch(self, *places):
        """A place by its name, or a point of the board."""
        for place in places:
            self.editor.tap(self.editor.editor_state.board[place].centre if isinstance(place, str) else place)
            assert "Something went wrong" not in text(self.page)

    def name(self, typed):
        fill(self.page, "Name of", typed)

    def create(self):
        tap(self.page, "Create the campaign")
        return OpenCampaign(Journal.open(self.campaign_folder.folder / self.opened[0]))


def test_a_drag_paints_every_hex_that_it_crosses_as_one_change(tmp_path):
    visit = Visit(tmp_path, "Draw", "Hexes", "Terrain", "Marsh")
    canvas, board = visit.editor.map_view, visit.editor.editor_state.board
    (x, top), (_, bottom) = board["B2"].centre, board["B5"].centre
    assert canvas.painting
    canvas._interaction_callbacks(type="stroke", coordinates=[[-top, -bottom], [x, x]])
    assert [each.id for each in visit.map_file.entries if each.terrain == "marsh"] == ["B2", "B3", "B4", "B5"]
    tap(visit.page, "Undo", "Names")
    assert all(each.terrain != "marsh" for each in visit.map_file.entries)
    assert not canvas.painting


def test_a_hex_map_is_sized_painted_named_marked_and_allotted(tmp_path):
    visit = Visit(tmp_path, "Draw", "Hexes")
    fill(visit.page, "Columns", 12)
    fill(visit.page, "Rows", 9)
    tap(visit.page, "Resize", "Pointed", "Land")
    grid = Grid(top="pointy")
    visit.touch("A1", grid.centre(grid.cell(13, 2)))
    tap(visit.page, "Terrain", "Marsh", "7 hexes")
    visit.touch("F5")
    tap(visit.page, "Ice", "All alike that touch")
    visit.touch("F4")
    tap(visit.page, "Names")
    visit.touch("F5")
    visit.name("Coldfen")
    tap(visit.page, "Marks")
    visit.touch("F5", "F6", "F6")
    tap(visit.page, "Base Expansion")
    visit.touch("G1")
    tap(visit.page, "Owners", "2 Blue")
    visit.touch("C3")
    board = visit.map_file.board()
    assert (len(board), "A1" in board, "M2" in board, visit.map_file.grid) == (108, False, True, grid)
    assert {place for place in board if board[place].terrain == "ice"} == {"F5", *board.neighbours("F5")}
    assert {place: board[place].mark for place in board if board[place].mark} == {"F5": "story", "G1": "expansion"}
    assert (board["F5"].name, board["C3"].owner) == ("Coldfen", 2)


def test_undo_and_redo_reach_the_file(tmp_path):
    visit = Visit(tmp_path, "Draw", "Hexes", "Land")
    assert "Undo" not in labels(visit.page)
    visit.touch("A1", "A2")
    tap(visit.page, "Undo", "Undo")
    assert len(visit.map_file.hexes) == 24 * 17
    tap(visit.page, "Redo")
    assert len(visit.map_file.hexes) == 24 * 17 - 1


def test_a_reload_returns_to_the_editor_and_two_windows_do_not_undo_each_other(tmp_path):
    first = Visit(tmp_path, "Draw", "Territories", rules="Advanced")
    first.touch((10, 10))
    second = Visit(tmp_path)
    second.touch(second.editor.editor_state.draft.lens.to_board(first.editor.editor_state.draft.lens.to_file((15, 10))))
    first.touch((20, 10))
    assert "changed in another window" in text(first.page)
    first.touch((20, 10))
    assert [len(each.borders) for each in first.map_file.territories] == [1, 2, 1]
    tap(first.page, "Close")
    assert Visit(tmp_path).editor is None


def test_territories_are_traced_on_a_picture_and_played_with_it(tmp_path):
    visit = Visit(tmp_path, "Upload", rules="Vogen")
    fill(visit.page, "Player", "Orks")
    upload(visit.page, "city.png", a_picture())
    for name, x in {"West": 4, "Middle": 14, "East": 24}.items():
        visit.touch((x, 12))
        visit.name(name)
    tap(visit.page, "Draw")
    visit.touch((30, 1), (35, 1), (35, 6), (30, 6), (30.1, 1))
    tap(visit.page, "Marks", "Spaceport Complex: Its holder has a free Deep Strike in one game each turn")
    visit.touch("Territory 4")
    tap(visit.page, "Values")
    fill(visit.page, "Value", "2½")
    visit.touch("East")
    tap(visit.page, "Dots", "••")
    visit.touch("East")
    tap(visit.page, "Links")
    visit.touch("West", "East", "West", "Middle")
    assert "The target, 60 VP, is out of reach" in text(visit.page)
    tap(visit.page, "Use this map")
    campaign = visit.create()
    assert campaign.players[0] == "Orks"
    assert campaign.board.neighbours("East") == ("Middle", "Spaceport Complex", "West")
    assert campaign.board.neighbours("West") == ("East",)
    assert (campaign.board["East"].value, campaign.board["East"].dots) == (2.5, 2)
    assert campaign.board["Spaceport Complex"].mark == "spaceport"
    assert campaign.board.underlay.url.startswith("data:image/jpeg;base64,/9j/")


def test_a_picture_for_a_hex_campaign_gets_a_grid_laid_over_it(tmp_path):
    visit = Visit(tmp_path, "Upload")
    upload(visit.page, "world.jpg", a_picture(kind="JPEG"))
    fill(visit.page, "Columns", 9)
    tap(visit.page, "Fit these columns to the picture")
    assert len(visit.map_file.hexes) == 9 * 5
    before = visit.map_file
    tap(visit.page, "Picture")
    upload(visit.page, "notes.txt", b"Not a picture")
    assert "notes.txt is damaged, or is not a PNG" in text(visit.page)
    assert visit.map_file == before


def test_a_generated_map_sets_the_number_of_players(tmp_path):
    visit = Visit(tmp_path, "Generate", "6", rules="Advanced")
    assert "Invented sample" in text(visit.page)
    campaign = visit.create()
    assert len(campaign.players) == len({place.owner for place in campaign.board.places.values()} - {None}) == 6


@pytest.mark.parametrize(
    ("content", "cause"),
    [(a_tmx(shape="orthogonal"), "not a hexagonal one"), ("Territory,Neighbours\nHarrow,\n", "played on hexes")],
    ids=["square", "territories"],
)
def test_a_refused_upload_replaces_nothing(tmp_path, content, cause):
    visit = Visit(tmp_path, "Upload")
    upload(visit.page, "ours", content.encode())
    assert cause in text(visit.page)
    assert visit.create().board.name == "The Culdor mainland"


def test_a_sheet_with_faults_can_be_mended_in_the_editor(tmp_path):
    visit = Visit(tmp_path, "Upload", rules="Advanced")
    upload(visit.page, "ours.csv", b"Territory,Neighbours\nHarrow,Kessin;Atlantis\nKessin,\nKessin,Harrow\n")
    tap(visit.page, "Open it in the editor", "Use this map")
    assert "lists territory Kessin more than once" in text(visit.editor.editor_state.notice)
    tap(visit.page, "Names")
    visit.touch(visit.editor.editor_state.places[2].centre)
    visit.name("Varrow")
    tap(visit.page, "Links", "Mend one-way and broken links")
    assert links(visit.map_file)["Varrow"] == ["Harrow"]
    tap(visit.page, "Use this map")
    assert visit.editor is None


def test_the_download_is_the_map_under_its_new_name(tmp_path):
    visit = Visit(tmp_path, "Edit this map", "File")
    fill(visit.page, "Name of the map", "<b>Ours</b>")
    tap(visit.page, "Download the map")
    page = " ".join(each.value for each in shown(visit.page) if isinstance(each, w.HTML))
    assert base64.b64encode(visit.map_file.text().encode()).decode() in page
    assert visit.map_file.name == "<b>Ours</b>"
    assert "<b>Ours" not in page


def test_saved_maps_are_offered_by_name_and_a_damaged_one_is_refused(tmp_path):
    (tmp_path / "one.map.json").write_text(a_hex_map(20, 14).text())
    (tmp_path / "two.map.json").write_text("{")
    visit = Visit(tmp_path, "Saved", "Testland", "two.map.json")
    assert "its JSON breaks at line 1" in text(visit.page)
    assert visit.create().board.name == "Testland"


def test_looking_at_a_map_in_the_editor_leaves_no_file_behind(tmp_path):
    assert Visit(tmp_path, "Edit this map", "Close").campaign_folder.maps() == []


def test_a_culdor_map_from_a_picture_is_ready_once_its_marks_are_scattered(tmp_path):
    visit = Visit(tmp_path, "Upload")
    upload(visit.page, "ours.png", a_picture((400, 300)))
    tap(visit.page, "Marks", "Scatter them all fairly", "Scatter them all fairly")
    marks = [hex.mark for hex in visit.map_file.hexes]
    assert (marks.count("story"), marks.count("expansion")) == (4 * 5, 4 * 4)
    assert "Nothing is wrong" in text(visit.page)


def test_marks_are_not_scattered_where_there_is_no_room(tmp_path):
    visit = Visit(tmp_path, "Draw", "Hexes")
    fill(visit.page, "Columns", 3)
    tap(visit.page, "Resize", "Marks", "Scatter them all fairly")
    assert "too little room" in text(visit.page)
    assert not any(hex.mark for hex in visit.map_file.hexes)


def test_a_vogen_name_brings_its_rule(tmp_path):
    visit = Visit(tmp_path, "Draw", "Territories", rules="Vogen")
    visit.touch((10, 10))
    visit.name("palace of peace")
    assert visit.map_file.territories[0].mark == "palace"


def test_a_tap_on_a_large_map_sends_only_the_patch_that_it_changed(tmp_path):
    visit = Visit(tmp_path, "Draw", "Hexes")
    fill(visit.page, "Columns", 60)
    tap(visit.page, "Resize", "Terrain")

    def pictures():
        return [unquote(layer.url) for layer in visit.editor.map_view.layers]

    before = pictures()
    visit.touch("BH3")
    [changed] = set(pictures()) - set(before)
    assert changed.count("url(#forest)") == 1
    assert changed.count("Z") < len(visit.map_file.hexes) / 3
    tap(visit.page, "Undo")
    assert pictures() == before
    tap(visit.page, "Undo")
    assert ">BH3<" in "".join(before)
    assert ">BH3<" not in "".join(pictures())


def test_giving_land_to_the_first_player_leaves_the_others_on_offer(tmp_path):
    visit = Visit(tmp_path, "Draw", "Hexes", "Owners")
    visit.touch("C3")
    tap(visit.page, "4 Gold")
    visit.touch("K9")
    assert [hex.owner for hex in visit.map_file.hexes if hex.owner] == [1, 4]


def test_close_keeps_a_new_map_that_was_edited_only_in_another_window(tmp_path):
    first = Visit(tmp_path, "Draw", "Territories", rules="Advanced")
    second = Visit(tmp_path)
    second.touch((10, 10))
    tap(first.page, "Close")
    assert len(second.map_file.territories) == 1


def test_close_keeps_a_new_map_whose_file_can_no_longer_be_read(tmp_path):
    visit = Visit(tmp_path, "Draw", "Hexes")
    path = visit.editor.editor_state.draft.path
    path.write_text("{")
    tap(visit.page, "Close")
    assert (visit.editor, path.read_text()) == (None, "{")


def test_a_map_can_be_used_after_another_window_closed_it_unedited(tmp_path):
    first = Visit(tmp_path, "Generate", "Edit this map")
    second = Visit(tmp_path)
    places = list(second.editor.editor_state.board)
    tap(first.page, "Close")
    tap(second.page, "Use this map")
    assert list(second.create().board) == places


@pytest.mark.parametrize("source", ["Sample", "Generate"])
def test_edits_to_the_map_in_the_preview_are_still_there_after_close(tmp_path, source):
    visit = Visit(tmp_path, source, "Edit this map", "File")
    visit.name("Fenmarch")
    tap(visit.page, "Close")
    assert visit.create().board.name == "Fenmarch"


def test_closing_a_drawing_saves_it_without_choosing_it(tmp_path):
    visit = Visit(tmp_path, "Draw", "Hexes", "File")
    visit.name("Fenmarch")
    tap(visit.page, "Close")
    assert list(visit.campaign_folder.map_titles().values()) == ["Fenmarch"]
    assert visit.create().board.name != "Fenmarch"


@pytest.mark.parametrize("going_on", ["the map", "Links", "Use this map"])
def test_a_refused_name_stays_in_its_box_until_it_is_put_right(tmp_path, going_on):
    visit = Visit(tmp_path, "Draw", "Territories", rules="Advanced")
    for x in 10, 20:
        visit.touch((x, 10))
        visit.name("Harrow")
    visit.touch((30, 10)) if going_on == "the map" else tap(visit.page, going_on)
    assert "There is already a territory called Harrow. Type another name" in text(visit.page)
    assert [box.value for box in shown(visit.page) if isinstance(box, w.Combobox)] == ["Harrow"]
    visit.name("Harrow Vale")
    visit.touch((30, 10))
    assert [each.name for each in visit.map_file.territories][:2] == ["Harrow", "Harrow Vale"]
    assert len(visit.map_file.territories) == 3


def test_emptying_a_refused_name_leaves_the_territory_as_it_was(tmp_path):
    visit = Visit(tmp_path, "Draw", "Territories", rules="Advanced")
    visit.touch((10, 10))
    visit.name("x" * 61)
    visit.name("")
    visit.touch((20, 10))
    assert [each.name for each in visit.map_file.territories] == ["Territory 1", "Territory 2"]


def test_links_are_shown_while_drawing_and_a_corner_is_shown_where_it_will_snap(tmp_path):
    visit = Visit(tmp_path, "Draw", "Territories", rules="Vogen")
    visit.editor._choice.value = "Draw"
    visit.touch((2, 2), (8, 2), (8, 8), (2, 8), (2, 2), (8.2, 2.1))
    assert visit.editor.tool.shown_trail()[0] == pytest.approx((8, 2), abs=0.01)
    visit.touch((14, 2), (14, 8), (8.1, 7.9), (8, 2))
    assert 'stroke="#8cc4ff"' in unquote(visit.editor.map_view._marks.url).replace("'", '"')
    assert links(visit.map_file)["Territory 1"] == ["Territory 2"]
