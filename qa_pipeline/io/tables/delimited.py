"""Read CSV and TSV files."""

import csv
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from ...limits import MAX_DOCUMENT_CHARACTERS
from ..files import read_lines
from .columns import count_used_cells, find_header_index, find_role_columns, get_named_roles
from .quoting import NO_SEPARATOR, Dialect, parse_rows
from .rows import HEADER_SEARCH_ROWS, RawTable, Row, Spool

SEPARATORS = ",;\t|"


class _Header(NamedTuple):
    cells: list[str]
    separator: str
    last_line_number: int


def _find_header(first_lines: list[str], separator: str, needs_context: bool) -> _Header:
    rows = list(islice(parse_rows(iter(first_lines), Dialect(separator)), HEADER_SEARCH_ROWS + 1))
    index = find_header_index([row.cells for row in rows[:HEADER_SEARCH_ROWS]], needs_context)
    next_number = rows[index + 1].number if index + 1 < len(rows) else len(first_lines) + 1
    return _Header(rows[index].cells, separator, next_number - 1)


def _score_header(header: _Header) -> tuple[int, ...]:
    roles = get_named_roles(header.cells)
    return "question" in roles, len(roles), len(header.cells)


def _check_cell_count(row: Row, dialect: Dialect) -> Row:
    width = dialect.column_count
    if row.error or not any(map(str.strip, row.cells[width:])):
        return row
    cells = [*row.cells[: width - 1], dialect.delimiter.join(row.cells[width - 1 :])]
    advice = f"quote text that has {dialect.separator!r}"
    return Row(row.number, cells, f"{len(row.cells)} cells under {width} columns; {advice}")


def read_delimited(path: Path, needs_context: bool) -> RawTable:
    """Read `path` with the separator under which its header names the most columns."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT_CHARACTERS))
    lines = read_lines(path)
    first_lines = list(islice(lines, 2 * HEADER_SEARCH_ROWS)) or ["\n"]
    headers = (_find_header(first_lines, separator, needs_context) for separator in SEPARATORS)
    columns, separator, header_end = max(headers, key=_score_header)
    used_columns = columns[: count_used_cells(columns)]
    skips_spaces = len(used_columns) > 1 and all(cell[:1] == " " for cell in used_columns[1:])
    if skips_spaces:
        columns = list(map(str.strip, columns))
    dialect = Dialect(
        separator if len(columns) > 1 else NO_SEPARATOR,
        skips_spaces,
        max(len(columns), 1),
        find_role_columns(columns, str(path)).get("question"),
    )
    rows = parse_rows(chain(first_lines[header_end:], lines), dialect, header_end + 1)
    checked_rows = (_check_cell_count(row, dialect) for row in rows if row.cells)
    return RawTable(columns, Spool(checked_rows).__iter__)
