"""The types that the reader of each file format returns."""

import pickle
import weakref
from collections.abc import Callable, Iterable, Iterator
from itertools import batched
from tempfile import SpooledTemporaryFile
from typing import Any, NamedTuple

HEADER_SEARCH_ROWS = 50
MAX_SPOOL_MEMORY_BYTES = 4_000_000
ITEMS_PER_SPOOL_BATCH = 128


class Row(NamedTuple):
    """A row of a table.

    Attributes:
        number: The line, worksheet row or record position, from 1.
        cells: The values, in column order.
        error: Why the question cannot be answered, if it cannot.
        label_error: Why the gold answer cannot be read, if it cannot.
    """

    number: int
    cells: list[Any]
    error: str | None = None
    label_error: str | None = None


class RawTable(NamedTuple):
    """A table before validation.

    Attributes:
        columns: The header cells.
        iterate_rows: Returns a new iterator over the rows. It never reopens the input.
        schema: The Arrow schema of a Parquet file.
    """

    columns: list[Any]
    iterate_rows: Callable[[], Iterator[Row]]
    schema: Any = None


class Spool[Item]:
    """A re-iterable snapshot of `items`, which moves to an anonymous temporary file when large.

    A job iterates over its table several times, and the user may save the input in between.
    """

    def __init__(self, items: Iterable[Item]) -> None:
        self._file = SpooledTemporaryFile(MAX_SPOOL_MEMORY_BYTES)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._batch_offsets = []
        for batch in batched(items, ITEMS_PER_SPOOL_BATCH, strict=False):
            self._batch_offsets.append(self._file.tell())
            pickle.dump(batch, self._file)
        self._file.flush()

    def __iter__(self) -> Iterator[Item]:
        for offset in self._batch_offsets:
            self._file.seek(offset)
            yield from pickle.load(self._file)
