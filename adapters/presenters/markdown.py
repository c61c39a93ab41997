import re
from collections.abc import Iterable, Iterator
from typing import assert_never

from adapters.presenters import blocks
from adapters.presenters.blocks import Block, Row, Span, Table
from adapters.presenters.columns import column_widths, padded

# The place just before each character that could act as markup, or start a link.
BEFORE_MARKUP = re.compile(r"(?=[\\`*_\[\]<>|~&#])|(?<=www)(?=\.)", re.IGNORECASE)
# GitHub looks for @mentions, #1, GH-1, :emoji: and $maths$ once the backslashes are gone.
INSIDE_REFERENCE = re.compile(r"(?<=[@#:])(?=\S)|(?<=GH-)(?=\d)", re.IGNORECASE)


def render(report: Iterable[Block]) -> str:
    return "\n\n".join(piece for block in report for piece in _pieces(block)) + "\n"


def _pieces(block: Block) -> Iterator[str]:
    match block:
        case blocks.Title(text):
            yield f"# {_escaped(text)}"
        case blocks.Heading(text):
            yield f"## {_escaped(text)}"
        case blocks.Lines(lines):
            yield from map(_line, lines)
        case blocks.Entries(heading):
            yield from _pieces(blocks.Heading(heading))
            yield "\n".join(f"- {_line(text)}" for text in block.item_texts())
        case blocks.Table():
            yield from _tables(block)
        case blocks.Sheet() | blocks.Histogram():
            yield from _tables(block.as_table())
        case _:
            assert_never(block)


def _tables(table: Table) -> Iterator[str]:
    def escaped(row: Row) -> Row:
        return [Span(_escaped(cell.text)) for cell in row]

    parts = [[escaped(row) for row in part] for part in table.parts]
    widths = [max(size, 2) for size in column_widths(parts)]
    rule = [
        Span("-" * (size - 1) + (":" if align == ">" else "-"))
        for size, align in zip(widths, table.aligns, strict=True)
    ]

    def line(row: Row) -> str:
        return "| " + " | ".join(cell.text for cell in padded(row, widths, table.aligns)) + " |"

    for header, *body in parts:
        yield "\n".join(map(line, [header, rule[: len(header)], *body]))


def _line(text: str) -> str:
    """Escapes the text, including a leading 1. or - that would start a list."""
    return re.sub(r"^(\d+(?=[.)]\s)|(?=[-+]\s))", r"\1\\", _escaped(text))


def _escaped(text: str) -> str:
    text = INSIDE_REFERENCE.sub("<!-- -->", BEFORE_MARKUP.sub(r"\\", text))
    return text.replace("$", "<span>$</span>")
