import ipywidgets
import pytest
from hypothesis import settings

# The same examples on every run, and no deadline for a busy machine to miss.
settings.register_profile("warassist", derandomize=True, deadline=None, database=None)
settings.load_profile("warassist")


@pytest.fixture(autouse=True)
def fresh_widgets():
    """Leave no widget behind."""
    yield
    ipywidgets.Widget.close_all()
