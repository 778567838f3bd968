"""What the double-click launchers run: install warassist if need be, then open the start page.

It runs before anything is installed, on whatever Python the laptop has, so it keeps to the standard library.
"""

import os
import subprocess
import sys
from pathlib import Path

from installation import Installation, InstallFailed

PROJECT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = 3, 11


def wants_phones() -> bool:
    try:
        answer = input("Let players' phones on this network join? Type y for yes, then press Enter: ")
    except EOFError:
        return False
    return answer.strip().lower().startswith("y")


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("warassist needs Python 3.11 or later. Get it from python.org, then try again.")
    installation = Installation(PROJECT, Path(os.environ.get("WARASSIST_INSTALL") or Path.home() / ".warassist-app"))
    try:
        installation.prepare()
    except (InstallFailed, OSError) as error:
        sys.exit(f"\n{error}")
    campaigns = Path(os.environ.get("WARASSIST_CAMPAIGNS") or Path.home() / "warassist campaigns")
    campaigns.mkdir(exist_ok=True)
    print(f"Campaigns are kept in {campaigns}. Leave this window open while you play.", flush=True)
    flags = ["--share"] * wants_phones() + sys.argv[1:]
    try:
        return subprocess.call([installation.python, "-m", "warassist", "serve", *flags], cwd=campaigns)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
