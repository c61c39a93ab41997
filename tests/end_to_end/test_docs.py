import doctest
import re
from itertools import count

import pytest

from tests.support.program import ROOT, saved


def page(name):
    return (ROOT / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(f"(?s)```{language}\n(.*?)```", page(name))


@pytest.mark.parametrize("example", blocks("docs/python.md", "pycon"), ids=count(1))
def test_a_python_example_gives_what_it_shows(example):
    test = doctest.DocTestParser().get_doctest(example, {}, "docs/python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 < attempted


def test_the_first_card_in_the_docs_plays_with_their_command_and_notice(run):
    saved("club.csv", blocks("docs/cards.md", "csv")[0])
    [command] = blocks("docs/cards.md", "sh")
    assert command in page("README.md")
    code, _, err = run(*command.split()[1:])
    assert (code, [err]) == (0, blocks("docs/cards.md", "text"))


@pytest.mark.parametrize("card", blocks("docs/cards.md", "csv"))
def test_a_card_in_the_docs_plays(run, card):
    flags = ["--tee", "yellow", "--unit", "metres"] * ("yards" not in card)
    words = ["play", "--random", "--course", saved("club.csv", card), *flags]
    holes = run(*words, "--presenter", "json").json["course"]["holes"]
    assert [(hole["par"], hole["length"]) for hole in holes] == [(4, 320), (3, 140)]


def test_the_files_in_the_reading_list_exist():
    rows = re.findall(r"(?m)^\| .* \| `(\S+/)`: (`.*`) \| \d+ \|$", page("README.md"))
    files = [folder + name for folder, names in rows for name in re.findall("`(.*?)`", names)]
    assert [file for file in files if (ROOT / file).is_file()] == files != []
