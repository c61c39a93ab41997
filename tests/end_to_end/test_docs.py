import doctest
import re
from itertools import count

import pytest

from tests.program import ROOT, saved


def page(name):
    return (ROOT / name).read_text("utf-8")


def blocks(name, language):
    return re.findall(f"(?s)```{language}\n(.*?)```", page(name))


@pytest.mark.parametrize("example", blocks("docs/python.md", "pycon"), ids=count(1))
def test_a_python_example_gives_what_it_shows(example):
    test = doctest.DocTestParser().get_doctest(example, {}, "docs/python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 < attempted


@pytest.mark.parametrize("card", blocks("docs/cards.md", "csv"))
def test_a_card_in_the_docs_plays(run, card):
    round_ = run(
        "play", "--random", "--course", saved("club.csv", card), "--presenter", "json"
    ).json
    holes = [(hole["par"], hole["length"]) for hole in round_["course"]["holes"]]
    assert holes == [(4, 320), (3, 140)]


def test_the_notice_in_the_docs_is_what_their_last_card_gets(run):
    card = saved("club.csv", blocks("docs/cards.md", "csv")[-1])
    assert [run("play", "--demo", "--course", card).err] == blocks("docs/cards.md", "text")


def test_the_files_in_the_reading_list_exist():
    rows = re.findall(r"(?m)^\| .* \| (?:`(\S+/)`: )?(`.*`) \| \d+ \|$", page("README.md"))
    files = [folder + name for folder, names in rows for name in re.findall("`(.*?)`", names)]
    assert [file for file in files if (ROOT / file).is_file()] == files != []
