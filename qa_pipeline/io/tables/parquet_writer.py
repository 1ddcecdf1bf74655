"""Write a table to Parquet."""

from collections.abc import Iterator
from itertools import batched
from pathlib import Path
from typing import Any

lazy import pyarrow
lazy from pyarrow import parquet

from .columns import deduplicate_names
from .frames import ROWS_PER_BATCH
from .output import OutputTable, serialize_nested


def _iterate_column_batches(table: OutputTable) -> Iterator[list[tuple[Any, ...]]]:
    for rows in batched(table.iterate_rows(), ROWS_PER_BATCH, strict=False):
        yield list(zip(*rows, strict=True))


def _infer_types(table: OutputTable) -> list[Any]:
    """Return the Arrow type of each column. A column of mixed types becomes text."""
    types = dict(table.types)
    schemas = {
        index: pyarrow.schema([("column", "null")])
        for index in range(len(table.columns))
        if index not in types
    }
    for columns in _iterate_column_batches(table):
        for index, schema in list(schemas.items()):
            try:
                candidates = [schema, pyarrow.table({"column": columns[index]}).schema]
                schemas[index] = pyarrow.unify_schemas(candidates, promote_options="permissive")
            except pyarrow.ArrowException, OverflowError, UnicodeError, TypeError:
                del schemas[index]
    # Parquet has no type for an object without keys.
    types |= {
        index: schema.types[0]
        for index, schema in schemas.items()
        if "struct<>" not in str(schema.types[0])
    }
    return [types.get(index, "string") for index in range(len(table.columns))]


def _encode_text(cell: Any) -> bytes | None:
    return None if cell is None else str(serialize_nested(cell)).encode(errors="replace")


def write_parquet(table: OutputTable, path: Path) -> None:
    """Write `table` to `path` in two passes: one infers the types, and one writes the rows."""
    schema = pyarrow.schema(zip(deduplicate_names(table.columns), _infer_types(table), strict=True))
    with parquet.ParquetWriter(path, schema) as writer:
        for columns in _iterate_column_batches(table):
            arrays = [
                list(map(_encode_text, column)) if arrow_type == "string" else column
                for column, arrow_type in zip(columns, schema.types, strict=True)
            ]
            writer.write_table(pyarrow.table(arrays, schema=schema))
