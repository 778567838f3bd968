"""The command that copies the sample notebooks out of the package."""

import json
import shutil
from argparse import Namespace
from pathlib import Path

from warassist.board.files import bundled
from warassist.cli.command import command, flag
from warassist.engine.words import counted, listed
from warassist.errors import BadInput
from warassist.store import atomic

_SUFFIXES = ".ipynb", ".warassist", ".json"


@command(flag("folder", type=Path, metavar="DIR"))
def notebooks(options: Namespace) -> None:
    folder: Path = options.folder
    samples = sorted(path for path in bundled("notebooks").iterdir() if path.suffix in _SUFFIXES)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        kept = [sample.name for sample in samples if (folder / sample.name).exists()]
        copied = [sample.name for sample in samples if sample.name not in kept]
        for name in copied:
            with atomic.writing(folder / name, overwrite=False) as draft:
                shutil.copyfile(bundled("notebooks") / name, draft)
    except OSError as error:
        cause = "it is a file, not a folder" if folder.is_file() else error.strerror
        raise BadInput(f"Cannot copy the notebooks into {folder}: {cause}.") from error
    if options.json:
        print(json.dumps({"folder": str(folder), "copied": copied, "kept": kept}))
        return
    print(f"Copied {counted(len(copied), 'file')} into {folder}.")
    if kept:
        print(f"Already there, and left alone: {listed(kept)}.")
    print(f'To open them:\n  pip install jupyterlab\n  jupyter lab "{folder}"')
