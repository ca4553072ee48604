PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.txt --editable

.PHONY: build test quick lint benchmark clean

build: .venv/installed
	$(BIN)/wordkiln build

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal

# Leaves out real builds, browsers and large lists.
quick: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal -m "not slow"

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/mypy

benchmark: .venv/installed-dev
	$(BIN)/python -m benchmarks

# Keeps build/ and the downloads. The next build starts from the lists.
clean:
	rm -rf work .snakemake

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) '.[dev]'
	touch $@
