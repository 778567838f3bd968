"""What a GM installs works away from the checkout. `make ship` runs this, since it builds and downloads."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.browser.conftest import browser, visit  # noqa: F401
from tests.browser.pages import map_is_fitted
from warassist.rules import NAMES

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
UV = sys.executable, "-m", "uv"
# font-roboto has no wheel, but it is only font files, so nothing in it is compiled.
NO_COMPILER = "--only-binary", ":all:", "--no-binary", "font-roboto"
EXPORTS = "round.md", "map.svg", "map.png", "replay.html", "table.csv", "table.xlsx"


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
    """Only what is committed."""
    clone = tmp_path_factory.mktemp("shipping") / "Zoë's copy"
    run("git", "clone", "--quiet", ROOT, clone)
    return clone


@pytest.fixture(scope="module")
def oldest(clone):
    """An environment with the lowest allowed version of each dependency, which tests take turns to install into."""
    run(*UV, "venv", "--python", sys.executable, environment := clone.with_name("oldest"))
    lowest = "--resolution", "lowest-direct", "--requirements", clone / "pyproject.toml"
    run(*UV, "pip", "install", "--python", environment, *NO_COMPILER, *lowest)
    return environment


def install(environment, source):
    pip = sys.executable, "-m", "pip", "--python", environment, "--quiet", "--disable-pip-version-check"
    run(*pip, "uninstall", "--yes", "warassist")
    run(*pip, "install", "--no-compile", "--no-deps", source)
    return environment / SCRIPTS / "warassist"


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("laptop", ["x86_64-pc-windows-msvc", "x86_64-apple-darwin", "aarch64-apple-darwin"])
def test_every_laptop_can_install_it_without_a_compiler(clone, laptop, python):
    target = "--python-platform", laptop, "--python-version", python
    assert "\nvoila==" in run(*UV, "pip", "compile", clone / "pyproject.toml", *target, *NO_COMPILER)


def test_on_the_oldest_dependencies_the_wheel_serves_exports_and_is_whole(clone, oldest, visit, tmp_path):  # noqa: F811
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", clone / "dist", clone)
    warassist = install(oldest, next((clone / "dist").glob("*.whl")))
    with serving(warassist, "demo", cwd=tmp_path) as link:
        map_is_fitted(visit(link))
    for rules in NAMES:
        run(warassist, "new", rules, "--rules", rules, "--players", "A,B,C,D", cwd=tmp_path)
    assert "ladder/" in run(warassist, "rules", "arial bombardment", "--json", cwd=tmp_path)
    for name in EXPORTS:
        run(warassist, "export", "culdor-demo.warassist", name, cwd=tmp_path)
        assert (tmp_path / name).stat().st_size
    run(warassist, "notebooks", "copies", cwd=tmp_path)
    assert {each.name for each in (tmp_path / "copies").glob("*.ipynb")} == {
        each.name for each in (ROOT / "notebooks").glob("*.ipynb")
    }


def test_an_install_from_a_git_url_serves_the_demo(oldest, visit, tmp_path):  # noqa: F811
    with serving(install(oldest, f"git+{ROOT.as_uri()}"), "demo", cwd=tmp_path) as link:
        map_is_fitted(visit(link))


@pytest.mark.skipif(os.name != "posix", reason="it is a shell script")
def test_the_launcher_opens_the_start_page_and_again_offline_once_moved(visit, tmp_path):  # noqa: F811
    run("git", "clone", "--quiet", ROOT, folder := tmp_path / "Zoë's download")
    homes = {"WARASSIST_CAMPAIGNS": str(tmp_path / "campaigns"), "WARASSIST_INSTALL": str(tmp_path / "Zoë")}
    for pip_setting in {"PIP_COMPILE": "false"}, {"PIP_NO_INDEX": "true"}:
        launcher = folder / "launchers" / "warassist for Mac.command"
        with serving(launcher, cwd=tmp_path, **homes, **pip_setting) as link:
            page = visit(link)
            page.get_by_role("button", name="Start Culdor").wait_for()
            page.close()
        folder = folder.rename(f"{folder}, moved")
    assert (tmp_path / "campaigns").is_dir()
