"""Choose the reader for a file, a DataFrame or an iterable of mappings."""

import hashlib
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

lazy from pandas import DataFrame

from ...errors import InputError
from ...storage import PathLike
from ..files import get_suffix
from .delimited import read_delimited
from .frames import read_frame, read_parquet
from .layouts import is_nested
from .records import read_json_records, read_mappings
from .rows import RawTable
from .workbooks import read_workbook

type TableSource = PathLike | DataFrame | Iterable[Mapping[str, Any]]
DELIMITED_SUFFIXES = (".csv", ".tsv", ".txt")
SUFFIXES = (".json", ".jsonl", ".ndjson", *DELIMITED_SUFFIXES, ".parquet", ".xlsx")


def _get_file_version(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _parse_file(path: Path, needs_context: bool, sheet: str | None) -> RawTable:
    suffix = get_suffix(path)
    if suffix == ".xlsx":
        return read_workbook(path, needs_context, sheet)
    if suffix == ".parquet":
        return read_parquet(path)
    if suffix in DELIMITED_SUFFIXES:
        return read_delimited(path, needs_context)
    try:
        return read_json_records(path)
    except RecursionError:
        raise InputError(f"{path} has JSON that is nested too deeply") from None


def read_table_file(
    path: Path, needs_context: bool = False, sheet: str | None = None
) -> tuple[RawTable, Any]:
    """Return a snapshot of the table in `path`, and a SHA-256 hash object of the same bytes.

    Raises:
        InputError: The file is missing, malformed or of an unknown type, or it changes.
    """
    if not path.is_file():
        cause = "it is not a regular file" if path.exists() else "there is no such file"
        raise InputError(f"cannot read {path}: {cause}")
    if not path.stat().st_size:
        raise InputError(f"{path} is empty")
    if get_suffix(path) not in (*SUFFIXES, ""):
        raise InputError(f"{path} must end in one of {', '.join(SUFFIXES)}")
    version = _get_file_version(path)
    table = _parse_file(path, needs_context, sheet)
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    if _get_file_version(path) != version:
        raise InputError(f"{path} changed while it was being read: repeat the command")
    return table, digest


def read_table_object(source: Any) -> tuple[RawTable, str]:
    """Return the table in a DataFrame or an iterable of mappings, and its name for messages."""
    if hasattr(source, "itertuples"):
        return read_frame(source), "the DataFrame"
    if isinstance(source, Mapping):
        if not is_nested(source):
            keys = ", ".join(map(str, source))
            raise InputError(
                f"expected an iterable of mappings, such as one split of a data set; "
                f"got a mapping with the keys {keys:.200}"
            )
        source = [source]
    found = type(source).__name__
    if isinstance(source, Iterable):
        items = iter(source)
        first_item: Any = next(items, {})
        if isinstance(first_item, Mapping):
            return read_mappings(chain([first_item], items), "the data"), "the data"
        found += f" of {type(first_item).__name__}"
    raise InputError(f"expected a file, a pandas DataFrame or an iterable of mappings; got {found}")
