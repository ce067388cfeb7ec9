PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo install test test-sqlite test-postgresql lint messages

demo: install
	$(BIN)/evalsite demo

install: .venv/installed

.venv/installed: pyproject.toml requirements.txt requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements-dev.txt -e .
	touch $@

# Everything on SQLite and, beside it, whatever uses the suite's database on PostgreSQL. A missing program is a named skip.
test: install
	$(MAKE) -j2 test-sqlite test-postgresql

test-sqlite:
	$(BIN)/pytest -q

test-postgresql:
	EVALSITE_TEST_DATABASE=postgresql $(BIN)/pytest -q -p no:cacheprovider -m "not standalone"

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/django-admin makemigrations --check --dry-run --settings tests.settings --pythonpath .

messages: install
	$(BIN)/evalsite makemessages -l ja --no-location --no-obsolete --no-wrap -i tests
	$(BIN)/evalsite compilemessages -i .venv
