"""Read JSON, JSON Lines and iterables of mappings."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...limits import MAX_COLUMNS, check_size
from ..files import get_suffix, parse_json, read_lines
from .layouts import Record, flatten_record, is_nested
from .rows import RawTable, Row, Spool

type _NumberedRecord = tuple[int, Record | None]


def _parse_line(line: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(line.removeprefix("\ufeff"))  # Concatenated files keep their marks.
    return None


def _flatten_values(values: Iterable[tuple[int, Any]], source: str) -> Iterator[_NumberedRecord]:
    """Number each record as its value is numbered, or by position if the layout is nested."""
    position = 0
    for index, (number, value) in enumerate(values):
        if not isinstance(value, Mapping):
            position += 1
            yield number, None
            continue
        uses_position = is_nested(value)
        for record in flatten_record(value, index, source):
            position += 1
            yield (position if uses_position else number), record


def _build_table(
    values: Iterable[tuple[int, Any]],
    source: str,
    store: Callable[[Iterator[_NumberedRecord]], Iterable[_NumberedRecord]],
) -> RawTable:
    records = store(_flatten_values(values, source))
    keys = dict.fromkeys(key for _, record in records if record for key in record.values)
    check_size(source, len(keys), MAX_COLUMNS, "columns")

    def iterate_rows() -> Iterator[Row]:
        for number, record in records:
            if record is None:
                yield Row(number, [], "it is not a valid JSON object")
            else:
                yield Row(number, list(map(record.values.get, keys)), None, record.label_error)

    return RawTable(list(keys), iterate_rows)


def read_mappings(items: Iterable[Any], source: str) -> RawTable:
    """Read `items`, which are mappings in any layout. `source` names them in errors."""
    return _build_table(enumerate(items, 1), source, list)


def _is_json_lines(path: Path) -> bool:
    """Decide by content, because Hugging Face and pandas write JSON Lines to `.json` files."""
    has_lines_suffix = get_suffix(path) in (".jsonl", ".ndjson")
    try:
        first_lines = list(islice(filter(None, map(str.strip, read_lines(path))), 2))
    except InputError:
        return has_lines_suffix  # The line limit does not apply to a JSON document.
    if has_lines_suffix:
        return not first_lines or not (first_lines[0].startswith("[") or first_lines[0] == "{")
    return len(first_lines) == 2 and isinstance(_parse_line(first_lines[0]), dict)


def read_json_records(path: Path) -> RawTable:
    """Read the JSON or JSON Lines file at `path`, or raise `InputError`."""
    if _is_json_lines(path):
        lines = enumerate(read_lines(path), 1)
        values = ((number, _parse_line(line)) for number, line in lines if not line.isspace())
        return _build_table(values, str(path), Spool)
    document = parse_json(path)
    return read_mappings(document if isinstance(document, list) else [document], str(path))
