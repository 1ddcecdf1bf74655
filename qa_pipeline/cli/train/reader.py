"""`qa-pipeline train reader`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...errors import require_extra
from .. import options
from ..display import escape_text, print_lines, show_progress
from .common import Output, Seed, report_training
lazy from ...answering import Pipeline
lazy from ...evaluation.answers import evaluate
lazy from ...io.tables.examples import read_examples
lazy from ...retrieval.collection import Collection
lazy from ...training.reader.bases import is_tuned_reader
lazy from ...training.reader.fine_tuning import Recipe, train_reader


def run_command(
    data: Annotated[Path, Argument(help="SQuAD JSON, or a table with answers.")],
    output: Output,
    base: Annotated[
        str,
        options.create_model_option(
            "What to start from: fast, accurate, a reader that was fine-tuned from fast, a hub id "
            "or a transformers directory."
        ),
    ] = "deepset/tinyroberta-squad2",
    document: options.Document = None,
    sheet: options.Sheet = None,
    teacher: Annotated[str | None, options.create_model_option("A reader to distil from.")] = None,
    keep: Annotated[float, Option(help="Prune to this share of the layers' weights.")] = 1.0,
    unlabelled: Annotated[
        Path | None, Option(help="Questions with contexts, for the teacher to answer.")
    ] = None,
    epochs: float = 2.0,
    learning_rate: float = 5e-5,
    device: options.Device = "cpu",
    seed: Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Fine-tune, prune or distil a reader. Repeat the command to resume a killed run."""
    for extra in ("hub", "train"):
        require_extra(extra, "Training a reader")
    recipe = Recipe(base, teacher, keep, epochs, learning_rate, seed)
    examples = read_examples(data, needs_context=not document, sheet=sheet)
    with show_progress("Loading") as progress:
        collection = Collection.read(*document) if document else None
        held_out = train_reader(
            examples,
            output,
            recipe,
            documents=collection.documents if collection else (),
            unlabelled=unlabelled or (),
            device=device,
            progress=progress,
        )
        scores = evaluate(Pipeline.load(output), held_out, progress, context=collection)
        figures = {"exact_match": scores.exact_match, "f1": scores.f1, "questions": len(held_out)}
        if is_tuned_reader(base):
            base_scores = evaluate(Pipeline.load(base), held_out, progress, context=collection)
            figures |= {"exact_match_before": base_scores.exact_match, "f1_before": base_scores.f1}
    if "f1_before" in figures and not as_json:
        line = f"Before training, F1 on {len(held_out)} held-out questions: {base_scores.f1:.1f}"
        print_lines(escape_text(line))
    report_training(output, "f1", figures, as_json)
