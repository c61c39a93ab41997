from collections.abc import Iterable, Iterator
from typing import assert_never

from adapters.output.wrapping import width, wrapped
from adapters.phrases import without_isolates
from adapters.presenters import blocks
from adapters.presenters.blocks import Block, Sheet, Span, Table, Tone
from adapters.presenters.columns import column_widths, padded

STYLES = {
    Tone.WELL_UNDER: "bold green",
    Tone.UNDER: "green",
    Tone.OVER: "red",
    Tone.WELL_OVER: "bold red",
    Tone.SHAVED: "bold magenta",
}


def render(report: Iterable[Block], colour: bool, columns: int | None) -> str:
    """`columns` is the terminal's width. Without it, nothing is wrapped."""
    paragraphs = []
    for block in report:
        if paragraph := "\n".join(line.rstrip() for line in _lines(block, colour, columns)):
            paragraphs.append(paragraph)
    # Some terminals would show the isolates around a name as boxes.
    return without_isolates("\n\n".join(paragraphs)) + "\n"


def _lines(block: Block, colour: bool, columns: int | None) -> Iterator[str]:
    match block:
        case blocks.Title(text) | blocks.Heading(text):
            yield from wrapped(text, columns)
        case blocks.Lines(lines):
            for line in lines:
                yield from wrapped(line, columns)
        case blocks.Entries(heading, items):
            yield from wrapped(heading, columns)
            widest = max(width(label) for label, _ in items)
            for label, spans in items:
                start = f"  {label}:{' ' * (widest - width(label))} "
                story = "".join(_painted(span, colour) for span in spans)
                yield from wrapped(start + story, columns, hang=width(start))
        case blocks.Table():
            yield from _fitting(columns, (_table(block, colour, gap) for gap in (" | ", "|")))
        case blocks.Sheet():
            yield from _fitting(columns, (_sheet(block, margin) for margin in (" ", "")))
        case blocks.Histogram():
            tables = (block.as_table(longest_bar) for longest_bar in (20, 10, 5))
            yield from _fitting(columns, (_table(table, colour) for table in tables))
        case _:
            assert_never(block)


def _fitting(columns: int | None, layouts: Iterable[Iterator[str]]) -> list[str]:
    """The first layout that fits, or else the last. A table's rows are never wrapped."""
    for rows in map(list, layouts):
        if columns is None or all(width(row.rstrip()) <= columns for row in rows):
            break
    return rows


def _table(table: Table, colour: bool, gap: str = " | ") -> Iterator[str]:
    widths = column_widths(table.parts)
    widths[0] += 1  # extra space after the labels
    for index, part in enumerate(table.parts):
        if index:
            yield ""
        for row in part:
            yield gap.join(_painted(cell, colour) for cell in padded(row, widths, table.aligns))


def _sheet(sheet: Sheet, margin: str) -> Iterator[str]:
    numbers, marks, totals = sheet.rows
    widths = [3] * (len(numbers) - 1) + [5]  # the last frame has room for a third ball

    def rule(left: str, joint: str, right: str) -> str:
        return left + joint.join("─" * (size + 2 * len(margin)) for size in widths) + right

    def boxes(cells: Iterable[str], align: str) -> str:
        pairs = zip(cells, widths, strict=True)
        return "│" + "".join(f"{margin}{cell:{align}{size}}{margin}│" for cell, size in pairs)

    yield rule("┌", "┬", "┐")
    yield boxes(numbers, "^")
    yield rule("├", "┼", "┤")
    yield boxes(marks, "<")
    yield boxes(totals, ">")
    yield rule("└", "┴", "┘")


def _painted(span: Span, colour: bool) -> str:
    if not colour or span.tone is Tone.PLAIN:
        return span.text
    from rich.style import Style  # imported late, as only a terminal needs it

    return Style.parse(STYLES[span.tone]).render(span.text)
