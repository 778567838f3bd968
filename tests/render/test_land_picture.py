from tests.board.builders import a_map_of_squares, a_traced_map
from warassist.mapmaking.edits import changed
from warassist.mapmaking.territory_edits import placed
from warassist.render.land_picture import land_picture, names_picture

LANE, WALL = "stroke-dasharray", 'stroke-width=".34"'


def test_the_underlay_is_drawn_from_the_map_itself_and_from_no_address():
    board = placed(a_traced_map(), (100, 100)).board()
    assert f'href="{board.underlay.url}"' in land_picture(board)
    assert board.underlay.url.startswith("data:")


def test_a_link_with_no_border_is_a_lane_and_a_border_with_no_link_is_a_wall():
    def drawn(**borders):
        picture = names_picture(a_map_of_squares(**borders).board())
        return LANE in picture, WALL in picture

    assert drawn(West=["Middle"], Middle=["East"], East=[]) == (False, False)
    assert drawn(West=["Middle", "East"], Middle=["East"], East=[]) == (True, False)
    assert drawn(West=["Middle"], Middle=[], East=[]) == (False, True)


def test_a_name_stays_text():
    picture = names_picture(changed(a_map_of_squares(West=[]), {0: {"name": "<script>"}}).board())
    assert "&lt;script&gt;" in picture
