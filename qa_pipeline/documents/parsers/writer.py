"""Writes the text that is extracted from HTML, Word and PDF, and builds its document."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import InputError
from ...limits import MAX_DOCUMENT_CHARACTERS, check_size
from ..document import Document, Part
from . import conventions
from .builder import MAX_LABEL_LENGTH, DocumentBuilder, format_label
from .pagination import find_page_starts

# Cells that span columns or rows beyond this column are read as single cells.
MAX_SPANNED_COLUMNS = 64


class LocatedText(str):
    """Text with ascending (offset, line in the file) pairs."""

    source_lines: Sequence[tuple[int, int]] = ()


class Cell(NamedTuple):
    """A table cell. `is_header` says that it is marked, or formatted, as a header."""

    text: str
    is_header: bool = False
    column_span: int = 1
    row_span: int = 1


def _expand_spans(rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
    """Return the cell at each position. A cell has a `column_span` of 0 after its first column."""
    grid: list[list[Cell]] = []
    for row in filter(None, rows):
        above = grid[-1][:MAX_SPANNED_COLUMNS] if grid else []
        carried = {
            column: cell._replace(row_span=cell.row_span - 1)
            for column, cell in enumerate(above)
            if cell.row_span > 1
        }
        for column, cell in carried.items():
            if len(cell.text) > MAX_LABEL_LENGTH:
                carried[column] = cell._replace(text="")
        expanded: list[Cell] = []
        for cell in row:
            while len(expanded) in carried:
                expanded.append(carried[len(expanded)])
            extra_count = min(cell.column_span, MAX_SPANNED_COLUMNS - len(expanded)) - 1
            expanded += [cell, *[cell._replace(column_span=0)] * extra_count]
        last_column = max(carried, default=-1)
        expanded += [
            carried.get(column, Cell("")) for column in range(len(expanded), last_column + 1)
        ]
        grid.append(expanded)
    return grid


def _count_header_rows(grid: list[list[Cell]]) -> int:
    is_marked = [all(cell.is_header for cell in row if cell.text.strip()) for row in grid]
    if is_marked[0] and not all(is_marked):
        return is_marked.index(False)
    has_row_headers = all(row[0].is_header for row in grid) and not is_marked[0]
    if has_row_headers and len(grid[0]) == 2:
        return 0
    texts = [[cell.text.strip() if cell.column_span else "" for cell in row] for row in grid]
    return int(conventions.is_header_row(texts))


class DocumentWriter:
    """Appends blocks to the extracted text. Blank texts are ignored.

    A form feed in any text starts a new page.

    Args:
        name: The document's name, which errors state.
    """

    def __init__(self, name: str):
        self._name = name
        self._builder = DocumentBuilder()
        self._pieces: list[str] = []
        self._length = 0
        self._source_lines: list[tuple[int, int]] = []

    def _write_text(self, text: str, prefix: str = "\n\n", label: str = "") -> Part | None:
        if not conventions.VISIBLE_CHARACTER.search(text):
            self._pieces.append("\f" * text.count("\f"))
            self._length += len(self._pieces[-1])
            return None
        prefix = prefix if self._length else prefix.lstrip("\n")
        start = self._length + len(prefix)
        self._pieces += prefix, text
        self._length = start + len(text)
        check_size(self._name, self._length, MAX_DOCUMENT_CHARACTERS)
        if isinstance(text, LocatedText):
            self._source_lines += ((start + offset, line) for offset, line in text.source_lines)
        return Part(self._length - len(text.lstrip()), start + len(text.rstrip()), label)

    def add_heading(self, text: str, level: int) -> None:
        """Add a heading, which ends every section whose level is `level` or higher."""
        self._builder.add_heading(self._write_text(text), level)

    def add_paragraph(self, text: str) -> None:
        """Add a paragraph, or a list item if `text` starts with a typed bullet or number."""
        content = text.lstrip()
        marker = conventions.LIST_MARKER.match(content)
        part = self._write_text(text, "\n" if marker else "\n\n")
        if marker and part and conventions.VISIBLE_CHARACTER.search(content, marker.end()):
            label = conventions.get_item_label(marker)
            self._builder.add_item(Part(part.start + marker.end(), part.end, label))
        else:
            self._builder.add_paragraph(part)

    def add_item(self, text: str, label: str) -> None:
        """Add an item to the open list, or start a list. `label` is "-" or a number, as "2."."""
        self._builder.add_item(self._write_text(text, f"\n{label} ", label))

    def extend_block(self, text: str) -> None:
        """Add a further paragraph to the last list item or definition."""
        self._builder.extend_block(self._write_text(text, "\n"))

    def close_list(self) -> None:
        """Make the next item start a new list."""
        self._builder.close_list()

    def add_definition(self, term: str, description: str) -> None:
        """Add a term and its description."""
        self._builder.add_definition(self._write_text(term), self._write_text(description, "\n"))

    def add_code(self, text: str) -> None:
        """Add a code block."""
        self._builder.add_code(self._write_text(text))

    def add_table(self, rows: Sequence[Sequence[Cell]]) -> None:
        """Add a block for each row, with the header rows as the labels of its cells."""
        grid = [row for row in _expand_spans(rows) if any(cell.text.strip() for cell in row)]
        if len(grid) > 1 and len(grid[0]) > 1 and not any(cell.column_span for cell in grid[0][1:]):
            self.add_paragraph(grid.pop(0)[0].text)  # A caption that spans the table.
        if not grid:
            return
        header_count = _count_header_rows(grid)
        headers: dict[int, dict[str, None]] = {}
        for row in grid[:header_count]:
            for column, cell in enumerate(row):
                headers.setdefault(column, {}).update(dict.fromkeys([cell.text]))
        labels = {
            column: format_label(" ".join(" ".join(texts).split()))
            for column, texts in headers.items()
        }
        for index, row in enumerate(grid):
            parts: list[Part | None] = []
            for column, cell in enumerate(row):
                if cell.column_span:
                    prefix = " | " if any(parts[-MAX_SPANNED_COLUMNS:]) else "\n"
                    is_labelled = cell.column_span < len(row) or len(row) == 1
                    label = labels.get(column, "") if is_labelled else ""
                    parts.append(self._write_text(cell.text, prefix, label))
            if index >= header_count:
                self._builder.add_row(parts)

    def build_document(self, title: str = "", has_pages: bool = False) -> Document:
        """Return the document.

        Raises:
            InputError: No block has been added.
        """
        text = "".join(self._pieces)
        page_starts = (find_page_starts(text) or [0]) if has_pages else []
        base = Document(self._name, text, (), (), title, page_starts, True, self._source_lines)
        document = self._builder.build_document(base)
        if not document.blocks:
            raise InputError(f"{self._name} has no text")
        return document
