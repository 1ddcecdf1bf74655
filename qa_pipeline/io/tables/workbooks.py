"""Read a table from an xlsx workbook."""

import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import InputError, require_extra, translate_read_errors
from ...limits import MAX_COLUMNS, MAX_FILE_BYTES, check_size
from .columns import (
    find_gold_columns,
    find_header_index,
    find_role_columns,
    get_named_roles,
    get_required_roles,
)
from .number_formats import format_number
from .rows import HEADER_SEARCH_ROWS, RawTable, Row, Spool
lazy from .worksheets import Cell, iterate_worksheet_rows, open_worksheets

_RETYPE_ADVICE = "Format the column as text, and type it again"


class _SheetHeader(NamedTuple):
    worksheet: Any
    row_number: int
    names: dict[int, Any]
    has_data: bool


def _find_header(worksheet: Any, needs_context: bool) -> _SheetHeader:
    rows = list(islice(iterate_worksheet_rows(worksheet), HEADER_SEARCH_ROWS + 1)) or [(0, {})]
    values = [{column: cell.value for column, cell in cells.items()} for _, cells in rows]
    searched = [list(row.values()) for row in values[:HEADER_SEARCH_ROWS]]
    index = find_header_index(searched, needs_context)
    return _SheetHeader(worksheet, rows[index][0], values[index], index + 1 < len(rows))


def _select_sheet(
    worksheets: Sequence[Any], path: Path, needs_context: bool, sheet: str | None
) -> _SheetHeader:
    if sheet is not None:
        for worksheet in worksheets:
            if worksheet.title.casefold() == str(sheet).casefold():
                return _find_header(worksheet, needs_context)
        titles = ", ".join(repr(worksheet.title) for worksheet in worksheets)
        raise InputError(f"{path} has no sheet named {sheet!r}; found {titles}")

    def score_header(header: _SheetHeader) -> tuple[bool, ...]:
        roles = get_named_roles(list(header.names.values()))
        is_usable = header.has_data and roles.issuperset(get_required_roles(needs_context))
        return is_usable, "question" in roles, header.worksheet.sheet_state == "visible"

    headers = [_find_header(worksheet, needs_context) for worksheet in worksheets]
    best_score = max(map(score_header, headers))
    best_headers = [header for header in headers if score_header(header) == best_score]
    if len(best_headers) > 1 and best_score[0]:
        titles = ", ".join(repr(header.worksheet.title) for header in best_headers)
        raise InputError(
            f"{path} has questions on the sheets {titles}: "
            "choose one with --sheet (sheet= in Python)"
        )
    return best_headers[0]


def _get_cell_value(cell: Cell) -> Any:
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format):
        return str(cell.value).zfill(len(cell.number_format))  # A 7 displayed as 007 is a code.
    return cell.value


def _get_gold_answer(cell: Cell) -> tuple[Any, str | None]:
    """Return the displayed text of a gold answer, or its stored value and an error."""
    if cell.error:
        return cell.value, f"the answer {cell.error}"
    if isinstance(cell.value, date | time | timedelta):
        return cell.value, f"Excel turned the answer into a date or time. {_RETYPE_ADVICE}"
    if type(cell.value) not in (int, float) or cell.number_format == "General":
        return cell.value, None
    if text := format_number(cell.value, cell.number_format):
        return text, None
    return cell.value, f"the answer has the number format {cell.number_format}. {_RETYPE_ADVICE}"


def _convert_row(
    number: int, cells: Mapping[int, Cell], required: Mapping[str, int], gold_columns: list[int]
) -> tuple[Row, dict[int, Any]]:
    """Return the row without its cells, and its values by column index."""
    row = Row(number, [])
    values = {column: _get_cell_value(cell) for column, cell in cells.items()}
    for role, column in reversed(list(required.items())):
        if column in cells and cells[column].error:
            row = row._replace(error=f"the {role} {cells[column].error}")
    for column in filter(cells.__contains__, gold_columns):
        values[column], error = _get_gold_answer(cells[column])
        row = row._replace(label_error=row.label_error or error)
    return row, values


def read_workbook(path: Path, needs_context: bool, sheet: str | None) -> RawTable:
    """Read the worksheet named `sheet`, or else the only one that has the required columns.

    Columns that have neither a name nor a value are omitted.

    Raises:
        InputError: The file is damaged or too large, or `sheet` is unknown or must be given.
    """
    require_extra("tables", "A workbook")
    with translate_read_errors(path, "an xlsx workbook"), path.open("rb") as file:
        with zipfile.ZipFile(file) as archive:
            unpacked_size = sum(member.file_size for member in archive.infolist())
        check_size(f"{path}, unpacked,", unpacked_size, MAX_FILE_BYTES, "bytes")
        # openpyxl warns about styles and extensions that it does not support.
        with warnings.catch_warnings(action="ignore"), open_worksheets(file) as worksheets:
            header = _select_sheet(worksheets, path, needs_context, sheet)
            named_columns = list(header.names)
            names = list(header.names.values())
            required = {
                role: named_columns[index]
                for role, index in find_role_columns(names, str(path)).items()
                if role in (*get_required_roles(needs_context), "id")
            }
            gold_columns = [named_columns[index] for index in find_gold_columns(names)]
            sparse_rows = Spool(
                _convert_row(number, cells, required, gold_columns)
                for number, cells in iterate_worksheet_rows(header.worksheet)
                if number > header.row_number
            )
    columns = sorted({*named_columns, *(column for _, values in sparse_rows for column in values)})
    check_size(str(path), len(columns), MAX_COLUMNS, "columns")

    def iterate_rows() -> Iterator[Row]:
        for row, values in sparse_rows:
            yield row._replace(cells=list(map(values.get, columns)))

    return RawTable(list(map(header.names.get, columns)), iterate_rows)
