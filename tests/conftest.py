from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import ipywidgets
import pytest
from hypothesis import settings

from tests.clocks import MONDAY, set_clock
from tests.discord.stand_in import StandIn

# The same examples on every run, and no deadline for a busy machine to miss.
settings.register_profile("warassist", derandomize=True, deadline=None, database=None)
settings.load_profile("warassist")


@pytest.fixture(autouse=True)
def fresh_widgets():
    """Leave no widget behind."""
    yield
    ipywidgets.Widget.close_all()


@pytest.fixture
def at(monkeypatch):
    """A function that sets the clock, which starts on the Monday before `FRIDAY`."""
    set_clock(monkeypatch, MONDAY)
    return partial(set_clock, monkeypatch)


@pytest.fixture
def discord():
    with closing(StandIn()) as stand_in:
        yield stand_in


@pytest.fixture
def short_tmp_path():
    """A folder to stand for a server's temp folder. `tmp_path` is too long for a socket's path."""
    with TemporaryDirectory() as folder:
        yield Path(folder)
