import doctest
import inspect
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import warassist
import warassist.widgets

ROOT = Path(__file__).parents[2]
CLASSES = [each for name in warassist.__all__ if inspect.isclass(each := getattr(warassist, name))]


def test_no_public_name_is_also_a_module_which_would_take_its_place_once_imported():
    assert {module.name for module in pkgutil.iter_modules(warassist.__path__)}.isdisjoint(warassist.__all__)


def test_importing_the_package_loads_nothing_heavy():
    check = "import sys, warassist; print({'polars', 'pydantic', 'numpy', 'jinja2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


def test_everything_that_tab_completes_is_in_the_manual():
    manual = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("python.md", "forecast.md"))
    members = {name for each in CLASSES for name in vars(each) if not name.startswith("_")}
    assert [name for name in (*warassist.__all__, *members) if not any(f"{c}{name}" in manual for c in "`.")] == []


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/under-way.md"])
def test_the_examples_give_what_they_show(page, monkeypatch):
    monkeypatch.chdir(ROOT / "notebooks")
    example = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(example, {}, page, None, 0))
    assert result.attempted
    assert not result.failed
