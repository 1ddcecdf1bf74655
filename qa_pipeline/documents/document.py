"""A parsed document: one text, the blocks in it, and the ranges that are only markup."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


class BlockKind(StrEnum):
    HEADING = auto()
    PARAGRAPH = auto()
    LIST = auto()
    TABLE_ROW = auto()
    DEFINITION = auto()
    CODE = auto()


class Part(NamedTuple):
    """A range of `Document.text` inside a block, without surrounding whitespace.

    In a list it is an item without its marker, and `label` is "-" or a number such as "2.". In a
    table row it is a non-empty cell, and `label` is the column's header, or "". A definition has
    two unlabelled parts: the term and its description.
    """

    start: int
    end: int
    label: str = ""


class Block(NamedTuple):
    """A range of `Document.text` that starts and ends with visible text.

    `headings` is the heading path, outermost first. A heading's path ends with the heading itself.
    `page` is the page on which the block starts, from 1, or None in a format without pages.
    """

    kind: BlockKind
    start: int
    end: int
    headings: tuple[str, ...] = ()
    page: int | None = None
    parts: tuple[Part, ...] = ()

    def get_parts(self, start: int, end: int) -> tuple[Part, ...]:
        """Return the parts that overlap the range from `start` to `end`."""
        first = bisect_right(self.parts, start, key=lambda part: part.end)
        return self.parts[first : bisect_right(self.parts, end - 1, key=lambda part: part.start)]


class Markup(NamedTuple):
    """A range of `Document.text` that a reader of the formatted document sees as `replacement`."""

    start: int
    end: int
    replacement: str = ""


@dataclass(frozen=True, eq=False)
class Document:
    """The result of a parser.

    Attributes:
        name: The file's path or the text's name in a collection, or None.
        text: The input unchanged, or the extracted text of HTML, PDF and Word.
        blocks: Disjoint and in order. Text outside them, such as a table of contents, is not read.
        markup: Disjoint and in order: inline marks, link targets, entities, list markers, cell
            separators, and running headers and footers that interrupt a block.
        title: The title that the document states, or "".
        page_starts: The offset at which each page starts; empty in a format without pages.
        is_extracted: Whether `text` was extracted, so that its lines are not the file's lines.
        source_lines: For extracted text, ascending (offset, line in the file) pairs, where known.
    """

    name: str | None
    text: str
    blocks: Sequence[Block]
    markup: Sequence[Markup] = ()
    title: str = ""
    page_starts: Sequence[int] = ()
    is_extracted: bool = False
    source_lines: Sequence[tuple[int, int]] = ()

    def get_page(self, offset: int) -> int | None:
        """Return the page of `offset`, from 1, or None in a format without pages."""
        return bisect_right(self.page_starts, offset) or None

    def get_line(self, offset: int) -> int | None:
        """Return the line of `offset` in the user's file, from 1, or None where it is unknown."""
        if self.is_extracted:
            index = bisect_right(self.source_lines, offset, key=lambda pair: pair[0])
            return self.source_lines[index - 1][1] if index else None
        line_feeds, returns, pairs = (self.text.count(end, 0, offset) for end in _LINE_ENDS)
        return 1 + line_feeds + returns - pairs

    def get_markup(self, start: int, end: int) -> list[Markup]:
        """Return the markup that overlaps `text[start:end]`, clipped to that range."""
        first = bisect_right(self.markup, start, key=lambda markup: markup.end)
        last = bisect_right(self.markup, end - 1, key=lambda markup: markup.start)
        return [
            Markup(max(markup.start, start), min(markup.end, end), markup.replacement)
            for markup in self.markup[first:last]
        ]


_LINE_ENDS = ("\n", "\r", "\r\n")
