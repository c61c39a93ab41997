from collections.abc import Iterable, Iterator
from typing import assert_never

from adapters.presenters.blocks import (
    Block,
    Entries,
    Heading,
    Histogram,
    Lines,
    Sheet,
    Span,
    Table,
    Title,
    Tone,
)
from adapters.presenters.columns import column_widths, padded, width

STYLES = {
    Tone.WELL_UNDER: "bold green",
    Tone.UNDER: "green",
    Tone.OVER: "red",
    Tone.WELL_OVER: "bold red",
    Tone.SHAVED: "bold magenta",
}


def render(blocks: Iterable[Block], colour: bool = False) -> str:
    paragraphs = ("\n".join(line.rstrip() for line in _lines(block, colour)) for block in blocks)
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _lines(block: Block, colour: bool) -> Iterator[str]:
    match block:
        case Title(text) | Heading(text):
            yield text
        case Lines(lines):
            yield from lines
        case Entries(heading, items):
            yield heading
            widest = max(width(label) for label, _ in items)
            for label, spans in items:
                gap = " " * (widest - width(label))
                yield f"  {label}:{gap} " + "".join(_painted(span, colour) for span in spans)
        case Table():
            yield from _table(block, colour)
        case Sheet():
            yield from _sheet(block)
        case Histogram():
            yield from _table(block.as_table(), colour)
        case _:
            assert_never(block)


def _table(table: Table, colour: bool) -> Iterator[str]:
    widths = column_widths(table.parts)
    widths[0] += 1  # a little air after the labels
    for index, part in enumerate(table.parts):
        if index:
            yield ""
        for row in part:
            yield " | ".join(_painted(cell, colour) for cell in padded(row, widths, table.aligns))


def _sheet(sheet: Sheet) -> Iterator[str]:
    numbers, marks, totals = sheet.rows
    widths = [3] * (len(numbers) - 1) + [5]  # the last frame has room for a third ball

    def rule(left: str, joint: str, right: str) -> str:
        return left + joint.join("─" * (size + 2) for size in widths) + right

    def boxes(cells: Iterable[str], align: str) -> str:
        pairs = zip(cells, widths, strict=True)
        return "│" + "".join(f" {cell:{align}{size}} │" for cell, size in pairs)

    yield from (rule("┌", "┬", "┐"), boxes(numbers, "^"), rule("├", "┼", "┤"))
    yield from (boxes(marks, "<"), boxes(totals, ">"), rule("└", "┴", "┘"))


def _painted(span: Span, colour: bool) -> str:
    if not colour or span.tone is Tone.PLAIN:
        return span.text
    from rich.style import Style  # imported late, as only a terminal needs it

    return Style.parse(STYLES[span.tone]).render(span.text)
