"""Read Parquet files and pandas DataFrames."""

from collections.abc import Iterator
from pathlib import Path

lazy from pandas import DataFrame
lazy from pyarrow import parquet

from ...errors import require_extra, translate_read_errors
from .rows import RawTable, Row, Spool

ROWS_PER_BATCH = 1024


def _iterate_parquet_rows(file: parquet.ParquetFile) -> Iterator[list]:
    for batch in file.iter_batches(ROWS_PER_BATCH):
        yield from map(list, zip(*(column.to_pylist() for column in batch.columns), strict=True))


def read_parquet(path: Path) -> RawTable:
    """Read the Parquet file at `path`, or raise `InputError`."""
    require_extra("tables", "Parquet")
    with (
        translate_read_errors(path, "a Parquet file"),
        parquet.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file,
    ):
        schema = file.schema_arrow
        rows = Spool(Row(*numbered) for numbered in enumerate(_iterate_parquet_rows(file), 1))
    return RawTable(schema.names, rows.__iter__, schema)


def read_frame(frame: DataFrame) -> RawTable:
    """Read `frame`, with None for every missing value."""
    values = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    rows = [Row(number, list(cells)) for number, cells in enumerate(values, 1)]
    return RawTable(list(frame.columns), rows.__iter__)
