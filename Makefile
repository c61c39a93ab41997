PYTHON ?= python3
BIN := .venv/bin
IS_NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))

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

# An existing .venv may hold the user's own packages, so it is never deleted.
.venv/has-game: pyproject.toml
	@if [ ! -e .venv/pyvenv.cfg ]; then \
	  if ! $(PYTHON) -c '$(IS_NEW_ENOUGH)' 2>/dev/null; then \
	    echo "Python 3.11 or later is needed, and $(PYTHON) is older or missing." >&2; \
	    echo "Name a newer one, like this: make $(or $(MAKECMDGOALS),demo) PYTHON=python3.13" >&2; \
	    exit 1; \
	  fi; \
	  $(PYTHON) -m venv .venv; \
	elif ! $(BIN)/python -c '$(IS_NEW_ENOUGH)' 2>/dev/null; then \
	  echo "Python 3.11 or later is needed, and the one in .venv is older or missing." >&2; \
	  echo "Remove or rename .venv, and try again." >&2; \
	  exit 1; \
	fi
	@$(BIN)/python -c 'import pip' 2>/dev/null || $(BIN)/python -m ensurepip >/dev/null
	@echo "Installing the game in .venv" >&2
	@$(BIN)/python -m pip install --quiet --editable .
	@touch $@

# One stamp for each extra in pyproject.toml, so that a target installs only what it needs.
.venv/has-%: .venv/has-game
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
