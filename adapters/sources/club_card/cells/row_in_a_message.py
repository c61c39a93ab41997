"""How a message shows a row of a table."""

from collections.abc import Iterable

from adapters.phrases import listed, quoted

_MOST_CELLS = 4


def quoted_row(cells: Iterable[str], runs_across: bool) -> str:
    """If the holes run across, the row is a column of the file, and must not look like a line."""
    filled = [cell for cell in cells if cell]
    if runs_across and len(filled) > 1:
        return f"the column with {listed(map(quoted, filled[:_MOST_CELLS]))}"
    return quoted(", ".join(filled))
