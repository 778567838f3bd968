"""Installing warassist for the launchers, and installing it again when it has changed or is broken.

It goes into the home folder, so the downloaded folder can be moved, or synced by iCloud, without harm.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

_SOURCES = "warassist", "maps", "notebooks"
_ADVICE = {
    r"No space left|not enough space|Errno 28": "The disk is full. Make some room, and try again.",
    r"CERTIFICATE_VERIFY_FAILED": "The download site's certificate was refused. Check the clock, or try other Wi-Fi.",
    r"Long Path|WinError 206": "A path is too long for Windows. Set WARASSIST_INSTALL to a folder with a short path.",
    r"Permission denied|WinError (5|32)\b": "A file is protected or in use. Close any other warassist, and try again.",
    r"ensurepip is not": "This Python cannot make environments. On Debian or Ubuntu, install python3-venv.",
    r"Failed building wheel|metadata-generation-failed": (
        "A package has no ready-made version for this Python on this computer. Try an older Python, from 3.11 up."
    ),
    r"connection broken by|ConnectionError|timed out": "A download failed. Check the internet, and try again.",
    r"No matching distribution|ResolutionImpossible": "A package has no version for this Python on this computer.",
}


class InstallFailed(Exception):
    """Its message gives the cause, and what to do."""


class Installation:
    """A copy of `project` and its dependencies, in a virtual environment under `folder`."""

    def __init__(self, project: Path, folder: Path) -> None:
        self._project, self._environment = project, folder / "environment"
        self._record = self._environment / "installed.json"
        self.python = self._environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def prepare(self) -> None:
        """Install, update or repair, as needed. If an update fails, the earlier version is used."""
        wanted, installed = self._project_digest(), self._installed_digest()
        if installed == wanted:
            return
        print("Updating" if installed else "Setting up", "warassist. This takes a few minutes, and needs the internet.")
        try:
            if not installed:
                _run(sys.executable, "-m", "venv", "--clear", self._environment)
            _run(self.python, "-m", "pip", "install", "--prefer-binary", "--disable-pip-version-check", self._project)
        except InstallFailed as error:
            if not self._installed_digest():
                raise
            print(f"{error}\nThe version that was installed before is used for now.")
        else:
            files = [path.relative_to(self._environment).as_posix() for path in _files_in(self._environment)]
            self._record.write_text(json.dumps({"digest": wanted, "files": files}), encoding="utf-8")

    def _project_digest(self) -> str:
        """Return a digest of what would be installed. It does not depend on dates, or on where the folder is."""
        digest = hashlib.sha256((self._project / "pyproject.toml").read_bytes())
        for path in (path for name in _SOURCES for path in _files_in(self._project / name)):
            digest.update(os.fsencode(path.relative_to(self._project)) + path.read_bytes())
        return digest.hexdigest()

    def _installed_digest(self) -> "str | None":
        """Return the digest of what is installed, or None if a file is missing or its Python no longer starts."""
        try:
            record = json.loads(self._record.read_text(encoding="utf-8"))
            subprocess.run([self.python, "-c", "import pip"], check=True, capture_output=True)
        except (OSError, ValueError, subprocess.CalledProcessError):
            return None
        return record["digest"] if all((self._environment / name).exists() for name in record["files"]) else None


def explain(output: str) -> str:
    """Return why an install failed, from what it printed: its last error, and advice if the cause is a known one."""
    errors = re.findall(r"^error:.*", output, re.I | re.M) or output.strip().splitlines()
    advice = [advice for pattern, advice in _ADVICE.items() if re.search(pattern, output)]
    return "\n".join(["warassist could not be installed.", *errors[-1:], *advice[:1]])


def _run(*command: "str | Path") -> None:
    """Run a step of the install, showing its progress. Raises `InstallFailed`."""
    variables = {**os.environ, "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
    lines = []
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        for line in process.stdout:
            lines.append(line.decode(errors="replace").rstrip())
            print(lines[-1], flush=True)
    if process.returncode:
        raise InstallFailed(explain("\n".join(lines)))


def _files_in(folder: Path) -> "list[Path]":
    """Return the files under a folder, less those that Python and the Finder make as they go."""
    return sorted(path for path in folder.rglob("[!.]*") if path.suffix != ".pyc" and path.is_file())
