"""`qa-pipeline train selector`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ...errors import require_extra
from .. import options
from ..display import show_progress
from .common import Output, Seed, report_training
lazy from ...evaluation.selectors import benchmark
lazy from ...io.splits import split_examples
lazy from ...io.tables.examples import read_examples
lazy from ...storage import check_output_directory
lazy from ...training.selector import train_selector


def run_command(
    data: Annotated[Path, Argument(help="SQuAD JSON, or a table with answers.")],
    output: Output,
    features: options.Features = "default",
    learner: Annotated[str, Option(help="logistic, forest or xgboost.")] = "xgboost",
    encoder: options.Encoder = "tuned",
    sheet: options.Sheet = None,
    seed: Seed = 0,
    code: options.Code = None,
    as_json: options.Json = False,
) -> None:
    """Train a sentence selector."""
    require_extra("train", "Training a selector")
    check_output_directory(output)
    examples = read_examples(data, sheet=sheet)
    with show_progress("Loading") as progress:
        model = train_selector(examples, features, learner, encoder, seed=seed, progress=progress)
        model.save(output)
        (row,) = benchmark(split_examples(examples).check, [model], progress)
    report_training(
        output, "top1", {key: asdict(row)[key] for key in ("top1", "top3", "mrr")}, as_json
    )
