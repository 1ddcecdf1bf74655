"""A validated table of questions, independent of its format."""

import hashlib
import logging
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...limits import MAX_COLUMNS, check_size
from ...text.validation import check_question, check_text
from ..files import get_suffix
from .columns import (
    count_used_cells,
    find_role_columns,
    format_cell,
    get_required_roles,
    is_blank_cell,
    normalize_name,
)
from .rows import Row
from .sources import TableSource, read_table_file, read_table_object

MAX_REPORTED_ERRORS = 20
_DOCUMENT_ADVICE = "To ask every question of one file or directory, give --document"
_FILE_NAME_OR_URL = re.compile(r"(?i)https?://\S+|\S{1,250}\.(?:md|txt|rst|pdf|docx?|html?)")
_logger = logging.getLogger(__name__)


def log_row_errors(source: str, messages: Sequence[str], error_count: int) -> None:
    """Log the first of `messages` as warnings, and the number of errors that remain."""
    for message in messages[:MAX_REPORTED_ERRORS]:
        _logger.warning("%s", message)
    if error_count > MAX_REPORTED_ERRORS:
        _logger.warning("%s has %s more bad rows", source, f"{error_count - MAX_REPORTED_ERRORS:,}")


class Table:
    """A snapshot of a table of questions. Later changes to the source do not affect it.

    Args:
        source: A file, a DataFrame or an iterable of mappings.
        needs_context: Whether each row must have its own context.
        sheet: The name of the worksheet, for an xlsx file.

    Raises:
        InputError: The source is unreadable, lacks a required column or has no valid row.
    """

    def __init__(
        self, source: TableSource, needs_context: bool = True, sheet: str | None = None
    ) -> None:
        self.path = Path(source).expanduser() if isinstance(source, str | os.PathLike) else None
        self._file_digest = None
        if sheet is not None and not (self.path and get_suffix(self.path) == ".xlsx"):
            raise InputError(f"a sheet ({sheet!r}) can be chosen only in an xlsx file")
        if self.path:
            self.name = str(source)
            self._raw, self._file_digest = read_table_file(self.path, needs_context, sheet)
        else:
            self._raw, self.name = read_table_object(source)
        self.sheet = sheet
        self.schema = self._raw.schema
        self._needs_context = needs_context
        self._role_columns = find_role_columns(self._raw.columns, self.name)
        self.columns = list(map(format_cell, self._raw.columns))
        self.row_count = 0
        self.error_count = 0
        self._error_messages: list[str] = []
        self._check_columns()
        self._check_rows()

    def _check_columns(self) -> None:
        check_size(self.name, count_used_cells(self.columns), MAX_COLUMNS, "columns")
        found = f"found {', '.join(self.columns) or 'nothing':.200}"
        if not self.columns and next(self._raw.iterate_rows(), None) is None:
            raise InputError(f"{self.name} holds no questions")
        if not self.has_role("question"):
            raise InputError(f"{self.name} has no column named question; {found}")
        if self._needs_context and not self.has_role("context"):
            raise InputError(
                f"{self.name} has no column named context; {found}. {_DOCUMENT_ADVICE}"
            )

    def _check_rows(self) -> None:
        width = len(self.columns) if self.schema else count_used_cells(self.columns)
        for row in self._iterate_validated_rows():
            self.row_count += 1
            width += count_used_cells(row.cells[width:])
            self.error_count += bool(row.error)
            if row.error and self.error_count <= MAX_REPORTED_ERRORS:
                self._error_messages.append(f"{self.name}, row {row.number}: {row.error}")
        check_size(self.name, width, MAX_COLUMNS, "columns")
        self.columns = (self.columns + [""] * width)[:width]
        if not self.row_count:
            raise InputError(f"{self.name} holds no questions")
        if self.error_count == self.row_count:
            raise InputError(self._error_messages[0])

    def _find_error(self, row: Row) -> str | None:
        for role in get_required_roles(self._needs_context):
            if isinstance(self.get_cell(row, role), dict | list | bytes):
                return f"the {role} is not text"
        try:
            check_question(self.get_text(row, "question"))
            if self._needs_context:
                context = check_text("context", self.get_text(row, "context"))
                if _FILE_NAME_OR_URL.fullmatch(context):
                    return f"the context is only the name of a file or page. {_DOCUMENT_ADVICE}"
        except InputError as error:
            return str(error)
        return None

    def _is_repeated_header(self, row: Row) -> bool:
        """Concatenating files repeats their header."""
        header = self._raw.columns
        question_name = header[self._role_columns["question"]]
        if len(header) < 2 or self.get_text(row, "question").lstrip("\ufeff") != question_name:
            return False
        return list(map(normalize_name, row.cells)) == list(map(normalize_name, header))

    def _iterate_validated_rows(self) -> Iterator[Row]:
        for row in self._raw.iterate_rows():
            if row.error:
                yield row
            elif not all(map(is_blank_cell, row.cells)) and not self._is_repeated_header(row):
                error = self._find_error(row)
                yield row._replace(error=error) if error else row

    def __iter__(self) -> Iterator[Row]:
        """Yield every row that is not blank, with one cell for each column."""
        width = len(self.columns)
        for row in self._iterate_validated_rows():
            is_complete = len(row.cells) == width
            yield row if is_complete else row._replace(cells=(row.cells + [None] * width)[:width])

    def has_role(self, role: str) -> bool:
        """Return whether a column has `role`, which is a key of `ROLE_NAMES`."""
        return role in self._role_columns

    def get_cell(self, row: Row, role: str) -> Any:
        """Return the value of `row` in the column of `role`, or None if there is none."""
        index = self._role_columns.get(role, len(row.cells))
        return row.cells[index] if index < len(row.cells) else None

    def get_text(self, row: Row, role: str) -> str:
        """Return `get_cell(row, role)` as text."""
        return format_cell(self.get_cell(row, role))

    def get_id(self, row: Row) -> str:
        """Return the key of `row` in a predictions file: its id, or else its number."""
        if not self.has_role("id"):
            return str(row.number)
        return self.get_text(row, "id") or f"row {row.number}"

    def compute_digest(self) -> Any:
        """Return a new SHA-256 hash object of the file's bytes, or else of the questions."""
        if self._file_digest:
            return self._file_digest.copy()
        digest = hashlib.sha256()
        for row in self:
            texts = self.get_text(row, "question"), self.get_text(row, "context")
            digest.update(ascii(texts).encode())
        return digest

    def log_errors(self) -> None:
        """Log a warning for each of the first bad rows."""
        log_row_errors(self.name, self._error_messages, self.error_count)
