"""`qa-pipeline features`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from . import options
from .display import escape_text, print_lines, show_json, show_progress
lazy from ..io.tables.examples import read_examples
lazy from ..selection.table import build_feature_table
lazy from ..storage import check_output, write_atomically


def run_command(
    output: Annotated[Path, Option("--output", "-o", help="The Parquet file to write.")],
    data: options.Data = None,
    features: options.Features = "default",
    encoder: options.Encoder = "tuned",
    sheet: options.Sheet = None,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Export a feature table, with a row for each question and sentence, to Parquet."""
    check_output(output, data, code, features if Path(features).is_file() else None)
    examples = read_examples(data, sheet=sheet)
    with show_progress("Loading") as progress:
        table = build_feature_table(examples, features, encoder, progress)
    with write_atomically(output) as temporary_path:
        table.to_parquet(temporary_path, index=False)
    if as_json:
        show_json({"output": str(output), "rows": len(table)})
    else:
        print_lines(escape_text(f"Wrote {len(table):,} rows to {output}"))
