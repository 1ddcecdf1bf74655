"""Iterate over the stored cells of xlsx worksheets. Import this only with the `tables` extra.

openpyxl's public reader pads each row to its last column, cannot tell a formula without a cached
value from an empty cell, and removes the escape from a literal `_x0041_` in a shared string.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO, Any, NamedTuple

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse


class Cell(NamedTuple):
    """A cell that is not empty. `error` says why `value` is not the intended content."""

    value: Any
    number_format: str
    error: str | None


class _WorkbookReader(ExcelReader):
    def read_strings(self) -> None:
        if part := self.package.find(SHARED_STRINGS):
            with self.archive.open(part.PartName[1:]) as file:
                for _, element in iterparse(file):
                    if element.tag == f"{{{SHEET_MAIN_NS}}}si":
                        self.shared_strings.append(Text.from_tree(element).content)
                        element.clear()


class _CellParser(WorkSheetParser):
    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        if formula is not None and cell["value"] is None and cell["data_type"] != "str":
            return cell | {"value": f"={formula.text or ''}", "data_type": "f"}
        return cell


@contextmanager
def open_worksheets(file: IO[bytes]) -> Iterator[list[Any]]:
    """Yield the worksheets of the xlsx `file`."""
    reader = _WorkbookReader(file, read_only=True, data_only=True, keep_links=False)
    with closing(reader.archive):
        reader.read()
        yield reader.wb.worksheets


def _convert_cell(worksheet: Any, stored: dict[str, Any]) -> Cell:
    value = stored["value"]
    if not isinstance(value, str):
        return Cell(value, ReadOnlyCell(worksheet, **stored).number_format, None)
    error = None
    if stored["data_type"] == "f":
        error = "is a formula with no cached value: open and save the file in a spreadsheet program"
    elif stored["data_type"] == "e":
        error = f"is the error value {value}"
    return Cell(unescape(value), "General", error)


def iterate_worksheet_rows(worksheet: Any) -> Iterator[tuple[int, dict[int, Cell]]]:
    """Yield the number of each row that is not empty, and its cells by column index."""
    workbook = worksheet.parent
    with worksheet._get_source() as file:
        parser = _CellParser(
            file,
            worksheet._shared_strings,
            data_only=True,
            epoch=workbook.epoch,
            date_formats=workbook._date_formats,
            timedelta_formats=workbook._timedelta_formats,
        )
        for number, stored_cells in parser.parse():
            cells = {
                stored["column"] - 1: _convert_cell(worksheet, stored)
                for stored in stored_cells
                if stored["value"] not in (None, "")
            }
            if cells:
                yield number, cells
