"""Run the notebooks and keep their outputs, for `make test` to compare: `python notebooks/refresh.py`."""

import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

_STYLESHEET = re.compile(r"\A<style>.*?\.wa .*?</style>", re.DOTALL)


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    resources = {"metadata": {"path": str(path.parent)}}
    NotebookClient(notebook, record_timing=False, store_widget_state=False, resources=resources).execute()
    notebook.metadata.pop("language_info", None)
    for cell in notebook.cells:
        if "nbval-ignore-output" in cell.metadata.get("tags", ()):
            cell.outputs = []
    outputs = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())]
    # One copy of the stylesheet serves the whole page.
    for output in [each for each in outputs if _STYLESHEET.match(each.get("text/html", ""))][1:]:
        output["text/html"] = _STYLESHEET.sub("", output["text/html"])
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for each in sorted(Path(__file__).parent.glob("*.ipynb")):
        refresh(each)
