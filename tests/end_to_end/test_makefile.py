import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.program import ROOT, needs_unix, saved

pytestmark = [needs_unix("make"), pytest.mark.skipif(not shutil.which("make"), reason="needs make")]


def make_demo(old_python=False):
    """With no index to install from, so the run ends at pip at the latest."""
    shutil.copy(ROOT / "pyproject.toml", ".")
    if old_python:
        saved("sitecustomize.py", "import sys; sys.version_info = (3, 9, 6)")
    make = ["make", "-f", ROOT / "Makefile", "demo", f"PYTHON={sys.executable}"]
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": ".", "PIP_NO_INDEX": "1"}
    return subprocess.run(make, env=env, capture_output=True, text=True)


@pytest.fixture
def own_file():
    """A file of the user's, in a .venv without pip such as `uv venv` makes."""
    venv.create(".venv", symlinks=True)
    return saved(".venv/mine.txt", "mine")


def test_an_old_python_is_refused_before_anything_is_built():
    result = make_demo(old_python=True)
    assert "Python 3.11 or later is needed" in result.stderr
    assert "make demo PYTHON=python3.13" in result.stderr
    assert (result.returncode, Path(".venv").exists()) == (2, False)


def test_a_venv_without_pip_is_kept_and_given_pip(own_file):
    assert "Installing the game" in make_demo().stderr
    assert subprocess.run([".venv/bin/python", "-c", "import pip"]).returncode == 0
    assert own_file.read_text() == "mine"


def test_an_old_venv_is_kept_and_the_user_is_told_to_remove_it(own_file):
    result = make_demo(old_python=True)
    assert "Remove or rename .venv" in result.stderr
    assert (result.returncode, own_file.read_text()) == (2, "mine")
