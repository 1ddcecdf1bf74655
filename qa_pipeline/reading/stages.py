"""Stage two for a batch: each reader takes the questions that still have low confidence."""

from collections.abc import Sequence

import numpy as np

from ..selection.batch import Batch
from .batch_reader import BatchReader, Prediction
from .cascade import Cascade
from .options import ReadingOptions
from .reader import Reader
from .spans import Span

type ScoredSpans = list[tuple[Span, float]]


def _assign_cascades(batch: Batch, cascade: Cascade) -> list[tuple[Cascade, np.ndarray]]:
    """Return a reader's cascades, each with a mask of the questions that may take it."""
    mask = np.array([not cascade.is_prose_only or query.is_prose for query in batch.queries])
    if cascade.hybrid is None:
        return [(cascade, mask)]
    is_hybrid = np.array([query.is_hybrid for query in batch.queries])
    return [(cascade, mask & ~is_hybrid), (cascade.hybrid, mask & is_hybrid)]


def read_batch(
    readers: Sequence[tuple[Reader, Cascade]],
    batch: Batch,
    sentence_scores: np.ndarray,
    options: ReadingOptions,
) -> list[tuple[Prediction, ScoredSpans]]:
    """Return each question's prediction, and its runners-up where `top_k` is above 1."""
    routes = [
        (reader, *route)
        for reader, cascade in readers
        for route in _assign_cascades(batch, cascade)
    ]
    last_route = np.zeros(len(batch.queries), int)
    for route_index, (_, _, mask) in enumerate(routes):
        last_route[mask] = route_index
    scores = np.full(len(batch.queries), -np.inf)
    predictions: dict[int, Prediction] = {}
    runners_up: dict[int, ScoredSpans] = {}
    for route_index, (reader, cascade, mask) in enumerate(routes):
        is_last = last_route == route_index
        # Only a question's last reader may abstain.
        is_eligible = is_last if options.abstain else mask
        pending = np.flatnonzero(is_eligible & (scores < cascade.steps[0].confidence_threshold))
        finished = np.flatnonzero(is_last).tolist() if options.top_k > 1 else []
        if len(pending) or finished:
            batch_reader = BatchReader(
                reader, batch, sentence_scores, options, cascade.selector_weight
            )
            predictions |= batch_reader.predict_spans(cascade, pending)
            scores[pending] = [predictions[index].score for index in pending.tolist()]
            if finished:
                best = {index: predictions[index] for index in finished}
                runners_up |= batch_reader.find_runners_up(cascade, best)
    return [(predictions[index], runners_up.get(index, [])) for index in range(len(scores))]
