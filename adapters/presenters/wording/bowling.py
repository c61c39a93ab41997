from collections.abc import Iterator

from adapters.notation.bowling import marks_of
from adapters.presenters.blocks import Block, Lines, Sheet
from adapters.text import counted
from domain.bowling import FRAMES, Bowling


def bowling_report(game: Bowling) -> Iterator[Block]:
    marks, totals = [""] * FRAMES, [""] * FRAMES
    running = 0
    for index, frame in enumerate(game.frames):
        marks[index] = " ".join(marks_of(frame))
        if frame.score is not None:
            running += frame.score
            totals[index] = str(running)
    numbers = [str(index + 1) for index in range(FRAMES)]
    yield Sheet(("Frame", "Rolls", "Total"), (numbers, marks, totals))
    yield Lines(list(_notes(game)))


def _notes(game: Bowling) -> Iterator[str]:
    if game.finished:
        yield f"🎳 Final score: {game.total}"
    else:
        yield f"🎳 Score so far: {game.total}. Most still possible: {game.max_possible}."
    if waiting := sum(frame.score is None for frame in game.frames):
        verb = "waits" if waiting == 1 else "wait"
        yield f"⏳ {counted(waiting, 'frame')} {verb} for more balls."
