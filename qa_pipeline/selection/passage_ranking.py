"""Rank a collection's passages: retrieve them, then reorder the best by their sentences."""

from collections.abc import Callable

import numpy as np

from ..documents.passages import Passage
from ..retrieval.collection import Collection
from ..retrieval.retriever import PASSAGE_COUNT, score_passages
from .batch import Batch, Query
from .batching import prepare_question


def rank_passages(
    collection: Collection,
    question: str,
    score_sentences: Callable[[Batch], np.ndarray],
    count: int,
    threads: int | None = None,
) -> list[tuple[Passage, float]]:
    """Return the `count` best passages with their probabilities, best first.

    A smaller `count` gives the start of the same list.
    """
    question = prepare_question(question)
    scores = score_passages(collection, question, threads)
    best = scores.find_best(max(count, PASSAGE_COUNT))
    probabilities = np.exp(scores.log_odds - np.logaddexp.reduce(scores.log_odds))
    reranked = np.sort(best[:PASSAGE_COUNT])
    passages = collection.render_passages(reranked.tolist())
    batch = Batch([Query(question, passages, scores.take_rows(reranked))])
    shares = np.bincount(batch.row_candidate, batch.compute_softmax(score_sentences(batch)))
    probabilities[reranked] = shares * probabilities[reranked].sum()
    order = [*reranked[np.argsort(-shares, kind="stable")], *best[PASSAGE_COUNT:]][:count]
    descending = np.minimum.accumulate(probabilities[order]).tolist()
    return list(zip((collection.passages[index] for index in order), descending, strict=True))
