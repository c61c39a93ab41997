"""Padding by display width, for the formats that are read in a fixed-width font."""

from collections.abc import Iterable, Sequence

from adapters.output.wrapping import width
from adapters.presenters.blocks import Row, Span


def column_widths(parts: Iterable[Sequence[Row]]) -> list[int]:
    rows = [row for part in parts for row in part]
    columns = range(max(map(len, rows)))
    return [max(width(row[i].text) for row in rows if i < len(row)) for i in columns]


def padded(row: Row, widths: Sequence[int], aligns: str) -> list[Span]:
    cells = []
    for cell, size, align in zip(row, widths, aligns, strict=False):
        gap = " " * (size - width(cell.text))
        cells.append(Span(gap + cell.text if align == ">" else cell.text + gap, cell.tone))
    return cells
