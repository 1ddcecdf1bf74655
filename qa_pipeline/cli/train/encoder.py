"""`qa-pipeline train encoder`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...errors import InputError, require_extra
from .. import options
from ..display import show_progress
from .common import Output, Seed, report_training
lazy from ...encoders.infersent import InferSent
lazy from ...io.nli import is_nli_file, read_nli
lazy from ...io.tables.examples import read_examples
lazy from ...storage import check_output_directory
lazy from ...text.vectors import MAX_WORDS, read_vectors
lazy from ...training.encoder import create_encoder, train_on_nli, tune_on_questions


def run_command(
    data: Annotated[
        Path,
        Argument(help="NLI pairs (.tsv) to train on, or labelled questions to tune on."),
    ],
    output: Output,
    start: Annotated[
        str | None,
        options.create_model_option(
            "Begin from nli, tuned or a directory. Default: nli to tune, else from scratch."
        ),
    ] = None,
    width: Annotated[int | None, Option(help="A new encoder's width. Default: 320.")] = None,
    vectors: Annotated[
        Path | None, Option(help="A new encoder's GloVe or fastText text file.")
    ] = None,
    check: Annotated[Path | None, Option(help="NLI pairs to measure accuracy on.")] = None,
    epochs: Annotated[int, Option(min=1)] = 3,
    folds: Annotated[int, Option(help="Extra encoders for selectors' training features.")] = 2,
    sheet: options.Sheet = None,
    seed: Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Train an InferSent encoder on sentence pairs, or tune one on questions."""
    require_extra("torch", "Training an encoder")
    check_output_directory(output)
    is_new_encoder = width is not None or vectors is not None
    if start and is_new_encoder:
        raise InputError("--width and --vectors make a new encoder, so cannot go with --start")
    is_tuning = not is_nli_file(data)
    if is_tuning:
        examples = read_examples(data, sheet=sheet)
    else:
        options.reject_options("NLI pairs", sheet=sheet)
        pairs = read_nli(data)
        held_out_pairs = read_nli(check) if check else []
    with show_progress("Loading") as progress:
        if start or (is_tuning and not is_new_encoder):
            model = InferSent.load(start or "nli")
        else:
            word_vectors = read_vectors(vectors, MAX_WORDS) if vectors else None
            model = create_encoder(320 if width is None else width, word_vectors, seed)
        if is_tuning:
            model, score = tune_on_questions(
                model, examples, epochs=epochs, folds=folds, seed=seed, progress=progress
            )
        else:
            model, score = train_on_nli(
                model, pairs, held_out_pairs, epochs=epochs, seed=seed, progress=progress
            )
    model.save(output)
    metric = "top1" if is_tuning else "accuracy"
    report_training(output, metric, {metric: score}, as_json)
