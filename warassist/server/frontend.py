"""The page that loads Voila's front end, and the files that it may ask for."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader
from voila.app import Voila
from voila.utils import get_page_config

from warassist.server.patches.bundles import LEAFLET, MANAGER, VOILA_MANAGER, bundles, joined
from warassist.server.settings import ROOT_WIDGET

_EXTENSIONS = MANAGER, VOILA_MANAGER, LEAFLET
_UNUSED_PLUGINS = [
    "@jupyterlab/codemirror-extension",
    "@jupyterlab/markedparser-extension",
    "@jupyterlab/mathjax-extension",
    "@jupyterlab/mathjax2-extension",
]


Asset = Callable[[], bytes]
"""Reads one file's content."""


@dataclass(frozen=True)
class Frontend:
    """The page's HTML, and the files that it may ask for."""

    page: str
    assets: dict[str, Asset]
    """By their address under assets/."""


def frontend(voila: Voila) -> Frontend:
    """Render the page and list its scripts, from the installed Voila and widget extensions."""
    config: dict[str, Any] = get_page_config("/", {}, voila.log, voila.voila_configuration)
    extensions = [each for each in config["federated_extensions"] if each["name"] in _EXTENSIONS]
    folders = [
        *(("voila", Path(folder)) for folder in voila.static_paths),
        *((name, Path(folder, name)) for folder in voila.labextensions_path for name in _EXTENSIONS),
    ]
    packages: dict[str, dict[str, Path]] = {name: {} for name, _ in folders}
    for name, folder in reversed(folders):
        packages[name] |= {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*") if path.is_file()}
    bundled = bundles({name: paths.values() for name, paths in packages.items()})
    contents = {name: sorted(path.name for path in paths) for name, paths in bundled.items()}
    version = hashlib.sha256(repr([config["appVersion"], extensions, contents]).encode()).hexdigest()[:10]
    assets: dict[str, Asset] = {f"{version}/{name}.js": partial(joined, paths) for name, paths in bundled.items()}
    for name, paths in packages.items():
        assets |= {f"{version}/{name}/{address}": path.read_bytes for address, path in paths.items()}
    config |= {
        "kernelId": "page",
        "federated_extensions": extensions,
        "disabledExtensions": _UNUSED_PLUGINS,
        # Relative, so that a proxy may serve it all under a path.
        "fullStaticUrl": f"assets/{version}/voila",
        "fullLabextensionsUrl": f"assets/{version}",
        # An empty script. With none, Voila would load its own MathJax and set a name such as $x$ as mathematics.
        "fullMathjaxUrl": "data:text/javascript,//",
        "mathjaxConfig": "none",
    }
    template = Environment(loader=PackageLoader(__package__, "page"), autoescape=True).get_template("index.html")
    return Frontend(template.render(config=config, root=ROOT_WIDGET), assets)
