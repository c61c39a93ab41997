import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.program import ROOT, needs_unix, saved

pytestmark = [needs_unix("make"), pytest.mark.skipif(not shutil.which("make"), reason="needs make")]


def make(target="demo", old_python=False):
    """With no index to install from, so the run ends at pip at the latest."""
    shutil.copy2(ROOT / "pyproject.toml", ".")
    if old_python:
        saved("sitecustomize.py", "import sys; sys.version_info = (3, 9, 6)")
    words = ["make", "-f", ROOT / "Makefile", target, f"PYTHON={sys.executable}"]
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": ".", "PIP_NO_INDEX": "1"}
    return subprocess.run(words, env=env, capture_output=True, text=True)


def has_pip():
    return subprocess.run([".venv/bin/python", "-c", "import pip"]).returncode == 0


def stand_ins(*programs):
    """Programs in .venv that note how they are called, and give the file `site` as their folder."""
    Path(".venv").mkdir()
    saved("site", "python3.11/site-packages\n")
    for program in programs:
        script = '#!/bin/sh\necho "$@" >> calls\ncase "$*" in *purelib*) cat site; esac'
        saved(f".venv/bin/{program}", script).chmod(0o755)


def stamp_the_game():
    [site] = Path(".venv/lib").resolve().glob("*/site-packages")
    saved(".venv/has-game", f"{site}\n")


def installed_by(target):
    Path("calls").write_text("")
    make(target)
    return [
        call.split()[-1] for call in Path("calls").read_text().splitlines() if "install" in call
    ]


@pytest.fixture
def own_file():
    """A file of the user's, in a .venv without pip such as `uv venv` makes."""
    venv.create(".venv", symlinks=True)
    return saved(".venv/mine.txt", "mine")


def test_an_old_python_is_refused_before_anything_is_built():
    result = make(old_python=True)
    assert "Python 3.11 or later is needed" in result.stderr
    assert "make demo PYTHON=python3.13" in result.stderr
    assert (result.returncode, Path(".venv").exists()) == (2, False)


def test_a_venv_without_pip_is_kept_and_given_pip(own_file):
    assert "Installing the game" in make().stderr
    assert has_pip()
    assert own_file.read_text() == "mine"


def test_an_old_venv_is_kept_and_the_user_is_told_to_remove_it(own_file):
    result = make(old_python=True)
    assert "Remove or rename .venv" in result.stderr
    assert (result.returncode, own_file.read_text()) == (2, "mine")


def test_a_folder_that_is_no_environment_yet_keeps_what_it_holds():
    own_file = saved(".venv/mine.txt", "mine")
    make()
    assert (has_pip(), own_file.read_text()) == (True, "mine")


def test_a_half_made_venv_is_finished_even_if_the_game_is_installed(own_file):
    """Debian's venv stops before it writes activate, if python3-venv is missing."""
    Path(".venv/bin/activate").unlink()
    stamp_the_game()
    assert "Installing the game" not in make().stderr
    assert (Path(".venv/bin/activate").exists(), own_file.read_text()) == (True, "mine")


def test_an_environment_with_its_own_python_is_used_as_it_is():
    """As conda's is."""
    stand_ins("python")
    assert make().returncode == 0
    modules = [call.split()[1] for call in Path("calls").read_text().splitlines() if "-m " in call]
    assert (modules, Path(".venv/pyvenv.cfg").exists()) == (["pip", "application"], False)


def test_a_conda_environment_without_a_python_is_left_alone():
    Path(".venv/conda-meta").mkdir(parents=True)
    assert "the one in .venv is older or missing" in make().stderr
    assert [path.name for path in Path(".venv").iterdir()] == ["conda-meta"]


@pytest.mark.parametrize(
    ("target", "program", "extra"),
    [
        ("test", "pytest", "test"),
        ("test-browser", "playwright", "browser"),
        ("check", "mypy", "check"),
    ],
)
def test_an_extra_is_installed_again_only_once_its_program_is_gone(target, program, extra):
    """As after `uv sync`, which keeps pip and the stamps."""
    stand_ins("python", "pytest", "playwright", "ruff", "mypy", "lint-imports")
    assert f".[{extra}]" in installed_by(target)
    assert installed_by(target) == []
    Path(".venv/bin", program).unlink()
    assert installed_by(target) == [f".[{extra}]"]


def test_with_another_version_of_python_everything_is_installed_again_once():
    stand_ins("python", "pytest", "playwright", "ruff", "mypy", "lint-imports")
    targets = ["test", "demo", "check", "test-browser"]
    everything = [[".", ".[test]"], [], [".[check]"], [".[browser]"]]
    assert list(map(installed_by, targets)) == everything
    saved("site", "python3.12/site-packages\n")
    assert list(map(installed_by, targets)) == everything
    assert list(map(installed_by, targets)) == [[], [], [], []]


def test_once_pip_is_gone_too_it_is_put_back_for_an_extra(own_file):
    stamp_the_game()
    Path(".venv/has-test").touch()
    assert '--editable ".[test]"' in make("test").stdout
    assert has_pip()
