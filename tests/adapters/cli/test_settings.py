from pathlib import Path

import pytest

from adapters.cli.exit_codes import UsageError
from adapters.cli.settings import Settings, load_settings
from tests.support.program import saved

CLEAN = """\
[endpoints]
course = http://127.0.0.1/a%20b?x=${x};y#z
timeout = 2.5

[game]
player = Åsa

[output]
presenter = json
"""
EXPECTED = Settings(
    course="http://127.0.0.1/a%20b?x=${x};y#z", timeout=2.5, player="Åsa", presenter="json"
)


NO_FLAGS = dict.fromkeys(["config", "output", "presenter", "course", "shots", "player"])


def settings(file=None, notify=pytest.fail, **flags):
    presenters = ["console", "markdown", "json", "html"]
    return load_settings(NO_FLAGS | flags | {"config": file}, presenters, notify)


def refusal(file=None):
    with pytest.raises(UsageError) as caught:
        settings(file, source="endpoints")
    return " ".join(caught.value.args)


def test_the_defaults_hold_without_a_file():
    assert settings() == Settings(
        "https://golf.trainops.net/course",
        "https://golf.trainops.net/shots",
        10,
        "Joakim",
        "console",
    )


def test_a_named_file_replaces_config_ini_and_flags_come_last():
    saved("config.ini", CLEAN)
    saved("other.ini", "[game]\nplayer = Bo\n[endpoints]\ntimeout = 3")
    assert settings("other.ini") == Settings(player="Bo", timeout=3)
    assert settings("other.ini", presenter="html") == Settings(
        player="Bo", timeout=3, presenter="html"
    )


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("game", " GAME ").replace("player", "Player").replace("json", "JSON"),
        CLEAN.replace(" = ", ": "),
        CLEAN.replace("\ntimeout", "\n\t  timeout"),
        CLEAN.replace("\n", " # a [comment], isn't it\n"),
        CLEAN.replace("\n", "\t; a comment\n"),
        CLEAN.replace("Åsa", '"Åsa" # or "Bo"').replace("2.5", "'2.5'").replace("json", "“json”"),
    ],
)
def test_these_work_like_the_clean_file(content):
    saved("config.ini", content)
    assert settings() == EXPECTED


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('"Team #1"', "Team #1"),
        ("Team #1", "Team #1"),
        ('"A ; B" ; both', "A ; B"),
        *((f"{a}Åsa #1{b} # me", "Åsa #1") for a, b in ("””", "’’", "“”", "‘’", "„“", "«»", "»»")),
        ("”Big” Joe ”Smith”", "”Big” Joe ”Smith”"),
        ("’t Hooft", "’t Hooft"),
        ("O'Brien", "O'Brien"),
        ("'O'Brien'", "O'Brien"),
        ('"Big" Joe', '"Big" Joe'),
        ('"Big" Joe "Smith"', '"Big" Joe "Smith"'),
    ],
)
def test_a_name_arrives_whole(typed, name):
    saved("config.ini", f"[game]\nplayer = {typed}")
    assert settings().player == name


def test_a_path_in_the_file_is_relative_to_the_file():
    file = saved("my club/a.ini", "[endpoints]\ncourse = the course.json")
    assert Path(settings(file).course) == Path("my club/the course.json")


def test_a_path_may_start_at_home():
    saved("config.ini", "[endpoints]\ncourse = ~/course.json")
    assert settings().course == str(Path.home() / "course.json")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[game]\n[extra]", "unknown section [extra]; use [endpoints], [game] or [output]"),
        ("[game]\n[DEFAULT]\nplayer = Bo", "player belongs under [game], not [default]"),
        ("[output]\n[gmae]\nplayer = Bo", "player belongs under [game], not [gmae]"),
        *(
            (f"{header}\nplayer = Eva", "player belongs under [game].")
            for header in ("[gmae]", "[settings]", "[golf]", "[DEFAULT]", "# me", "[db]\nx=1\nx=2")
        ),
        ("[a]\npresenter=b\nplayer=c", "under [game] and presenter belongs under [output]"),
        *(
            (f"[{header}]\nx = 1\n  {key.title()}: a", f"{key} belongs under [endpoints]")
            for header in ("endpoint", "settings", "DEFAULT", "game")
            for key in ("course", "shots")
        ),
        ("course = a.json\n[game]", "line 1 needs [endpoints] above it"),
        ("# me\nplayer = Bo\n[output]", "line 2 needs [game] above it"),
        ("[settings]\n  shots = å".encode("utf-16"), "shots belongs under [endpoints]"),
        ("[endpoints]\ncuorse = a", 'key "cuorse" in [endpoints]; use course, shots or timeout'),
        ("[game]\nplayer = A\nPLAYER = B", "line 3: player is given twice"),
        ("[game]\nplayer = A\n[Game]\nplayer = B", "line 3: [game] is given twice"),
        ("[output]\npresenter = pdf", 'unknown presenter "pdf"; use console, markdown'),
        *((f"[endpoints]\ntimeout = {t}", "positive") for t in (0, -1, "nan", "inf", "2,5", "1 s")),
        *((f"[game]\nplayer = {empty}", "player is empty") for empty in ("", '""', "# me")),
        *((f"[game]\nplayer = {q}", "unclosed quote") for q in ('"Team #1', "'Bo", 'Bo"')),
        ("[game]\nplayer Bo", "line 2 is not of the form key = value"),
        ("[game]\n[output] presenter = json", "line 2: the header needs a line of its own"),
        ("[game] player = Bo", "line 1: the header needs a line of its own"),
        ("colour = red\n[game]", "line 1 needs a [section] above it"),
        *((CLEAN.encode(code), "not UTF-8") for code in ("cp1252", "utf-16")),
        ("[game]".encode("utf-16-le"), "not UTF-8"),
        pytest.param("[game]\n" + "junk\n" * 500_000, "too large", id="huge"),
    ],
)
def test_a_fault_is_refused_with_the_file_and_the_cause(content, cause):
    saved("config.ini", content)
    message = refusal()
    assert message.startswith("config.ini: ")
    assert cause in message


@pytest.mark.parametrize(("file", "cause"), [("no.ini", "does not exist"), (".", "cannot be read")])
def test_a_named_file_must_be_readable(file, cause):
    assert f"{file}: the file {cause}" in refusal(file)


@pytest.mark.parametrize(
    "content",
    [
        "[db]\nhost = a\nhost = b\ntimeout = 1",
        "[video]\nplayer = vlc",
        "debug",
        "",
        *("[db]\nuser = Åsa".encode(code) for code in ("cp1252", "utf-16")),
        bytes(range(256)),
    ],
)
def test_another_programs_config_ini_is_passed_over_with_one_line(content):
    saved("config.ini", content)
    told = []
    assert settings(notify=told.append) == Settings()
    assert told == ["Ignoring ./config.ini: it has no [endpoints], [game] or [output] section."]


@pytest.mark.parametrize(
    ("configured", "flag", "output", "chosen"),
    [
        ("console", None, "round.md", "markdown"),
        ("console", None, "round.json", "json"),
        ("console", None, "Round.HTML", "html"),
        ("console", None, "round.htm", "html"),
        ("console", None, "round.txt", "console"),
        ("console", "console", "round.html", "console"),
        ("markdown", None, "round.html", "html"),
        ("markdown", None, "round.txt", "markdown"),
        ("markdown", "json", "round.html", "json"),
    ],
)
def test_the_flag_beats_the_suffix_which_beats_the_file(configured, flag, output, chosen):
    saved("config.ini", f"[output]\npresenter = {configured}")
    assert settings(presenter=flag, output=output).presenter == chosen


@pytest.mark.parametrize("code", ["cp1252", "utf-16", "utf-16-le"])
def test_a_named_file_must_be_utf_8(code):
    assert "not UTF-8" in refusal(saved("a.ini", CLEAN.encode(code)))
