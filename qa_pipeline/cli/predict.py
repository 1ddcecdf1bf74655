"""`qa-pipeline predict`."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import options
from .display import escape_text, print_lines, show_json, show_progress
from .startup import configure_process
lazy from ..evaluation.choices import predict_choices
lazy from ..io.files import is_mcscript
lazy from ..io.tables.table import Table
lazy from ..io.tables.writing import get_output_format
lazy from ..jobs.predicting import Summary, predict
lazy from ..retrieval.collection import Collection
lazy from ..storage import check_output


def run_command(
    questions: Annotated[
        Path, Argument(help="SQuAD JSON, JSON Lines, CSV, TSV, Parquet, xlsx or MCScript XML.")
    ],
    output: Annotated[
        Path,
        Option("--output", "-o", help="A table, or .json for a map from question ids to answers."),
    ],
    document: options.Document = None,
    sheet: options.Sheet = None,
    abstain: options.Abstain = None,
    scheduler: Annotated[str | None, Option(help="A Dask scheduler's address.")] = None,
    model: options.Model = None,
    selector: options.Selector = None,
    precision: options.Precision = None,
    device: options.Device = "cpu",
    threads: options.Threads = None,
    conceptnet: options.ConceptNet = None,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Answer a file of questions. Repeat the command to resume an interrupted run."""
    configure_process(extractive=not is_mcscript(questions))
    check_output(output, questions, conceptnet, code, *document or ())
    get_output_format(output)
    # Dask's client logs a lost connection, which this command reports as its own error.
    logging.getLogger("distributed.client").disabled = True
    with show_progress() as progress:
        if is_mcscript(questions):
            options.reject_options(
                "MCScript",
                document=document,
                sheet=sheet,
                abstain=abstain,
                scheduler=scheduler,
                selector=selector,
                precision=precision,
                threads=threads,
            )
            scorer = options.load_scorer(model, conceptnet, device)
            summary = Summary(predict_choices(scorer, questions, output, progress), 0, 0)
        else:
            options.reject_options("extractive questions", conceptnet=conceptnet)
            table = Table(questions, needs_context=not document, sheet=sheet)
            collection = Collection.read(*document) if document else None
            summary = predict(
                options.load_pipeline(model, selector, precision, device, threads),
                table,
                output,
                context=collection,
                abstain=abstain,
                scheduler=scheduler,
                progress=progress,
            )
    if as_json:
        show_json({"output": str(output), **summary._asdict()})
        return
    message = f"Wrote {summary.total - summary.bad_rows:,} answers to {output}"
    if summary.bad_rows:
        message += f". Bad rows, not answered: {summary.bad_rows:,}"
    print_lines(escape_text(message))
