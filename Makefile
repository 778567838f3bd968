PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
DEV := .venv/installed-dev
RULES ?= culdor advanced endurance vogen ladder
RUNS ?= 50
BENCHMARKS ?= odds season forecast pages

.PHONY: demo test lint bots soak ship bench docs

demo: $(INSTALLED)
	$(BIN)/warassist demo $(ARGS)

test: $(DEV)
	$(BIN)/pytest -q -n 2 --dist loadscope

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bots: $(INSTALLED)
	for rules in $(RULES); do $(BIN)/warassist simulate --rules $$rules --runs $(RUNS) || exit 1; done

soak: bots $(DEV)
	SOAK=4 $(BIN)/pytest -q -n 2 tests/campaign/test_season.py tests/campaign/test_anything_goes.py

ship: $(DEV)
	$(BIN)/pytest -q tests/shipping/check_installs.py

bench: $(DEV)
	missed=0; for each in $(BENCHMARKS); do $(BIN)/python benchmarks/$$each.py || missed=1; done; exit $$missed

docs: $(DEV)
	$(BIN)/python -m warassist.reports.rulebooks docs/rules
	$(BIN)/python notebooks/refresh.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(DEV): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(INSTALLED)
