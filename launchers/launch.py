"""What the double-click launchers run: install warassist beside this folder if need be, then open the start page.

It runs before anything is installed, on whatever Python the laptop has, so it keeps to the standard library.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = 3, 11


def install() -> None:
    """Again whenever the project's dependencies have changed."""
    stamp = ENVIRONMENT / "installed"
    if stamp.exists() and stamp.stat().st_mtime >= (PROJECT / "pyproject.toml").stat().st_mtime:
        return
    print("Setting up. This takes a few minutes and needs the internet, but only this once.", flush=True)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    if subprocess.call([str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", str(PROJECT)]):
        sys.exit("warassist could not be installed. Check the internet connection, and try again.")
    stamp.touch()


def wants_phones() -> bool:
    try:
        answer = input("Let players' phones on this network join? Type y for yes, then press Enter: ")
    except EOFError:
        return False
    return answer.strip().lower().startswith("y")


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("warassist needs Python 3.11 or later. Get it from python.org, then try again.")
    install()
    campaigns = Path(os.environ.get("WARASSIST_CAMPAIGNS") or Path.home() / "warassist campaigns")
    campaigns.mkdir(exist_ok=True)
    print(f"Campaigns are kept in {campaigns}. Leave this window open while you play.", flush=True)
    flags = ["--share"] * wants_phones() + sys.argv[1:]
    try:
        return subprocess.call([str(PYTHON), "-m", "warassist", "serve", *flags], cwd=campaigns)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
