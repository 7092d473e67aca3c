PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
CATALOGUE := locale/ru/LC_MESSAGES/django.mo
# The tests are the unit of parallelism, so BLAS gets no threads. Each worker may start a browser and a server.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 6 --dist worksteal
# Otherwise every worker of the tests would compile the same kernels at once.
WARM_UP := $(BIN)/rasklad --warm-up
BIOME := node_modules/.bin/biome
DJHTML := $(BIN)/djhtml --tabwidth 2 --extra-block sentence,endsentence --extra-block scrolling,endscrolling

.PHONY: run test quick test-js lint format bench messages

run: .venv/.site $(CATALOGUE)
	$(BIN)/rasklad --bind $(HOST):$(PORT)

test: .venv/.test $(CATALOGUE)
	$(WARM_UP)
	$(PYTEST) $(ARGS)

quick: .venv/.test $(CATALOGUE)
	$(WARM_UP)
	$(PYTEST) --ignore tests/browser -m 'not slow and not hypothesis' $(ARGS)

test-js:
	node --test tests/js/*.test.js

lint: .venv/.lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) check --error-on-warnings
	$(BIN)/djlint --lint templates
	$(DJHTML) --check templates

format: .venv/.lint node_modules/.installed
	$(BIN)/ruff check --select I --fix .
	$(BIN)/ruff format .
	$(BIOME) check --write --linter-enabled=false
	$(DJHTML) templates

bench: .venv/.bench $(CATALOGUE)
	$(WARM_UP)
	$(BIN)/python -m benchmarks $(ARGS)

messages: .venv/.site
	$(BIN)/python manage.py update_messages

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.site: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: .venv/.site
	$(INSTALL) --editable '.[$*]'
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts
	touch $@

$(CATALOGUE): $(CATALOGUE:.mo=.po) | .venv/.site
	$(BIN)/python -m calculators.catalogues
