"""Write tables. Text stays text in every format."""

import csv
import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import chain
from math import isfinite
from pathlib import Path
from typing import Any

from ...errors import InputError, require_extra
from .columns import deduplicate_names
from .output import OutputTable, serialize_nested
from .parquet_writer import write_parquet
from .workbook_writer import write_workbook

_NUMBER = re.compile(r"[-+]?[\d.,]+%?")


def escape_formula(cell: Any) -> Any:
    """Prefix an apostrophe to a CSV cell that a spreadsheet would evaluate as a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula and not _NUMBER.fullmatch(cell) else cell


def unescape_formula(text: str) -> str:
    """Remove the apostrophe that `escape_formula` adds."""
    return text[1:] if text[:1] == "'" and escape_formula(text[1:]) == text else text


def _write_delimited(separator: str, table: OutputTable, path: Path) -> None:
    # Without the byte-order mark, Excel decodes UTF-8 as the local code page.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(
            [escape_formula(serialize_nested(cell)) for cell in row]
            for row in chain([table.columns], table.iterate_rows())
        )


def _write_json_lines(table: OutputTable, path: Path) -> None:
    names = deduplicate_names(table.columns)
    with path.open("w", encoding="utf-8") as file:
        for row in table.iterate_rows():
            # JSON has no NaN or infinity.
            cells = (
                None if isinstance(cell, float) and not isfinite(cell) else cell for cell in row
            )
            print(json.dumps(dict(zip(names, cells, strict=True)), default=str), file=file)


WRITERS: dict[str, Callable[[OutputTable, Path], None]] = {
    ".jsonl": _write_json_lines,
    ".ndjson": _write_json_lines,
    ".csv": partial(_write_delimited, ","),
    ".tsv": partial(_write_delimited, "\t"),
    ".parquet": write_parquet,
    ".xlsx": write_workbook,
}


def write_predictions_json(answers: Mapping[str, Any], path: Path) -> None:
    """Write `answers`, by question id, in SQuAD's official predictions format."""
    path.write_text(json.dumps(answers, indent=1) + "\n")


def get_output_format(output: Path) -> str:
    """Return the key of `WRITERS` for `output`, or ".json" for a map from ids to answers.

    Raises:
        InputError: The suffix is unknown.
        MissingExtraError: The format needs the `tables` extra.
    """
    suffix = output.suffix.lower() or ".json"
    if suffix not in (".json", *WRITERS):
        raise InputError(f"cannot write {output}: it must end in .json, {', '.join(WRITERS)}")
    if suffix in (".parquet", ".xlsx"):
        require_extra("tables", f"Writing {suffix}")
    return suffix
