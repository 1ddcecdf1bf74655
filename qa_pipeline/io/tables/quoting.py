"""Split delimited text into rows, so that an unbalanced quote affects only its own row."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .rows import Row

# The separator of a one-column table, in which a comma is ordinary text.
NO_SEPARATOR = "\x1f"
MAX_RECOVERY_LINES = 1000
_QUESTION_WORD = re.compile(r"(?i)(?:who|what|when|where|why|how|which)\b")


@dataclass(frozen=True)
class Dialect:
    """The syntax of a file. `column_count` and `question_index` come from its header."""

    separator: str
    skips_spaces: bool = False
    column_count: int = 0
    question_index: int | None = None

    @property
    def delimiter(self) -> str:
        """The text between two cells."""
        return self.separator + " " * self.skips_spaces

    def split_line(self, line: str) -> list[str]:
        """Split `line` at every delimiter, treating quotes as text."""
        return line.rstrip("\r\n").split(self.delimiter)

    def fits_header(self, line: str) -> bool:
        """Return whether `line` has one cell for each column and is not prose with commas."""
        cells = self.split_line(line)
        return len(cells) == self.column_count and not any(cell[:1] == " " for cell in cells)

    def is_question_row(self, line: str) -> bool:
        """Return whether `line` is a complete row with a question in the question column."""
        cells = self.split_line(line)
        if self.question_index is None or not len(cells) >= self.column_count > 1:
            return False
        if (question := cells[self.question_index]).rstrip(' "').endswith("?"):
            return not question.startswith(" ")
        # In "When 1,000 people came", the comma groups digits.
        splits_number = re.search(rf"\d{re.escape(self.separator)}\d{{3}}", line)
        return bool(_QUESTION_WORD.match(question)) and self.fits_header(line) and not splits_number


def _has_next_id(previous: str, line: str, dialect: Dialect) -> bool:
    """Return whether `line` fits the header and starts with the integer id after `previous`'s."""
    previous_id = dialect.split_line(previous)[0]
    if not (re.fullmatch(r"\d{1,18}", previous_id) and dialect.fits_header(line)):
        return False
    return dialect.split_line(line)[0] == str(int(previous_id) + 1)


def _are_separate_rows(lines: Sequence[str], dialect: Dialect) -> bool:
    """Return whether a valid multi-line record is in fact rows between two stray quotes.

    It is if at least half of its other lines have a question, or continue a sequence of ids.
    """
    first, *others = (line for line in lines if line.strip())
    if not others or len(dialect.split_line(first)) < max(dialect.column_count, 2):
        return False
    has_questions = dialect.is_question_row(first)
    rows = [first]
    for line in others:
        if _has_next_id(rows[-1], line, dialect) or (
            has_questions and dialect.is_question_row(line)
        ):
            rows.append(line)
    return 2 * (len(rows) - 1) >= len(others)


class _LineBuffer:
    """An iterator of lines with lookahead."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self.pending: deque[str] = deque()

    def pop_line(self) -> str:
        return self.pending.popleft() if self.pending else next(self._lines, "")

    def peek_lines(self) -> Iterator[str]:
        for index in range(MAX_RECOVERY_LINES):
            if index == len(self.pending):
                if not (line := next(self._lines, "")):
                    return
                self.pending.append(line)
            yield self.pending[index]


def _count_continuation_lines(first: str, buffer: _LineBuffer, dialect: Dialect) -> int:
    """Return how many lines of `buffer` belong to the cell that `first` leaves open."""
    separator = re.escape(dialect.separator)
    quote_at_cell_boundary = re.compile(rf'(?P<closing>"(?={separator}|\s*$))|(?:^|{separator})"')
    is_incomplete = len(dialect.split_line(first)) < dialect.column_count
    is_multiline = is_incomplete
    for line_count, line in enumerate(buffer.peek_lines(), 1):
        quote = quote_at_cell_boundary.search(line)
        is_closing = quote and quote["closing"]
        is_row = dialect.is_question_row(line) or _has_next_id(first, line, dialect)
        if is_row and not (is_closing and is_incomplete):
            break
        is_multiline = is_multiline or not dialect.fits_header(line)
        if is_closing and is_multiline:
            return line_count
        if quote:
            break
    if dialect.separator == "\t":
        return 0
    # The closing quote is missing, so the cell ends before the next line that can be a row.
    line_count = 0
    for line in buffer.peek_lines():
        has_quoted_cell = re.search(f'(?:^|{separator} ?)"', line)
        if has_quoted_cell or dialect.fits_header(line) or dialect.is_question_row(line):
            break
        line_count += 1
    return line_count


def _recover_row(
    number: int, record: list[str], buffer: _LineBuffer, dialect: Dialect
) -> tuple[Row, int]:
    """Return the malformed row at the start of `record`, and its line count."""
    first, *others = record
    buffer.pending.extendleft(reversed(others))
    lines = [first]
    if dialect.column_count > 1 and (others or first.count('"') % 2):
        lines += [
            buffer.pop_line() for _ in range(_count_continuation_lines(first, buffer, dialect))
        ]
    text = "".join(lines).rstrip("\r\n")
    last_number = number + len(text.splitlines()) - 1 if len(lines) > 1 else number
    # Many programs write these two dialects without quoting, so a quote in them is text.
    if last_number == number and dialect.separator in ("\t", NO_SEPARATOR):
        return Row(number, dialect.split_line(text)), len(lines)
    error = "a quote is not closed, or not doubled"
    if last_number > number:
        error += f" (lines {number} to {last_number})"
    return Row(number, text.split(dialect.delimiter, dialect.column_count - 1), error), len(lines)


def parse_rows(lines: Iterator[str], dialect: Dialect, number: int = 1) -> Iterator[Row]:
    """Yield the rows in `lines`, the first of which is line `number`, in linear time."""
    buffer = _LineBuffer(lines)
    record: list[str] = []
    # The parser's state at a line break inside quotes is always the same, so a record that
    # continues into the lines of a rejected record would be rejected too.
    last_rejected_number = 0

    def feed_lines() -> Iterator[str]:
        while not (record and number + len(record) <= last_rejected_number):
            if not (line := buffer.pop_line()):
                return
            record.append(line)
            yield line

    while True:
        try:
            for cells in csv.reader(
                feed_lines(),
                delimiter=dialect.separator,
                skipinitialspace=dialect.skips_spaces,
                strict=True,
            ):
                if len(record) > 1 and _are_separate_rows(record, dialect):
                    raise csv.Error
                yield Row(number, list(cells))
                number += len(record)
                record.clear()
            return
        except csv.Error:
            last_rejected_number = max(last_rejected_number, number + len(record) - 1)
            row, line_count = _recover_row(number, record, buffer, dialect)
            yield row
            number += line_count
            record.clear()
