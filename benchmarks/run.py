"""Measures the ratios in docs/performance.md. Each is taken against a baseline in the same run."""

import compileall
import json
import os
import platform
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter
from typing import Any

from application.__main__ import main

GAME = [sys.executable, "-m", "application"]
BASELINE = [sys.executable, "-c", "import requests, marshmallow, dependency_injector.containers"]
DEAL = ["--random", "1"]
PROCESS_RUNS = 31
ODDS_RUNS, ODDS_ROUNDS = 9, 10_000
SCALING_RUNS, SCALING_ROUNDS = 3, 20_000


def bare_loop(deal: dict[str, Any], rounds: int) -> dict[int, int]:
    """The odds in plain integers, as a yardstick only."""
    holes = [(hole["par"], hole["length"]) for hole in deal["course"]["holes"]]
    long, approach, putts = (list(deal["shots"][kind]) for kind in ("long", "approach", "putts"))
    margins: dict[int, int] = {}
    claimed_margins: dict[int, int] = {}
    for _ in range(rounds):
        random.shuffle(long)
        random.shuffle(approach)
        random.shuffle(putts)
        longs_used = approaches_used = putts_used = margin = shaved = strokes = 0
        try:
            for par, length in holes:
                for _player in (0, 1):
                    yours, left, strokes, most = strokes, length, 0, 2 * par
                    while strokes < most:
                        if left > 150:
                            left = abs(left - long[longs_used])
                            longs_used += 1
                        elif left >= 20:
                            left = abs(left - approach[approaches_used])
                            approaches_used += 1
                        else:
                            left = abs(left - putts[putts_used])
                            putts_used += 1
                        strokes += 1
                        if left <= 3:
                            strokes += left > 0 and strokes < most
                            break
                margin += strokes - yours
                shaved += strokes > par
        except IndexError:  # rain
            pass
        margins[margin] = margins.get(margin, 0) + 1
        claimed_margins[margin - shaved] = claimed_margins.get(margin - shaved, 0) + 1
    return claimed_margins


def in_turns(runs: int, *jobs: Callable[[], object]) -> list[float]:
    """Each job's median seconds. The jobs take turns, so that a slow spell affects them all."""

    def seconds(job: Callable[[], object]) -> float:
        start = perf_counter()
        job()
        return perf_counter() - start

    laps = [[seconds(job) for job in jobs] for _ in range(runs + 1)]
    return [median(times) for times in zip(*laps[1:], strict=True)]  # the first lap warms up


def process(*command: str) -> Callable[[], object]:
    return partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL)


def peak_megabytes(*command: str) -> float:
    # A child's peak starts at its parent's size, so a small parent launches it.
    launcher = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", launcher, *command]))
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def served(deal: dict[str, Any]) -> Iterator[list[str]]:
    with ThreadingHTTPServer(("127.0.0.1", 0), QuietHandler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        flags = []
        for half in ("course", "shots"):
            Path(half).write_text(json.dumps(deal[half]))
            flags += [f"--{half}", f"http://127.0.0.1:{server.server_port}/{half}"]
        yield flags
        server.shutdown()


def report(work: str, ours: float, baseline: float, unit: str) -> None:
    print(f"{work:26} {ours:8.1f} {unit:2} / {baseline:7.1f} {unit:2} = {ours / baseline:5.2f}×")


def measure_start_up(deal: dict[str, Any]) -> None:
    with served(deal) as flags:
        jobs = process(*BASELINE), process(*GAME, "play", *flags), process(*GAME, "term", "4", "3")
        baseline, play, term = (1e3 * seconds for seconds in in_turns(PROCESS_RUNS, *jobs))
    report("play over HTTP", play, baseline, "ms")
    report("term 4 3", term, baseline, "ms")


def measure_round(deal: dict[str, Any]) -> None:
    words = ["odds", *DEAL, "--rounds", str(ODDS_ROUNDS), "--presenter", "json", "-o", "odds.json"]
    times = in_turns(ODDS_RUNS, partial(main, words), partial(bare_loop, deal, ODDS_ROUNDS))
    ours, baseline = (1e6 * seconds / ODDS_ROUNDS for seconds in times)
    report("odds, a round", ours, baseline, "µs")
    # The two must do the same work for the ratio to mean anything.
    tallies = (
        json.loads(Path("odds.json").read_bytes())["claimed_margins"],
        bare_loop(deal, ODDS_ROUNDS),
    )
    means = (sum(int(m) * count for m, count in tally.items()) / ODDS_ROUNDS for tally in tallies)
    print("  mean claimed margin: {:.1f} and {:.1f}".format(*means))


def measure_scaling() -> None:
    few, many = ([*GAME, "odds", *DEAL, "--rounds", str(n * SCALING_ROUNDS)] for n in (1, 10))
    long, short = in_turns(SCALING_RUNS, process(*many), process(*few))
    report("odds ×10, time", long, short, "s")
    report("odds ×10, peak memory", peak_megabytes(*many), peak_megabytes(*few), "MB")


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for package in ("adapters", "application", "domain"):
        # As pip does on installing, and has done for the baseline's libraries.
        compileall.compile_dir(Path(__file__).parent.parent / package, quiet=1)
    with TemporaryDirectory() as folder:
        os.chdir(folder)  # away from any config.ini
        dealt = json.loads(subprocess.check_output([*GAME, "play", *DEAL, "--presenter", "json"]))
        measure_start_up(dealt)
        measure_round(dealt)
        measure_scaling()
