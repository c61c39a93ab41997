PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-browser check bench

demo: .venv/has-game
	@$(BIN)/python -m application play --demo

test: .venv/has-test
	$(BIN)/python -m pytest

test-browser: .venv/has-test .venv/has-browser
	$(BIN)/python -m pytest tests/browser/test_page.py

check: .venv/has-check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: .venv/has-game
	$(BIN)/python benchmarks/run.py

.venv/has-game: pyproject.toml
	@echo "Installing the game in .venv" >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --editable .
	@touch $@

# One stamp for each extra in pyproject.toml, so that a target installs only what it needs.
.venv/has-%: .venv/has-game
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
