"""Run the notebooks and keep their outputs, for `make test` to compare: `python notebooks/refresh.py`."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient


def refresh(path: Path) -> None:
    """Run a notebook, and save it with text in place of warassist's pictures, which each carry the stylesheet."""
    notebook = nbformat.read(path, as_version=4)
    resources = {"metadata": {"path": str(path.parent)}}
    NotebookClient(notebook, record_timing=False, store_widget_state=False, resources=resources).execute()
    notebook.metadata.pop("language_info", None)
    for cell in notebook.cells:
        if "nbval-ignore-output" in cell.metadata.get("tags", ()):
            cell.outputs = []
        for output in cell.get("outputs", ()):
            if 'class="wa ' in output.get("data", {}).get("text/html", ""):
                del output.data["text/html"]
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for each in sorted(Path(__file__).parent.glob("*.ipynb")):
        refresh(each)
