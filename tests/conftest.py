import ipywidgets
import pytest
from hypothesis import settings

from warassist.widgets.parts import basics

# The same examples on every run, and no deadline for a busy machine to miss.
settings.register_profile("warassist", derandomize=True, deadline=None, database=None)
settings.load_profile("warassist")


@pytest.fixture(autouse=True)
def fresh_widgets(monkeypatch):
    """Tests tap faster than any finger, and leave no widget behind."""
    monkeypatch.setattr(basics, "DOUBLE_TAP_SECONDS", 0)
    yield
    ipywidgets.Widget.close_all()
