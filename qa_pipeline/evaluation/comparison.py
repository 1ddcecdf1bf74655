"""Compare two systems on the same labelled questions."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from ..answering import Pipeline
from ..io.tables.examples import LabelledData
from ..progress import Progress, ignore_progress
from ..selection.batching import Context, to_collection
from ..warmup import warm_up_pipeline
from .answers import (
    Evaluation,
    PipelineEvaluator,
    ScoredPrediction,
    evaluate_predictions,
    read_labelled_examples,
)
from .formatting import format_headline

RESAMPLE_COUNT = 10_000
RESAMPLES_PER_DRAW = 500
MAX_CHUNK_SIZE = 1024
COMPARISON_HEADER = ("Metric", "A", "B", "B - A", "95% interval")

type System = Pipeline | Mapping[str, str]


@dataclass(frozen=True)
class Difference:
    """B's measure minus A's, in points, with the bounds of its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Disagreement:
    """A question that exactly one system gets right. A missing prediction is None."""

    id: str
    question: str
    gold: list[str]
    a: str | None
    b: str | None


@dataclass(frozen=True)
class Comparison:
    """Two evaluations, their paired differences, and the exact matches that only one has."""

    a: Evaluation
    b: Evaluation
    f1_difference: Difference
    exact_match_difference: Difference
    only_a: list[Disagreement]
    only_b: list[Disagreement]


def estimate_difference(a_values: Sequence[float], b_values: Sequence[float]) -> Difference:
    """Return the mean difference of paired values from 0 to 1, by a seeded percentile bootstrap."""
    differences = 100 * np.subtract(b_values, a_values)
    size = len(differences)
    # A resample is a count for each distinct value, so its cost does not grow with `size`.
    values, counts = np.unique(differences, return_counts=True)
    generator = np.random.default_rng(0)
    means = [
        generator.multinomial(size, counts / size, RESAMPLES_PER_DRAW) @ values / size
        for _ in range(RESAMPLE_COUNT // RESAMPLES_PER_DRAW)
    ]
    return Difference(float(differences.mean()), *np.percentile(means, [2.5, 97.5]).tolist())


def _answer_alternately(
    evaluators: list[PipelineEvaluator], question_count: int, progress: Progress
) -> None:
    """Run in the order A B B A, so that shared caches and changes in load favour neither."""
    chunk_count = 2 * math.ceil(question_count / (2 * MAX_CHUNK_SIZE))
    orders = cycle([evaluators, evaluators[::-1]])
    for chunk_index in range(chunk_count):
        progress("Answering", question_count * chunk_index // chunk_count, question_count)
        for evaluator in next(orders):
            evaluator.answer_questions(question_count * (chunk_index + 1) // chunk_count)
    progress("Answering", question_count, question_count)


def _build_disagreement(a: ScoredPrediction, b: ScoredPrediction) -> Disagreement:
    golds = list(dict.fromkeys(gold.text for gold in a.example.answers))
    return Disagreement(a.example.id, a.example.question, golds, a.text, b.text)


def _compare_evaluations(first: Evaluation, second: Evaluation) -> Comparison:
    pairs = list(zip(first.predictions, second.predictions, strict=True))
    return Comparison(
        first,
        second,
        estimate_difference([a.f1 for a, _ in pairs], [b.f1 for _, b in pairs]),
        estimate_difference([a.exact_match for a, _ in pairs], [b.exact_match for _, b in pairs]),
        only_a=[_build_disagreement(a, b) for a, b in pairs if a.exact_match > b.exact_match],
        only_b=[_build_disagreement(a, b) for a, b in pairs if a.exact_match < b.exact_match],
    )


def compare_systems(
    a: System,
    b: System,
    data: LabelledData = None,
    progress: Progress = ignore_progress,
    *,
    context: Context | None = None,
    abstain: bool | None = None,
    sheet: str | None = None,
) -> Comparison:
    """Evaluate two systems on the same questions. Pipelines are warmed up before they are timed.

    Args:
        a, b: Each is a pipeline, or a mapping from question ids to predicted texts.
        data, progress, context, abstain, sheet: As for `evaluate`.

    Raises:
        InputError: If the data cannot be read or has no gold answers.
    """
    collection = to_collection(context)
    examples = read_labelled_examples(data, not collection, sheet)
    systems = dict(enumerate([a, b]))
    evaluations = {
        index: evaluate_predictions(examples, system, context=collection)
        for index, system in systems.items()
        if not isinstance(system, Pipeline)
    }
    evaluators = {}
    for index, system in systems.items():
        if isinstance(system, Pipeline):
            if collection:
                system.embed_collection(collection, progress)
            warm_up_pipeline(system, collection, batches_only=True)
            evaluators[index] = PipelineEvaluator(system, examples, collection, abstain)
    _answer_alternately(list(evaluators.values()), len(examples), progress)
    evaluations |= {index: evaluator.score_answers() for index, evaluator in evaluators.items()}
    return _compare_evaluations(evaluations[0], evaluations[1])


def format_verdict(comparison: Comparison) -> str:
    """Return a sentence that says whether the F1 interval excludes zero."""
    difference = comparison.f1_difference
    if difference.low <= 0 <= difference.high:
        return "No significant difference in F1: the 95% interval includes zero."
    better, worse = "BA" if difference.low > 0 else "AB"
    return f"{better} has a higher F1 than {worse}: the 95% interval excludes zero."


def format_comparison_rows(comparison: Comparison) -> list[tuple[str, ...]]:
    """Return the cells under `COMPARISON_HEADER`, for each metric that either system has."""
    a, b = (dict(format_headline(side.scores)) for side in (comparison.a, comparison.b))
    differences = {
        label: (f"{difference.value:+.2f}", f"{difference.low:+.2f} to {difference.high:+.2f}")
        for label, difference in [
            ("Exact match", comparison.exact_match_difference),
            ("F1", comparison.f1_difference),
        ]
    }
    labels = a | b if len(a) >= len(b) else b | a
    return [
        *(
            (label, a.get(label, "-"), b.get(label, "-"), *differences.get(label, ("", "")))
            for label in labels
        ),
        (
            "Only this side is right",
            f"{len(comparison.only_a):,}",
            f"{len(comparison.only_b):,}",
            "",
            "",
        ),
    ]
