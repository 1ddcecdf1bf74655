"""`qa-pipeline train mpfn`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...errors import require_extra
from .. import options
from ..display import show_progress
from .common import Output, Seed, report_training
lazy from ...commonsense.settings import Settings
lazy from ...commonsense.training.recipe import MPFNRecipe
lazy from ...commonsense.training.train import train_mpfn


def run_command(
    data: Annotated[Path, Argument(help="An MCScript-format file.")],
    output: Output,
    dev: Annotated[
        Path | None, Option(help="Questions that select the epoch. Default: a tenth of the data.")
    ] = None,
    perspectives: Annotated[
        str, Option(help="Any of S, D and U: similarity, difference and union.")
    ] = "SDU",
    aggregate: Annotated[
        bool, Option("--aggregate", help="Add a BiLSTM over each perspective.")
    ] = False,
    without: Annotated[
        list[str] | None, Option(help="Omit pos, ner, rel, tf, cp or cq; repeat for more.")
    ] = None,
    vectors: Annotated[str | None, Option(help="A GloVe or fastText text file.")] = None,
    conceptnet: options.ConceptNet = None,
    conceptnet_share: Annotated[
        float, Option(help="The fraction of steps that use relations.")
    ] = 1.0,
    base: Annotated[
        str | None, Option(help="A BERT or RoBERTa that replaces the encoding layer.")
    ] = None,
    frozen_layers: Annotated[
        int | None, Option(help="The number of its lowest layers to freeze.")
    ] = None,
    start: Annotated[
        str | None, options.create_model_option("Initialize from single, best or a directory.")
    ] = None,
    teacher: Annotated[
        str | None, options.create_model_option("A choice model to distil from.")
    ] = None,
    retellings: Annotated[
        int, Option(help="Augmented versions of each story, for the teacher to label.")
    ] = 0,
    batch_size: Annotated[int, Option(help="Labelled questions per step.")] = 32,
    muon: Annotated[bool, Option("--muon", help="Train the matrices with Muon, not Adam.")] = False,
    dropout: Annotated[float | None, Option(help="Replaces the paper's 0.386 and 0.4.")] = None,
    epochs: int = 30,
    learning_rate: Annotated[
        float | None, Option(help="Default: 0.001, or 0.0001 with --base or --start.")
    ] = None,
    device: options.Device = "cpu",
    seed: Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Train an MPFN. Repeat the command to resume an interrupted run."""
    for extra in ("choices", "train"):
        require_extra(extra, "Training an MPFN")
    settings = Settings(
        perspectives.upper(), aggregate, tuple(name.lower() for name in without or ())
    )
    if dropout is not None:
        settings = replace(settings, word_dropout=dropout, context_dropout=dropout)
    recipe = MPFNRecipe(
        settings,
        epochs=epochs,
        learning_rate=learning_rate,
        seed=seed,
        vectors=vectors,
        conceptnet=str(conceptnet) if conceptnet else None,
        conceptnet_share=conceptnet_share,
        base=base,
        teacher=teacher,
        start=start,
        frozen_layers=frozen_layers,
        retellings=retellings,
        batch_size=batch_size,
        muon=muon,
    )
    with show_progress("Loading") as progress:
        accuracy = train_mpfn(data, output, recipe, dev=dev, device=device, progress=progress)
    report_training(output, "accuracy", {"accuracy": accuracy}, as_json)
