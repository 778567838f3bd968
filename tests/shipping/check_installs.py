"""What a GM installs works away from the checkout. `make ship` runs this, since it builds and downloads."""

import os
import signal
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.browser.conftest import browser, visit  # noqa: F401
from tests.browser.pages import map_is_fitted
from warassist.rules import NAMES

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=unaided(), **options).stdout


def unaided(**more):
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | more


@contextmanager
def serving(*command, cwd, **environment):
    """Yields the GM's link."""
    process = subprocess.Popen(
        [*command, "--port", "0", "--no-browser"],
        cwd=cwd,
        env=unaided(WARASSIST_KEYS=str(cwd / "keys"), **environment),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    try:
        yield next(line.split("GM: ")[1].strip() for line in process.stdout if "GM: " in line)
    finally:
        os.killpg(process.pid, signal.SIGTERM) if os.name == "posix" else process.terminate()
        process.communicate(timeout=60)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """Only what is committed, with an environment of its own that the tests take turns to install into."""
    clone = tmp_path_factory.mktemp("shipping") / "a GM's copy"
    run("git", "clone", "--quiet", ROOT, clone)
    venv.create(clone / ".venv", with_pip=True)
    return clone


def install(clone, source):
    pip = clone / ".venv" / SCRIPTS / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"
    run(*pip, "uninstall", "--yes", "warassist")
    run(*pip, "install", "--no-compile", source)
    return clone / ".venv" / SCRIPTS / "warassist"


def test_the_wheel_serves_the_demo_and_holds_every_rule_set_and_notebook(clone, visit, tmp_path):  # noqa: F811
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", clone / "dist", clone)
    warassist = install(clone, next((clone / "dist").glob("*.whl")))
    with serving(warassist, "demo", cwd=tmp_path) as link:
        map_is_fitted(visit(link))
    for rules in NAMES:
        run(warassist, "new", rules, "--rules", rules, "--players", "A,B,C,D", cwd=tmp_path)
    assert "ladder/" in run(warassist, "rules", "arial bombardment", "--json", cwd=tmp_path)
    run(warassist, "export", "vogen", "map.png", cwd=tmp_path)
    run(warassist, "notebooks", "copies", cwd=tmp_path)
    assert {each.name for each in (tmp_path / "copies").glob("*.ipynb")} == {
        each.name for each in (ROOT / "notebooks").glob("*.ipynb")
    }


def test_an_install_from_a_git_url_serves_the_demo(clone, visit, tmp_path):  # noqa: F811
    with serving(install(clone, f"git+{ROOT.as_uri()}"), "demo", cwd=tmp_path) as link:
        map_is_fitted(visit(link))


@pytest.mark.skipif(os.name != "posix", reason="it is a shell script")
def test_the_launcher_installs_and_opens_the_start_page(clone, visit, tmp_path):  # noqa: F811
    launcher = clone / "launchers" / "warassist for Mac.command"
    with serving(launcher, cwd=tmp_path, WARASSIST_CAMPAIGNS=str(tmp_path / "campaigns")) as link:
        visit(link).get_by_role("button", name="Start Culdor").wait_for()
    assert (tmp_path / "campaigns").is_dir()
