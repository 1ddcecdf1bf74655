"""`qa-pipeline benchmark`."""

import csv
import sys
from typing import Annotated

from typer import Option

from ..errors import InputError
from . import options
from .display import show_json, show_progress, show_table
lazy from ..evaluation.formatting import SELECTOR_HEADER, format_selector_rows
lazy from ..evaluation.reports.selectors import report_selectors
lazy from ..evaluation.selectors import benchmark
lazy from ..io.tables.examples import read_examples
lazy from ..io.tables.writing import escape_formula


def run_command(
    data: options.Data = None,
    selector: Annotated[
        list[str] | None,
        options.create_model_option("A name or directory; repeat for more. Default: all."),
    ] = None,
    sheet: options.Sheet = None,
    report: options.Report = None,
    code: options.Code = None,
    as_json: options.Json = False,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
) -> None:
    """Compare sentence selectors."""
    if as_json and as_csv:
        raise InputError("give --json or --csv, not both")
    options.check_report(report, data, code)
    examples = read_examples(data, sheet=sheet)
    with show_progress() as progress:
        table = benchmark(examples, selector or None, progress)
    if report:
        report_selectors(report, f"{data.name if data else 'Sample'}: sentence selectors", table)
    records = table.to_dicts()
    if as_json:
        show_json(records)
    elif as_csv:
        rows = [list(records[0]), *(map(escape_formula, record.values()) for record in records)]
        csv.writer(sys.stdout, lineterminator="\n").writerows(rows)
    else:
        show_table(SELECTOR_HEADER, format_selector_rows(table), label_count=2)
