import math

import shapely
from hypothesis import example, given
from hypothesis import strategies as st

from warassist.mapmaking.outlines import voronoi_cells

TIDY_TAPS = st.tuples(st.sampled_from([198.4, 348.8, 499.2, 649.6]), st.sampled_from([199.5, 333.2, 466.9]))


@given(st.lists(TIDY_TAPS, min_size=1, unique=True))
@example([(499.2, 333.2), (348.8, 333.2), (348.8, 199.5), (649.6, 199.5)])
def test_sites_in_rows_share_out_the_ground_with_no_overlap(sites):
    cells = [cell & shapely.box(0, 0, 1000, 600) for cell in voronoi_cells(sites)]
    assert math.isclose(sum(cell.area for cell in cells), 1000 * 600)
