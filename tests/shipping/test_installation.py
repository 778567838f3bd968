"""When the launchers install, update and repair, with a stand-in for venv and pip."""

import shutil
import sys

import pytest

from launchers import installation
from launchers.installation import Installation, InstallFailed, explain

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for Python is a shell script.")

OFFLINE = """WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError': /simple/hatchling/
ERROR: No matching distribution found for hatchling"""


class Laptop:
    def __init__(self, folder):
        self.project, self.home, self.is_online, self._steps = folder / "download", folder / "home", True, []
        self.python, self.library = self.home / "environment/bin/python", self.home / "environment/library.py"
        (self.project / "warassist").mkdir(parents=True)
        (self.project / "pyproject.toml").touch()

    def run(self, python, flag, module, *arguments):
        self._steps.append(module)
        if module == "venv":
            shutil.rmtree(self.home, ignore_errors=True)
            self.python.parent.mkdir(parents=True)
            self.python.write_text("#!/bin/sh\n")
            self.python.chmod(0o755)
        elif self.is_online:
            self.library.touch()
        else:
            raise InstallFailed(explain(OFFLINE))

    def launch(self):
        """Return the modules that were run to get ready."""
        self._steps = []
        Installation(self.project, self.home).prepare()
        return self._steps


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    laptop = Laptop(tmp_path)
    monkeypatch.setattr(installation, "_run", laptop.run)
    assert laptop.launch() == ["venv", "pip"]
    return laptop


def test_a_moved_folder_needs_no_install(laptop):
    laptop.project = laptop.project.rename(laptop.project.with_name("moved"))
    (laptop.project / "warassist" / ".DS_Store").touch()
    assert laptop.launch() == []


def test_a_new_version_is_installed_once_and_until_then_the_old_one_is_used(laptop, capsys):
    (laptop.project / "warassist" / "new.py").touch()
    laptop.is_online = False
    assert laptop.launch() == ["pip"]
    assert "installed before is used" in capsys.readouterr().out
    laptop.is_online = True
    assert (laptop.launch(), laptop.launch()) == (["pip"], [])


@pytest.mark.parametrize(
    "harm", [lambda laptop: laptop.library.unlink(), lambda laptop: laptop.python.write_text("#!/bin/sh\nexit 1")]
)
def test_a_broken_install_is_made_afresh_even_if_the_first_try_fails(laptop, harm):
    harm(laptop)
    laptop.is_online = False
    with pytest.raises(InstallFailed, match="Check the internet"):
        laptop.launch()
    laptop.is_online = True
    assert (laptop.launch(), laptop.launch()) == (["venv", "pip"], [])


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("  ERROR: Failed building wheel for turbohtml", "no ready-made version"),
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: No matching distribution found for polars", "polars\nA package has no version"),
        ("ERROR: Something new\nA hint", "Something new"),
    ],
)
def test_a_failure_names_its_cause_and_does_not_blame_the_internet(output, cause):
    assert cause in explain(output)
    assert "internet" not in explain(output)


def test_a_step_shows_its_progress_and_its_error(capsys):
    with pytest.raises(InstallFailed, match="ERROR: Broken"):
        installation._run(sys.executable, "-c", "print('Collecting'); raise SystemExit('ERROR: Broken')")
    assert "Collecting" in capsys.readouterr().out
