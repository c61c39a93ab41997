"""The program as a real process, and the files that tests feed it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
COURSE = (ROOT / "adapters/sources/demo/course.json").read_bytes()
SHOTS = (ROOT / "adapters/sources/demo/shots.json").read_bytes()
RAIN = FIXTURES / "shots-rain.json"
JOAKIM_WINS = "🏆 Joakim wins with 13 strokes against Rolf's 15."
HANG_LIMIT = 60  # seconds, after which a process counts as hung


def needs_unix(what):
    return pytest.mark.skipif(os.name != "posix", reason=f"needs a Unix for {what}")


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    def failure(self, code):
        """The message of a run that must have failed cleanly with this exit code."""
        assert (self.code, self.out) == (code, "")
        assert "Traceback" not in self.err
        return self.err


def start(*words, env=None, **streams):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    return subprocess.Popen(
        [sys.executable, "-m", "application", *map(str, words)],
        env=os.environ | {"PYTHONPATH": str(ROOT)} | (env or {}),
        **streams,
    )


def finish(process, stdin=None):
    try:
        out, err = process.communicate(stdin, timeout=HANG_LIMIT)
    finally:
        process.kill()
    texts = ((data or b"").decode().replace(os.linesep, "\n") for data in (out, err))
    return Result(process.returncode, *texts)


def launch(*words, **options):
    return finish(start(*words, **options))


def saved(name, content):
    if not isinstance(content, str | bytes):
        content = json.dumps(content)
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path
