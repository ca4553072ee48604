PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements.txt --editable

.PHONY: build test quick lint benchmark clean

build: .venv/installed
	$(BIN)/wordkiln build

test: .venv/installed-dev node_modules
	$(BIN)/pytest --numprocesses auto --dist worksteal

# Leaves out real builds, browsers and large lists.
quick: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal -m "not slow"

lint: .venv/installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" snakefmt --check Snakefile workflow  # It runs shfmt, which is beside it.
	$(BIN)/mypy
	node_modules/.bin/biome ci
	node_modules/.bin/tsc

benchmark: .venv/installed-dev node_modules
	$(BIN)/python -m benchmarks

# Keeps build/ and the downloads. The next build starts from the lists.
clean:
	rm -rf work .snakemake

# Without npm, the tests that need these tools are skipped.
node_modules: package.json
	if command -v npm >/dev/null; then npm install --no-package-lock --no-audit --no-fund && touch $@; fi

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) '.[dev]'
	touch $@
