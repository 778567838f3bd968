from tests.board.builders import a_hex_map, a_square
from warassist.board.map_file import MapFile
from warassist.mapmaking.draft import Draft, save_map
from warassist.mapmaking.territory_edits import drawn
from warassist.mapmaking.undo_history import history_path


def renamed_twice(folder, map_file):
    draft = Draft.of(map_file.but(name="First"), folder)
    for name in ("Second", "Third"):
        draft.change(draft.map_file.but(name=name))
    return draft.path


def test_undo_and_redo_outlast_a_reload(tmp_path):
    path, names = renamed_twice(tmp_path, a_hex_map()), []
    for step in (Draft.undo, Draft.undo, Draft.undo, Draft.redo, Draft.redo, Draft.redo):
        step(Draft(path))
        names.append(Draft(path).map_file.name)
    assert names == ["Second", "First", "First", "Second", "Third", "Third"]


def test_a_reload_neither_enlarges_a_first_small_territory_nor_forgets_it(tmp_path):
    draft = Draft.of(MapFile(name="Town"), tmp_path)
    draft.change(drawn(draft.map_file, a_square(0, 0, 50), on_top=False))
    again = Draft(draft.path)
    assert again.map_file == draft.map_file
    again.undo()
    assert not again.map_file.territories


def test_a_history_is_dropped_if_it_is_damaged_or_the_map_was_changed_elsewhere(tmp_path):
    path = renamed_twice(tmp_path, a_hex_map())
    history_path(path).write_bytes(history_path(path).read_bytes()[:-9])
    assert not Draft(path).can_undo
    save_map(a_hex_map(2, 2), path := renamed_twice(tmp_path, a_hex_map()))
    assert not Draft(path).can_undo


def test_a_step_is_far_smaller_than_the_map(tmp_path):
    path = renamed_twice(tmp_path, a_hex_map(60, 60))
    assert history_path(path).stat().st_size < path.stat().st_size / 20
