"""The table type that every writer takes."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple


class OutputTable(NamedTuple):
    """A table to write.

    Attributes:
        columns: The column names.
        iterate_rows: Returns a new iterator over the rows.
        types: The Arrow types that are known, by column index.
    """

    columns: list[str]
    iterate_rows: Callable[[], Iterator[list[Any]]]
    types: dict[int, Any]


def serialize_nested(cell: Any) -> Any:
    """Return a list or a dictionary as JSON text, and any other value unchanged."""
    is_nested = isinstance(cell, dict | list | tuple)
    return json.dumps(cell, ensure_ascii=False, default=str) if is_nested else cell
