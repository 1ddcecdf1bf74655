"""Write a table to xlsx."""

import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, time, timedelta
from itertools import chain
from math import isfinite
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

lazy from lxml.etree import SerialisationError
lazy from openpyxl import Workbook
lazy from openpyxl.cell import WriteOnlyCell
lazy from openpyxl.writer.excel import ExcelWriter

from ...errors import InputError
from ...limits import check_size
from .output import OutputTable, serialize_nested
from .rows import Row

MAX_EXCEL_ROWS = 1_048_575
MAX_EXCEL_CELL_CHARACTERS = 32_767
_INVALID_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
# xlsx stores a character as `_xHHHH_`, so text of that form needs its underscore escaped.
_NEEDS_ESCAPE = re.compile(rf"{_INVALID_IN_XML}|_(?=x[0-9A-Fa-f]{{4}}(?:_|{_INVALID_IN_XML}))")
_logger = logging.getLogger(__name__)


def _escape_text(value: Any) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", str(serialize_nested(value)))


def check_excel_limits(rows: Iterable[Row]) -> None:
    """Raise `InputError` if `rows` are too many for xlsx, or if a cell is too long."""
    for count, row in enumerate(rows, 1):
        check_size("the table, for xlsx,", count, MAX_EXCEL_ROWS, "rows")
        if any(cell and len(_escape_text(cell)) > MAX_EXCEL_CELL_CHARACTERS for cell in row.cells):
            raise InputError(
                f"row {row.number} has a cell of over {MAX_EXCEL_CELL_CHARACTERS:,} characters, "
                "which xlsx cannot hold: choose another output format"
            )


def _has_native_type(value: Any) -> bool:
    """Return whether xlsx stores `value` exactly as a number, a date or an empty cell."""
    if isinstance(value, date | time | timedelta):
        return getattr(value, "tzinfo", None) is None
    if isinstance(value, float):
        return isfinite(value) or value != value
    return value is None or (isinstance(value, int) and abs(value) < 10**15)


def _create_cell(worksheet: Any, value: Any, row_number: int) -> Any:
    if _has_native_type(value):
        return value
    text = _escape_text(value)
    if len(text) > MAX_EXCEL_CELL_CHARACTERS:
        _logger.warning("Row %s of the output has a cell that xlsx truncates", row_number)
    cell = WriteOnlyCell(worksheet, text)
    cell.data_type = "s"  # openpyxl treats "=..." as a formula, and "#N/A" as an error.
    return cell


def write_workbook(table: OutputTable, path: Path) -> None:
    """Write `table` to `path`, with every string stored as text. Write errors raise `OSError`."""
    workbook = Workbook(write_only=True)
    worksheet = workbook.create_sheet("Answers")
    try:
        for number, row in enumerate(chain([table.columns], table.iterate_rows()), 1):
            worksheet.append([_create_cell(worksheet, value, number) for value in row])
        # `Workbook.save` leaves the archive open on failure, and its finalizer then fails too.
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(workbook, archive).save()
    except SerialisationError as error:
        raise OSError(f"cannot write the workbook's temporary file: {error}") from error
    finally:
        # Unclosed, openpyxl's generators print a traceback when they are garbage collected.
        for generator in worksheet._rows, worksheet._writer:
            with suppress(Exception):
                generator.close()
