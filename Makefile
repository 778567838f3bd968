PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
DEV := .venv/installed-dev
AXE_VERSION := 4.14.1
AXE := build/axe/installed-$(AXE_VERSION)
RULES ?= culdor advanced endurance vogen ladder
RUNS ?= 50
TEMPLATES ?= $(basename $(notdir $(wildcard warassist/rules/club/templates/*.toml)))
TEMPLATE_RUNS ?= 6
SEED ?= 0
BENCHMARKS ?= odds season photos map_png forecast pages club
SLOW := tests/simulation tests/store/test_durability.py tests/campaign/test_anything_goes.py tests/campaign/test_season.py

.PHONY: demo test slow journeys lint bots soak restarts browsers ship bench docs

demo: $(INSTALLED)
	$(BIN)/warassist demo $(ARGS)

test: $(DEV)
	$(BIN)/pytest -q -n 2 --dist loadscope --ignore tests/browser $(SLOW:%=--ignore %)

slow: $(DEV)
	$(BIN)/pytest -q -n 2 --dist loadscope $(SLOW)

journeys: $(DEV) $(AXE)
	$(BIN)/pytest -q -n 2 --dist loadscope tests/browser

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bots: $(INSTALLED)
	for rules in $(RULES); do $(BIN)/warassist simulate --rules $$rules --runs $(RUNS) --seed $(SEED) || exit 1; done
	for rules in $(TEMPLATES); do $(BIN)/warassist simulate --rules $$rules --runs $(TEMPLATE_RUNS) --seed $(SEED) || exit 1; done

# The seed is fresh unless one is given. It is printed first, and again if anything fails.
soak: $(DEV)
	@seed=$(if $(filter file,$(origin SEED)),$$($(BIN)/python -c "import secrets; print(secrets.randbelow(10**9))"),$(SEED)); \
	again="Seed $$seed. To repeat this run: make soak SEED=$$seed"; echo "$$again"; \
	$(MAKE) bots SEED=$$seed TEMPLATE_RUNS=$(RUNS) && \
	SOAK=4 SOAK_SEED=$$seed $(BIN)/pytest -q -n 2 tests/campaign/test_season.py tests/campaign/test_anything_goes.py \
	|| { echo "$$again"; exit 1; }

restarts: $(DEV)
	$(BIN)/pytest -q -s tests/browser/check_restarts.py

browsers: $(DEV)
	$(BIN)/python -m pip install --quiet --editable ".[browsers]"
	xvfb-run -a -s "-screen 0 1366x1024x24" $(BIN)/pytest -q tests/browser/check_browsers.py

ship: $(DEV)
	$(BIN)/pytest -q tests/shipping/check_installs.py

bench: $(DEV)
	missed=0; for each in $(BENCHMARKS); do $(BIN)/python benchmarks/$$each.py || missed=1; done; exit $$missed

docs: $(DEV)
	$(BIN)/python -m warassist.reports.rulebooks docs/rule-sets/rulebooks
	$(BIN)/python docs/write_reference.py
	$(BIN)/python -m warassist.rules.club.file.reference docs/reference
	$(BIN)/python notebooks/refresh.py

$(AXE):
	npm install --prefix build/axe --no-save --ignore-scripts --no-audit --no-fund axe-core@$(AXE_VERSION)
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(DEV): pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(INSTALLED)
