"""`qa-pipeline compare`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from ..errors import InputError
from . import options
from .display import escape_text, print_lines, show_json, show_progress, show_table
from .startup import configure_process
lazy from ..evaluation import comparison as comparisons
lazy from ..evaluation.answers import read_labelled_examples
lazy from ..evaluation.formatting import format_prediction
lazy from ..evaluation.reports.comparison import report_comparison
lazy from ..io.files import is_mcscript
lazy from ..io.tables.predictions import read_predictions
lazy from ..jobs.predicting import list_source_files
lazy from ..retrieval.collection import Collection

DISAGREEMENTS_SHOWN = 5


def _show_comparison(names: list[str], comparison: comparisons.Comparison) -> None:
    print_lines(escape_text(f"A: {names[0]}"), escape_text(f"B: {names[1]}"), escape_text(""))
    show_table(comparisons.COMPARISON_HEADER, comparisons.format_comparison_rows(comparison))
    print_lines(escape_text(""), escape_text(comparisons.format_verdict(comparison), "bold"))
    for side, disagreements in ("A", comparison.only_a), ("B", comparison.only_b):
        if shown := disagreements[:DISAGREEMENTS_SHOWN]:
            title = f"Only {side} is right ({len(shown)} of {len(disagreements):,})"
            print_lines(escape_text(""), escape_text(title, "bold"))
        for entry in shown:
            answers = f"  A: {format_prediction(entry.a)} | B: {format_prediction(entry.b)}"
            print_lines(escape_text(entry.question), escape_text(answers, "dim"))


def _show_json(names: list[str], comparison: comparisons.Comparison) -> None:
    show_json(
        {
            "a": {"name": names[0], **asdict(comparison.a.scores)},
            "b": {"name": names[1], **asdict(comparison.b.scores)},
            "f1_difference": asdict(comparison.f1_difference),
            "exact_match_difference": asdict(comparison.exact_match_difference),
            "only_a": list(map(asdict, comparison.only_a)),
            "only_b": list(map(asdict, comparison.only_b)),
        }
    )


def run_command(
    context: Context,
    data: options.Data = None,
    model: Annotated[
        list[str] | None, options.create_model_option("A side: a preset, hub id or directory.")
    ] = None,
    predictions: Annotated[
        list[Path] | None, Option(help="A side: an output of predict, in place of a model.")
    ] = None,
    document: options.Document = None,
    sheet: options.Sheet = None,
    report: options.Report = None,
    abstain: options.Abstain = None,
    selector: options.Selector = None,
    precision: options.Precision = None,
    device: options.Device = "cpu",
    threads: options.Threads = None,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Compare two models or predictions files on labelled questions. The first one given is A."""
    sources: dict[str, list[str] | list[Path]] = {
        "model": model or [],
        "predictions": predictions or [],
    }
    # The parameters are in the order of the command line.
    sides = [side for name in context.params for side in sources.get(name, [])]
    if len(sides) != 2:
        raise InputError(f"give two sides, each with --model or --predictions; got {len(sides)}")
    if not model:
        options.reject_options(
            "two --predictions", abstain=abstain, selector=selector, precision=precision
        )
    if is_mcscript(data):
        raise InputError(f"{data} is MCScript: compare takes extractive questions")
    configure_process()
    options.check_report(report, data, code, *predictions or (), *document or ())
    examples = read_labelled_examples(data, not document, sheet)
    collection = Collection.read(*document) if document else None
    options.check_report(report, *list_source_files(collection))
    with show_progress() as progress:
        a, b = (
            read_predictions(side, examples)
            if isinstance(side, Path)
            else options.load_pipeline(side, selector, precision, device, threads)
            for side in sides
        )
        comparison = comparisons.compare_systems(
            a, b, examples, progress, context=collection, abstain=abstain
        )
    names = list(map(str, sides))
    if report:
        report_comparison(report, data.name if data else "Sample", names, comparison)
    (_show_json if as_json else _show_comparison)(names, comparison)
