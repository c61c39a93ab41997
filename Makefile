PYTHON ?= python3
BIN := .venv/bin
IS_NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
# A .venv that uv made has no pip.
ENSURE_PIP := $(BIN)/python -c 'import pip' 2>/dev/null || $(BIN)/python -m ensurepip >/dev/null
SHOW_SITE := $(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("purelib"))'

.PHONY: demo test test-browser check bench venv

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

# Checked on every run. An existing .venv may hold the user's own packages, so it is never deleted.
# A conda environment has no pyvenv.cfg, and is used as it is.
venv:
	@if [ ! -e .venv/pyvenv.cfg ] && [ ! -e $(BIN)/python ] && [ ! -e .venv/conda-meta ]; then \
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
	elif [ -e .venv/pyvenv.cfg ] && [ ! -e $(BIN)/activate ]; then \
	  echo "Finishing the half-made .venv" >&2; \
	  $(BIN)/python -m venv .venv; \
	fi

# The stamp names the folder that the game went into. Another version of Python has another
# folder, and then the game is installed again, which outdates the other stamps too.
ifneq ($(shell cat .venv/has-game 2>/dev/null),$(shell $(SHOW_SITE) 2>/dev/null))
.PHONY: .venv/has-game
endif

.venv/has-game: pyproject.toml | venv
	@echo "Installing the game in .venv" >&2
	@$(ENSURE_PIP)
	@$(BIN)/python -m pip install --quiet --editable .
	@$(SHOW_SITE) > $@

# One stamp for each extra in pyproject.toml, so that a target installs only what it needs.
.venv/has-%: .venv/has-game
	@$(ENSURE_PIP)
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@

# `uv sync` removes the extras and leaves their stamps, so a missing program outdates its stamp.
.venv/has-test: $(BIN)/pytest
.venv/has-browser: $(BIN)/playwright
.venv/has-check: $(BIN)/ruff $(BIN)/mypy $(BIN)/lint-imports
$(BIN)/%: ;
