"""The recipes in architecture.md, taken from the page and applied to a copy of the source."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support.program import JOAKIM_WINS, ROOT, launch, saved

PAGE = (ROOT / "docs/architecture.md").read_text("utf-8")
RECIPES = dict(re.findall(r"(?ms)^### A (\w+)\n(.*?)(?=^##|\Z)", PAGE))
OUTCOMES = {
    "presenter": f"Against par: Joakim +1, Rolf +3. {JOAKIM_WINS}",
    "source": "Practice green\n\nHole 1 (par 3, 12 m)",
    "scorekeeper": "Rolf never admitted it.",
}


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


def code_and_diff(name):
    [(path, code)] = re.findall(r"(?s)`(\S+\.py)`:\n\n```python\n(.*?)```", RECIPES[name])
    [diff] = re.findall(r"(?s)```diff\n(.*?)```", RECIPES[name])
    return path, code, diff


def test_every_recipe_is_tried():
    assert RECIPES.keys() == OUTCOMES.keys()


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_recipe_does_what_it_says(name):
    path, code, diff = code_and_diff(name)
    [command] = re.findall(r"```sh\npython -m application (.*)\n```", RECIPES[name])
    copy = {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": "1"}
    assert OUTCOMES[name] not in launch(*command.split(), env=copy).out
    append(path, code)
    patch(diff)
    code, out, err = launch(*command.split(), env=copy)
    assert (code, err) == (0, "")
    assert OUTCOMES[name] in out


def test_bad_data_in_the_recipe_for_a_source_gets_the_usual_short_message():
    path, code, diff = code_and_diff("source")
    append(path, code.replace('"par": 3', '"par": 6'))
    patch(diff)
    message = launch("play", "--practice", env={"PYTHONPATH": ""}).failure(1)
    assert message.splitlines() == [
        "Cannot use the course: it holds bad data.",
        "  holes[0].par is 6; it must be 3, 4 or 5",
        "  Correct the document.",
    ]


def test_a_flag_that_is_declared_as_the_recipe_says_has_its_file_protected_from_o():
    [declaration] = re.findall(r"`(add_source\(.*type=address.*\))`", RECIPES["source"])
    demo = '    add_source("--demo", nargs=0, help="use the bundled round")\n'
    patch(f"--- adapters/cli/commands.py\n {demo}+    {declaration}\n")
    file = saved("league.txt", "old")
    result = launch("play", "--league", file, "-o", file, env={"PYTHONPATH": ""})
    assert "it holds the league" in result.failure(2)
