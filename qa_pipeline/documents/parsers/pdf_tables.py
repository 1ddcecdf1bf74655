"""Tables in a PDF, found by the alignment of their cells."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from .columns import RULE
from .conventions import is_header_row, is_phrase
from .pdf_lines import PdfLine
from .pdf_text import Fragment

# As a multiple of the font size. A larger distance between baselines ends a table.
MAX_ROW_GAP = 3.4
MAX_COLUMN_COUNT = 64

type _Column = tuple[float, float]


class PdfRow(NamedTuple):
    """The fragments in each column of a row that starts on `page`."""

    page: int
    cells: list[list[Fragment]]

    def get_texts(self) -> list[str]:
        return ["\n".join(fragment.text for fragment in cell) for cell in self.cells]


def _get_intervals(line: PdfLine) -> list[_Column]:
    shift = line.left - line.cells[0].left
    return [(cell.left + shift, cell.right + shift) for cell in line.cells]


def _widen_columns(columns: list[_Column], line: PdfLine) -> list[_Column] | None:
    """Return `columns` widened to hold the cells of `line`, or None if a cell spans two."""
    widened = list(columns)
    for left, right in _get_intervals(line):
        overlapping = [column for column in widened if column[0] < right and left < column[1]]
        if len(overlapping) > 1:
            return None
        for column in overlapping:
            widened.remove(column)
            left = min(left, column[0])
            right = max(right, column[1])
        widened.append((left, right))
    return sorted(widened) if len(widened) <= MAX_COLUMN_COUNT else None


def _is_inside_table(lines: Sequence[PdfLine], index: int, last_order: int) -> bool:
    """Return whether a line that has only a first column is a wrapped cell or a group's label."""
    previous, line = lines[index - 1 : index + 1]
    if line.is_bold != previous.cells[0].is_bold:
        return False
    if line.gap is None:
        return line.text[0].islower() and is_phrase(line.text)
    is_wrapped = line.text[0].islower() and line.gap < 1.3 * line.size
    is_label = index + 1 < len(lines) and len(lines[index + 1].cells) > 1 and is_phrase(line.text)
    return line.cells[0].order < last_order or is_wrapped or is_label


def _find_extent(lines: Sequence[PdfLine], first: int, spacing: float) -> tuple[int, list[_Column]]:
    """Return the index after the lines that fit the same columns, and those columns."""
    columns = _get_intervals(lines[first])
    last_order = lines[first].cells[-1].order
    end = first + 1
    while end < len(lines) and len(columns) <= MAX_COLUMN_COUNT:
        line = lines[end]
        if RULE.fullmatch(line.text):
            end += 1
            continue
        gap = MAX_ROW_GAP if line.gap is None else line.gap / line.size
        widened = _widen_columns(columns, line)
        if not widened or len(widened) < 2 or gap > MAX_ROW_GAP:
            break
        if not 0.75 < line.size / lines[first].size < 1.25:
            break
        if len(line.cells) == 1:
            if lines[first].is_monospace and not line.is_monospace:
                break
            if line.left < widened[1][0] and not _is_inside_table(lines, end, last_order):
                break
        elif len(widened) > len(columns) and end > first + 1 and gap > 1.6 * spacing:
            break
        columns = widened
        last_order = max(line.cells[-1].order, 0 if line.gap is None else last_order)
        end += 1
    return end, columns


def _continues_row(row: PdfRow, line: PdfLine, first_column: int, spacing: float) -> bool:
    """Return whether `line`, which has no cell before `first_column`, belongs to `row`."""
    if line.gap is None:
        return first_column > 0 or (len(line.cells) == 1 and line.text[0].islower())
    is_close = line.gap <= 1.15 * spacing * line.size
    later_orders = [cell[0].order for cell in row.cells[first_column + 1 :] if cell]
    # Word processors draw all the lines of a cell before the next cell in its row.
    if line.page == row.page and later_orders and line.cells[0].order < min(later_orders):
        return True
    if first_column > 0:
        return len(line.cells) == 1 or (
            is_close and not any(cell.text[0].isdigit() for cell in line.cells)
        )
    is_partial = len(line.cells) < sum(map(bool, row.cells))
    return is_close and is_partial and all(cell.text[0].islower() for cell in line.cells)


def find_table(lines: Sequence[PdfLine], first: int, spacing: float) -> tuple[list[PdfRow], int]:
    """Return the rows of the table that starts at `lines[first]`, and the index after it.

    A single row is a term with a hanging description, or a line that only has a wide space.

    Args:
        lines: The document's lines. `lines[first]` has several cells.
        first: An index in `lines`.
        spacing: The distance between the baselines of a paragraph, as a multiple of its font size.
    """
    end, columns = _find_extent(lines, first, spacing)
    edges = [left for left, _ in columns]
    table = [line for line in lines[first:end] if not RULE.fullmatch(line.text)] or [lines[first]]
    # In a table that is drawn column by column, the order of drawing does not show the rows.
    orders = [line.cells[0].order for line in table]
    is_by_column = len(table) > 3 and max(orders) < min(line.cells[-1].order for line in table)
    rows: list[PdfRow] = []
    for line in table:
        indexes = [bisect_right(edges, left) - 1 for left, _ in _get_intervals(line)]
        if not rows or is_by_column or not _continues_row(rows[-1], line, indexes[0], spacing):
            rows.append(PdfRow(line.page, [[] for _ in columns]))
        for index, cell in zip(indexes, line.cells, strict=True):
            rows[-1].cells[index].append(cell)
    header = rows[0].get_texts()
    return [rows[0], *(row for row in rows[1:] if row.get_texts() != header)], end


def is_preformatted_table(rows: list[PdfRow], lines: Sequence[PdfLine]) -> bool:
    """Return whether aligned lines in a monospace font are a table, as opposed to code."""
    if RULE.fullmatch(lines[1].text):
        return True
    texts = [row.get_texts() for row in rows]
    is_named = all(text.lstrip("-")[:1].isalpha() for text in texts[0]) and texts[0][0][0].isupper()
    has_code = any(line.text.endswith((";", "{", ",")) or "=" in line.text for line in lines)
    return is_named and len(rows) > 2 and is_header_row(texts) and not has_code
