"""The page that loads Voila's front end, and the files that it may ask for."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader
from voila.app import Voila
from voila.utils import get_page_config

from warassist.server.settings import ROOT_WIDGET

_EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8", "jupyter-leaflet"]
_UNUSED_PLUGINS = [
    "@jupyterlab/codemirror-extension",
    "@jupyterlab/markedparser-extension",
    "@jupyterlab/mathjax-extension",
    "@jupyterlab/mathjax2-extension",
]


@dataclass(frozen=True)
class Frontend:
    """The page's HTML, and the files that it may ask for."""

    page: str
    assets: dict[str, Path]
    """By their address under assets/."""


def frontend(voila: Voila) -> Frontend:
    """Render the page and list its scripts, from the installed Voila and widget extensions."""
    config: dict[str, Any] = get_page_config("/", {}, voila.log, voila.voila_configuration)
    extensions = [each for each in config["federated_extensions"] if each["name"] in _EXTENSIONS]
    version = hashlib.sha256(repr([config["appVersion"], extensions]).encode()).hexdigest()[:10]
    folders = [
        *(("voila", Path(folder)) for folder in voila.static_paths),
        *((name, Path(folder, name)) for folder in voila.labextensions_path for name in _EXTENSIONS),
    ]
    assets = {
        f"{version}/{name}/{path.relative_to(folder).as_posix()}": path
        for name, folder in reversed(folders)
        for path in folder.rglob("*.*")
        if path.is_file()
    }
    config |= {
        "kernelId": "page",
        "federated_extensions": extensions,
        "disabledExtensions": _UNUSED_PLUGINS,
        # Relative, so that a proxy may serve it all under a path.
        "fullStaticUrl": f"assets/{version}/voila",
        "fullLabextensionsUrl": f"assets/{version}",
        "fullMathjaxUrl": None,
        "mathjaxConfig": None,
    }
    template = Environment(loader=PackageLoader(__package__, "page"), autoescape=True).get_template("index.html")
    return Frontend(template.render(config=config, root=ROOT_WIDGET), assets)
