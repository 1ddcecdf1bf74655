"""`qa-pipeline evaluate`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from . import options
from .display import show_json, show_progress, show_table
from .startup import configure_process
lazy from ..evaluation.answers import evaluate_pipeline, evaluate_predictions
lazy from ..evaluation.choices import evaluate_choice_predictions, evaluate_scorer
lazy from ..evaluation.formatting import format_group_rows, format_headline
lazy from ..evaluation.reports.answers import report_answers
lazy from ..evaluation.reports.choices import report_choices
lazy from ..io.files import is_mcscript
lazy from ..io.tables.examples import read_examples
lazy from ..io.tables.predictions import read_choice_predictions, read_predictions
lazy from ..jobs.predicting import list_source_files
lazy from ..retrieval.collection import Collection


def _show_scores(name: str, scores: Any) -> None:
    show_table([name, ""], format_headline(scores))
    for heading, field in ("Type", "by_type"), ("Question word", "by_question_word"):
        if groups := getattr(scores, field, None):
            print()
            show_table([heading, "Questions", "Accuracy"], format_group_rows(groups))


def run_command(
    data: Annotated[
        Path | None,
        Argument(help="SQuAD JSON, a table with answers, or MCScript XML. Default: the sample."),
    ] = None,
    predictions: Annotated[
        Path | None, Option(help="Score this output of predict, and run no model.")
    ] = None,
    document: options.Document = None,
    sheet: options.Sheet = None,
    report: options.Report = None,
    abstain: options.Abstain = None,
    model: options.Model = None,
    selector: options.Selector = None,
    precision: options.Precision = None,
    device: options.Device = "cpu",
    threads: options.Threads = None,
    conceptnet: options.ConceptNet = None,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Score a model, or a predictions file, on labelled questions."""
    configure_process(extractive=not is_mcscript(data))
    options.check_report(report, data, predictions, conceptnet, code, *document or ())
    if predictions:
        options.reject_options("--predictions", model=model, selector=selector, abstain=abstain)
    name = data.name if data else "Sample"
    title = f"{name}: {predictions.name if predictions else model or 'default model'}"
    evaluation: Any
    if data and is_mcscript(data):
        options.reject_options(
            "MCScript",
            document=document,
            sheet=sheet,
            abstain=abstain,
            selector=selector,
            precision=precision,
            threads=threads,
        )
        with show_progress("Loading") as progress:
            if predictions:
                evaluation = evaluate_choice_predictions(data, read_choice_predictions(predictions))
            else:
                scorer = options.load_scorer(model, conceptnet, device)
                evaluation = evaluate_scorer(scorer, data, progress)
        if report:
            report_choices(report, title, evaluation)
    else:
        options.reject_options("extractive questions", conceptnet=conceptnet)
        examples = read_examples(data, needs_context=not document, sheet=sheet)
        collection = Collection.read(*document) if document else None
        options.check_report(report, *list_source_files(collection))
        with show_progress() as progress:
            if predictions:
                answers = read_predictions(predictions, examples)
                evaluation = evaluate_predictions(examples, answers, context=collection)
            else:
                qa = options.load_pipeline(model, selector, precision, device, threads)
                evaluation = evaluate_pipeline(qa, examples, progress, abstain, context=collection)
        if report:
            report_answers(report, title, evaluation)
    if as_json:
        show_json(asdict(evaluation.scores))
    else:
        _show_scores(name, evaluation.scores)
