"""The recipes in architecture.md, taken from the page and applied to a copy of the source."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.program import JOAKIM_WINS, ROOT, launch

PAGE = (ROOT / "docs/architecture.md").read_text("utf-8")
RECIPES = dict(re.findall(r"(?ms)^### A (\w+)\n(.*?)(?=^##|\Z)", PAGE))
OUTCOMES = {
    "presenter": f"Against par: Joakim +1, Rolf +3. {JOAKIM_WINS}",
    "source": "Practice green\n\nHole 1 (par 3, 12 m)",
    "scorekeeper": "Rolf never admitted it.",
}
GOLF_ALONE = """
from application.ports import RoundPresenter


class Golf(RoundPresenter):
    def show_round(self, setup, round_):
        print(round_.totals)


Container.presenter.set_providers(**Container.presenter.providers, golf=Factory(Golf))
"""


@pytest.fixture(autouse=True)
def _copy_of_the_source():
    for package in ("adapters", "application", "domain"):
        shutil.copytree(ROOT / package, package, ignore=shutil.ignore_patterns("__pycache__"))


def append(path, code):
    with Path(path).open("a", encoding="utf-8") as file:
        file.write(code)


def patch(diff):
    """A line that is kept or removed marks the place for the added lines that follow it."""
    for path, changes in re.findall(r"(?m)^--- (\S+)\n((?:(?!---).*\n)+)", diff):
        text = Path(path).read_text("utf-8")
        for sign, old, added in re.findall(r"(?m)^([ -])(.*\n)((?:\+.*\n)+)", changes):
            assert text.count(old) == 1, old
            new = re.sub(r"(?m)^\+", "", added)
            text = text.replace(old, new if sign == "-" else old + new)
        Path(path).write_text(text, "utf-8")


def test_every_recipe_is_tried():
    assert RECIPES.keys() == OUTCOMES.keys()


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_recipe_does_what_it_says(name):
    [(path, code)] = re.findall(r"(?s)`(\S+\.py)`:\n\n```python\n(.*?)```", RECIPES[name])
    [diff] = re.findall(r"(?s)```diff\n(.*?)```", RECIPES[name])
    [command] = re.findall(r"```sh\npython -m application (.*)\n```", RECIPES[name])
    copy = {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": "1"}
    assert OUTCOMES[name] not in launch(*command.split(), env=copy).out
    append(path, code)
    patch(diff)
    code, out, err = launch(*command.split(), env=copy)
    assert (code, err) == (0, "")
    assert OUTCOMES[name] in out


def test_a_presenter_for_golf_alone_fails_no_test_of_the_container():
    shutil.copytree(ROOT / "tests", "tests", ignore=shutil.ignore_patterns("__pycache__"))
    append("application/container.py", GOLF_ALONE)
    command = [sys.executable, "-m", "pytest", "-v", "tests/application/test_container.py"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, "[play-demo-golf] PASSED" in result.stdout) == (0, True)
