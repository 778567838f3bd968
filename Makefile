PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
DEV := .venv/installed-dev

.PHONY: demo test lint soak bench docs

demo: $(INSTALLED)
	$(BIN)/warassist demo $(ARGS)

test: $(DEV)
	$(BIN)/pytest -q -n 2 --dist loadscope

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: $(INSTALLED)
	$(BIN)/warassist simulate --rules culdor --runs 50
	$(BIN)/warassist simulate --rules advanced --runs 50

bench: $(DEV)
	$(BIN)/python benchmarks/odds.py

docs: $(INSTALLED)
	$(BIN)/python -m warassist.reports.rulebooks docs/rules

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(DEV): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(INSTALLED)
