"""The campaigns that are timed, and our server and the stock one, each on loopback."""

import json
import math
import os
import random
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil

from warassist.board import Board, read_map_text, sample_map
from warassist.campaign import OpenCampaign, create_journal
from warassist.render.land_picture import frame
from warassist.render.map_style import TERRAIN
from warassist.rules import rule_set
from warassist.server.keys import Holder, Keyring, fingerprint
from warassist.simulation.bots import take_a_step
from warassist.store import Journal

PLAYERS = "Red", "Blue", "Green", "Gold"


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process

    def settle(self) -> None:
        """Wait until it and its kernels have nothing left to do, so that one run does not slow the next."""
        quiet, before = 0, self.cpu_seconds()
        while quiet < 2:
            time.sleep(0.15)
            quiet, before = (quiet + 1 if (now := self.cpu_seconds()) - before < 0.035 else 0), now

    def cpu_seconds(self) -> float:
        total = 0.0
        for process in (self.process, *self.process.children()):
            with suppress(psutil.Error):
                total += sum(process.cpu_times()[:2])
        return total


def a_board(hexes: int) -> Board:
    """The Culdor sample, or a wider map with as many stories and expansions to the hex."""
    if len(sample := sample_map("culdor")) == hexes:
        return sample
    rng, places = random.Random(1), list(sample.places.values())
    cells = [(number % 60 + 1, number // 60 + 1, rng.choice(places)) for number in range(hexes)]
    rows = [{"column": column, "row": row, "terrain": like.terrain, "mark": like.mark} for column, row, like in cells]
    return read_map_text(json.dumps({**json.loads(sample.text), "hexes": rows}))


def a_campaign(file: Path, hexes: int, steps: int) -> OpenCampaign:
    """Bots play at least that many steps, and stop where a tap would take a plain, empty hex."""
    campaign = OpenCampaign(
        create_journal(rule_set("culdor"), PLAYERS, title="Benchmark", board=a_board(hexes), seed=1)
    )
    rng = random.Random(1)
    while campaign.revision() < steps or not free_hex(campaign):
        take_a_step(campaign, rng)
    campaign.journal.save_as(file)
    return OpenCampaign(Journal.open(file))


def free_hex(campaign: OpenCampaign) -> str | None:
    view = campaign.view("gm")
    actions = [prompt.actions[0] for prompt in view.prompts if not prompt.optional and prompt.actions]
    choices = (each for action in actions[:1] if action.verb == "expand" for each in action.fields[0].choices or ())
    plain = (each.value for each in choices if not each.warning and not campaign.board[each.value].mark)
    return next((hex for hex in plain if hex not in view.scene.markings), None)


@contextmanager
def ours(file: Path) -> Iterator[Server]:
    """Its address is the GM's."""
    command = [sys.executable, "-m", "warassist", "serve", file.name, "--port", "0", "--no-browser"]
    with _running(command, file.parent, WARASSIST_KEYS=str(file.with_name("keys"))) as process:
        assert process.stdout
        yield Server(process.stdout.readline().split()[1], psutil.Process(process.pid))


def key_for(seat: str, file: Path, campaign: OpenCampaign) -> str | None:
    """Return the key in a seat's link to our server. The public needs none."""
    keyring = Keyring(file.with_name("keys"), file.parent.resolve())
    holder = Holder() if seat == "gm" else Holder(seat, file.name, fingerprint(campaign))
    return None if seat == "public" else keyring.key(holder)


def for_awaited_player(server: Server, file: Path, campaign: OpenCampaign) -> Server:
    """Return our server, at the link of the player whose move it is."""
    seat = next(prompt.seats[0] for prompt in campaign.view().prompts if not prompt.optional)
    return Server(f"{server.url.partition('#')[0]}#key={key_for(seat, file, campaign)}", server.process)


@contextmanager
def stock(campaign: OpenCampaign, folder: Path, *flags: str) -> Iterator[Server]:
    """The same hexes in the same colours, drawn at the same size."""
    board, scene = campaign.board, campaign.view().scene
    colours = {hex: scene.banners[each.owner].colour for hex, each in scene.markings.items() if each.owner}
    hexes = {
        place.id: ([[x, -y] for x, y in place.outline], colours.get(place.id, TERRAIN[place.terrain]))
        for place in board.places.values()
    }
    (left, top), (right, bottom) = frame(board)
    view = {
        "centre": [-(top + bottom) / 2, (left + right) / 2],
        "zoom": math.log2(min(770 / (right - left), 570 / (bottom - top))),
    }
    folder.mkdir()
    (folder / "hexes.json").write_text(json.dumps({"hexes": hexes, **view}), encoding="utf-8")
    cell = nbformat.v4.new_code_cell(Path(__file__).with_name("stock.py").read_text(encoding="utf-8"))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernel}), folder / "map.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "voila", "map.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
    with _running([*command, *flags], folder, quietly=True) as process:
        while process.poll() is None and not psutil.Process(process.pid).net_connections("tcp"):
            time.sleep(0.1)
        yield Server(f"http://127.0.0.1:{port}/", psutil.Process(process.pid))


@contextmanager
def _running(
    command: list[str], folder: Path, *, quietly: bool = False, **variables: str
) -> Iterator[subprocess.Popen[str]]:
    errors = subprocess.DEVNULL if quietly else None
    with subprocess.Popen(
        command, cwd=folder, env={**os.environ, **variables}, stdout=subprocess.PIPE, stderr=errors, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
