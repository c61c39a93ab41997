"""Fitting text to a terminal, by display width."""

import re
from collections.abc import Iterator

NARROWEST = 24  # leaves room for any coloured word, which must not be chopped
COLOUR = r"\x1b\[[0-9;]*m"
# Where a line may break, best first: between phrases, before a shot's arrow, between words.
BREAKS = (
    rf"(?<=[,;:.!?] )(?=\S)|(?<= )(?=(?:{COLOUR})?[(·])",
    r"(?<= )(?=→)",
    r"(?<=[^→·] )(?=\S)",
)


def width(text: str) -> int:
    if text.isascii() and text.isprintable():
        return len(text)
    from rich.cells import cell_len  # imported late, as a one-word answer needs no columns

    return cell_len(re.sub(COLOUR, "", text))


def wrapped(line: str, columns: int | None, hang: int = 3) -> list[str]:
    """The line in rows of at most `columns`, all but the first indented. None never wraps."""
    if columns is None or width(line) <= columns:
        return [line]
    columns = max(columns, NARROWEST)
    hang = hang if hang < columns / 2 else 4
    rows = [""]
    for piece in _pieces(line, columns - hang, BREAKS):
        if rows[-1].strip() and width(rows[-1] + piece.rstrip()) > columns:
            rows.append(" " * hang)
        rows[-1] += piece
    return [row.rstrip() for row in rows]


def _pieces(text: str, room: int, breaks: tuple[str, ...]) -> Iterator[str]:
    """The largest pieces that fit."""
    if width(text.rstrip()) <= room:
        yield text
    elif breaks:
        for piece in re.split(breaks[0], text):
            yield from _pieces(piece, room, breaks[1:])
    else:
        from rich.cells import chop_cells

        yield from chop_cells(text, room)
