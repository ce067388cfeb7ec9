PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q -p no:cacheprovider --durations 5
unexport PYTHONDONTWRITEBYTECODE  # the tests start many processes

.PHONY: demo install test test-fast test-system test-browser test-sqlite test-postgresql lint messages keys

demo: install
	$(BIN)/evalsite demo

install: .venv/installed

# pip would compile on one core, and the packages' own tests too. Like pip, this passes over files that do not compile.
.venv/installed: pyproject.toml $(wildcard requirements*.txt)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --no-compile -r requirements-dev.txt -e .
	$(BIN)/python -m compileall -qq -j0 -x '/tests/|-stubs/' .venv/lib || true
	touch $@

# Four runs at once. Those with real processes or a browser have time limits, so the others give way to them.
# A missing program is a named skip.
test: install
	OMP_NUM_THREADS=1 $(MAKE) -j4 test-system test-browser test-sqlite test-postgresql

# With no browser, real model, PostgreSQL or subprocess.
test-fast: install
	OMP_NUM_THREADS=1 $(PYTEST) -n auto --maxprocesses 4 --ignore tests/system --ignore tests/upgrade -m "not slow"

test-system:
	$(PYTEST) tests/system --ignore tests/system/browser

test-browser:
	$(PYTEST) tests/system/browser

test-sqlite:
	nice $(PYTEST) -n 2 --dist loadfile --ignore tests/system

test-postgresql:
	EVALSITE_TEST_DATABASE=postgresql nice -n 7 $(PYTEST) -m "not standalone"

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/django-admin makemigrations --check --dry-run --settings tests.settings --pythonpath .

messages: install
	$(BIN)/evalsite makemessages -l ja --no-location --no-obsolete --no-wrap -i tests -i node_modules
	$(BIN)/evalsite compilemessages -i .venv

# The reference of keys, from their declarations.
keys: install
	$(BIN)/evalsite schema --markdown > docs/keys.md
