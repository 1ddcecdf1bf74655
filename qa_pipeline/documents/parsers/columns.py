"""Tables whose columns are marked by alignment, or by lines drawn with characters."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from .conventions import is_header_row
from .pagination import Range
from .source import Line

# Two spaces separate cells, except after a sentence.
CELL_SEPARATOR = re.compile(r"[ \t](?<=\S.)(?:(?<=\t)\s*| *+\t\s*| {2,}|(?<![.!?].) )")
GRID_CHARACTERS = "+|│┌├└╞║╔╠╚"
_GRID_BORDER = re.compile(r"[+|┌├└╞╔╠╚][-=+|:─-╿ ]*")
_GRID_SEPARATOR = re.compile(r"[|│║]")
RULE = re.compile(r"[-=_─━]{2}[-=_─━+\s]*")


class AlignedTable(NamedTuple):
    """The cells of a table that ends before the line at index `end`."""

    header: list[Range]
    rows: list[list[Range]]
    end: int


def merge_intervals(intervals: Iterable[tuple[float, float]]) -> list[float]:
    """Return the left edge of each group of overlapping `intervals`, which is a column."""
    edges: list[float] = []
    limit = float("-inf")
    for left, right in sorted(intervals):
        if left > limit:
            edges.append(left)
        limit = max(limit, right)
    return edges


def split_cells(line: Line) -> list[Range]:
    """Return the range of each cell in `line`."""
    offsets = [line.start]
    for separator in CELL_SEPARATOR.finditer(line.text):
        offsets += line.start + separator.start(), line.start + separator.end()
    offsets.append(line.end)
    return list(zip(offsets[::2], offsets[1::2], strict=True))


def _align_cells(lines: Sequence[Line]) -> list[list[Range]] | None:
    """Return each line's cells by column, or None if the cells do not form columns."""
    rows = [split_cells(line) for line in lines]
    if all("\t" in line.text for line in lines) and len(set(map(len, rows))) == 1:
        return rows
    shifts = [line.indent - line.start for line in lines]
    edges = merge_intervals(
        (start + shift, end + shift)
        for shift, row in zip(shifts, rows, strict=True)
        for start, end in row
    )
    aligned = []
    for shift, row in zip(shifts, rows, strict=True):
        cells = {bisect_right(edges, cell[0] + shift) - 1: cell for cell in row}
        if len(cells) < len(row):
            return None
        aligned.append([cells.get(column, (0, 0)) for column in range(max(cells) + 1)])
    return aligned


def _join_wrapped_rows(rows: list[list[Range]]) -> list[list[Range]]:
    """Append to each row the following lines that only continue its last cell."""
    joined = rows[:1]
    for row in rows[1:]:
        if len(row) == len(joined[-1]) > 1 and not any(end for _, end in row[:-1]):
            joined[-1][-1] = (joined[-1][-1][0], row[-1][1])
        else:
            joined.append(row)
    return joined


def find_table_end(lines: Sequence[Line], first: int, limit: int) -> int:
    """Return the index after the consecutive lines from `first` on that could be table rows."""
    end = first
    while end < limit and (end == first or not lines[end].follows_blank):
        line = lines[end]
        is_wrapped = line.indent > lines[first].indent + 2
        if not (is_wrapped or CELL_SEPARATOR.search(line.text) or RULE.fullmatch(line.text)):
            break
        end += 1
    return end


def parse_aligned_table(
    masked: str, lines: Sequence[Line], first: int, end: int
) -> AlignedTable | None:
    """Return the table in `lines[first:end]`, or None if they are not a table.

    Two columns without a header are not a table, but definitions.
    """
    is_rule = [bool(RULE.fullmatch(line.text)) for line in lines[first:end]]
    content = [line for line, skip in zip(lines[first:end], is_rule, strict=True) if not skip]
    if len(content) < 2 or not (aligned := _align_cells(content)):
        return None
    rows = _join_wrapped_rows(aligned)
    column_count = max(map(len, rows))
    if len(rows) < 2 or column_count < 2:
        return None
    is_underlined = is_rule[1 + is_rule[0]]
    if is_underlined or is_header_row([[masked[slice(*cell)] for cell in row] for row in rows]):
        return AlignedTable(rows[0], rows[1:], end)
    return AlignedTable([], rows, end) if column_count > 2 else None


def parse_grid_table(masked: str, lines: Sequence[Line], first: int) -> AlignedTable | None:
    """Return the table with drawn borders that starts at `lines[first]`, or None.

    A cell is one range of the text, so each line of a row that has several is a row of its own.
    """
    rows: list[list[Range]] = []
    header_length = 0
    end = first
    while end < len(lines) and (end == first or not lines[end].follows_blank):
        line = lines[end]
        if len(line.text) > 3 and _GRID_BORDER.fullmatch(line.text):
            if rows and not header_length and ("=" in line.text or len(rows) == 1):
                header_length = len(rows)
        elif _GRID_SEPARATOR.match(line.text) and line.text[-1] in "|│║" and len(line.text) > 1:
            separators = _GRID_SEPARATOR.finditer(masked, line.start, line.end)
            rows.append([(left.end(), right.start()) for left, right in pairwise(separators)])
        else:
            break
        end += 1
    if not rows:
        return AlignedTable([], [], end) if end > first else None
    texts = [[masked[slice(*cell)].strip() for cell in row] for row in rows]
    if header_length or is_header_row(texts):
        return AlignedTable(rows[0], rows[1:], end)
    return AlignedTable([], rows, end)
