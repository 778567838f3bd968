"""The real server, in a process of its own."""

import os
import subprocess
import sys
from dataclasses import dataclass
from urllib.parse import urlsplit


@dataclass
class Server:
    process: subprocess.Popen
    gm: str
    public: str

    @property
    def port(self):
        return urlsplit(self.gm).port

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)


def start(folder, *words, port=0):
    command = [sys.executable, "-m", "warassist", *words, "--port", str(port), "--no-browser"]
    variables = {**os.environ, "WARASSIST_KEYS": str(folder / "keys")}
    process = subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.PIPE, text=True)
    links = (line.split()[1] for line in process.stdout if line.startswith(("GM: ", "Public: ")))
    return Server(process, next(links), next(links))
