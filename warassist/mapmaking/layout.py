"""Finding a place on the page for territories that have only their links."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from warassist.board.entries import Territory
from warassist.board.map_file import MapFile
from warassist.mapmaking.redrawing import REACH, redrawn

_ROUNDS = 200
_SPACING = 1.3 * REACH

_Matrix = NDArray[np.float64]


def laid_out(map_file: MapFile, territories: Sequence[Territory]) -> MapFile:
    """Return the map with these territories, placed so that linked ones touch as nearly as possible."""
    points = _spread(_steps(territories)) * _SPACING
    sites = [(x, y) for x, y in (points - points.min(axis=0) + REACH).round(1).tolist()]
    # Any outline will do, since each is redrawn round its site.
    stubs = [{"site": (x, y), "outline": [(x, y), (x + 1, y), (x, y + 1)]} for x, y in sites]
    return redrawn(map_file.but(territories=[dict(each) | stub for each, stub in zip(territories, stubs, strict=True)]))


def _steps(territories: Sequence[Territory]) -> _Matrix:
    """Return the fewest borders between each two territories. Unconnected ones get a distance that sets them apart."""
    positions = {each.name: at for at, each in enumerate(territories)}
    steps = np.full((len(territories),) * 2, np.inf)
    for at, territory in enumerate(territories):
        linked = [positions[name] for name in territory.borders if name in positions]
        steps[at, linked] = steps[linked, at] = 1
    np.fill_diagonal(steps, 0)
    for via in range(len(steps)):
        np.minimum(steps, steps[:, via, None] + steps[via], out=steps)
    joined = np.isfinite(steps)
    return np.where(joined, steps, max(steps[joined].max() / 2, 1) + 2)


def _spread(steps: _Matrix) -> _Matrix:
    """Return points with about these distances: classical scaling first, then stress majorisation."""
    count = len(steps)
    points = np.random.default_rng(0).normal(scale=0.05, size=(count, 2))
    if count < 2:
        return points
    centring = np.eye(count) - 1 / count
    sizes, axes = np.linalg.eigh(-centring @ steps**2 @ centring / 2)
    points += axes[:, [-1, -2]] * np.sqrt(np.abs(sizes[[-1, -2]]))
    weights = np.divide(1, steps**2, out=np.zeros_like(steps), where=steps > 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    for _ in range(_ROUNDS):
        x, y = points.T
        pull = weights * steps / np.maximum(np.hypot(x[:, None] - x, y[:, None] - y), 1e-9)
        points = inverse @ (pull.sum(axis=1)[:, None] * points - pull @ points)
    return points
