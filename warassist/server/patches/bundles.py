"""Joining the hundred small scripts that Voila and the widgets would fetch, in five waves, into three.

Each is a webpack chunk, which only registers its modules. Webpack fetches no chunk that is registered already. It
still fetches any that is missing here, so a stale list costs time and breaks nothing.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

MANAGER, VOILA_MANAGER, LEAFLET = (
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "jupyter-leaflet",
)

_CHUNKS = {
    "voila": {
        "voila": """
            73 143 431 457 630 1187 1601 1621 1670 2930 3144 3249 3307 3311 3459 3649 3916 3989 3992 4041 4135 4173
            4222 4653 4729 4972 5044 5312 5688 5764 5767 6008 6049 6382 6468 6573 7155 7483 7556 7598 7770 7883 8017
            8135 8487 8766 8773 8862 8925 9081 9151 9212 9582 9684 9890 9981
        """
    },
    "widgets": {MANAGER: "7 32 84 121 160 170 452 704 718 967", VOILA_MANAGER: "496 883", LEAFLET: "869"},
    "map": {LEAFLET: "10 82 94 142 176 180 189 256 268 269 363 380 389 464 512 630 672 844 862 939 958"},
}
"""By bundle and then by package, the ids of the chunks that a page is seen to ask for."""


def bundles(scripts: Mapping[str, Iterable[Path]]) -> dict[str, list[Path]]:
    """Return the files in each bundle, given every file of each package. A chunk's file name starts with its id."""
    return {
        bundle: [
            path
            for package, ids in chunks.items()
            for path in scripts[package]
            if path.suffix == ".js" and path.name.partition(".")[0] in ids.split()
        ]
        for bundle, chunks in _CHUNKS.items()
    }


def joined(paths: Iterable[Path]) -> bytes:
    """Return some scripts as one. Each goes in a function, so that its `use strict` holds for it alone."""
    return b"".join(b"(()=>{%s\n})();" % path.read_bytes() for path in paths)
