from collections.abc import Iterator

from adapters.phrases import counted
from adapters.presenters.blocks import Block, Lines, Sheet
from domain.bowling import FRAMES, Bowling, Frame, Rack

STRIKE, SPARE, MISS = "X", "/", "-"


def bowling_report(game: Bowling) -> Iterator[Block]:
    marks, totals = [""] * FRAMES, [""] * FRAMES
    running = 0
    for index, frame in enumerate(game.frames):
        marks[index] = " ".join(_marks_of(frame))
        if frame.score is not None:
            running += frame.score
            totals[index] = str(running)
    numbers = [str(index + 1) for index in range(FRAMES)]
    yield Sheet(("Frame", "Rolls", "Total"), (numbers, marks, totals))
    yield Lines(list(_notes(game)))


def _marks_of(frame: Frame) -> Iterator[str]:
    rack = Rack()
    for pins in frame.rolls:
        if pins == rack.standing:
            yield STRIKE if rack.fresh else SPARE
        else:
            yield str(pins) if pins else MISS
        rack = rack.after(pins)


def _notes(game: Bowling) -> Iterator[str]:
    if game.finished:
        yield f"🎳 Final score: {game.total}"
    else:
        yield f"🎳 Score so far: {game.total}. Most still possible: {game.max_possible}."
    if waiting := sum(frame.score is None for frame in game.frames):
        verb = "waits" if waiting == 1 else "wait"
        yield f"⏳ {counted(waiting, 'frame')} {verb} for more balls."
