PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
JS_TOOLS := clients/node_modules

.PHONY: install run test lint bench

install: $(INSTALLED)

run: $(INSTALLED)
	$(BIN)/lotcast serve $(ARGS)

test: $(INSTALLED)
	@command -v npm >/dev/null && $(MAKE) --no-print-directory $(JS_TOOLS) || true
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

lint: $(INSTALLED) $(JS_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm --prefix clients run --silent check

bench: $(INSTALLED)
	$(BIN)/python -m tests.bench $(ARGS)

$(JS_TOOLS): clients/package.json
	cd clients && npm install --silent --no-package-lock --ignore-scripts
	touch $@

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Lotcast needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@
