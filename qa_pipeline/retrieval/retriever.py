"""Find the passages of a collection that are most likely to answer a question."""

from dataclasses import dataclass

import numpy as np

from .collection import Collection
lazy from ..encoders.passage_embedder import load_embedder
lazy from .bm25 import get_query_words

PASSAGE_COUNT = 8
# A lexical ranking in which no word of the question occurs is a weak one, so more is kept.
PASSAGE_COUNT_WITHOUT_MATCH = 64
SUBSTRING_WEIGHT = 5.0
# BM25's share in the fusion of standardised scores; the embeddings have the rest.
BM25_WEIGHT = 0.35
# These scale a BM25 score and a fused score to log-odds.
BM25_LOG_ODDS_SCALE = 0.6
FUSED_LOG_ODDS_SCALE = 2.0
# In log-odds. A passage further behind the best one does not go to the selector.
MAX_BM25_DEFICIT = 2.4
MAX_FUSED_DEFICIT = 5.0


@dataclass(frozen=True)
class PassageScores:
    """Arrays with one value for each passage in `passage_ids`.

    Attributes:
        log_odds: The retrieval score, whose softmax estimates which passage holds the answer.
        bm25: The lexical score.
        similarity: The cosine between the question's and the passage's embeddings, or zero.
    """

    passage_ids: np.ndarray
    log_odds: np.ndarray
    bm25: np.ndarray
    similarity: np.ndarray

    def take_rows(self, indices: np.ndarray) -> PassageScores:
        return PassageScores(*(values[indices] for values in vars(self).values()))

    def find_best(self, count: int) -> np.ndarray:
        """Return the indices of the `count` best passages, best first. Ties keep their order."""
        count = min(count, len(self.log_odds))
        candidates = np.flatnonzero(self.log_odds >= np.partition(self.log_odds, -count)[-count])
        return candidates[np.argsort(-self.log_odds[candidates], kind="stable")[:count]]


def _compute_z_scores(scores: np.ndarray) -> np.ndarray:
    return (scores - scores.mean()) / max(scores.std(), 1e-6)


def score_passages(
    collection: Collection, question: str, threads: int | None = None
) -> PassageScores:
    """Score every passage, by BM25 fused with embeddings where the collection uses those."""
    index = collection.get_bm25_index()
    words = get_query_words(question)
    bm25 = index.score_words(words)
    passage_ids = np.arange(len(bm25))
    if collection.uses_embeddings:
        (query,) = load_embedder(threads).embed_texts([question])
        similarity = collection.get_vector_index(threads).compute_similarities(query, bm25)
        fused = BM25_WEIGHT * _compute_z_scores(bm25) + (1 - BM25_WEIGHT) * _compute_z_scores(
            similarity
        )
        return PassageScores(passage_ids, FUSED_LOG_ODDS_SCALE * fused, bm25, similarity)
    scores = bm25 + sum(index.score_synonyms(word) for word in words if word not in index)
    if not bm25.any():  # The text may have no spaces.
        texts = (passage.text.lower() for passage in collection.passages)
        scores += [SUBSTRING_WEIGHT * sum(word in text for word in words) for text in texts]
    return PassageScores(passage_ids, BM25_LOG_ODDS_SCALE * scores, bm25, np.zeros_like(bm25))


def retrieve_passages(
    collection: Collection, question: str, threads: int | None = None
) -> PassageScores:
    """Return the passages that go to the selector, in the collection's order."""
    scores = score_passages(collection, question, threads)
    is_informed = collection.uses_embeddings or scores.bm25.any()
    best = scores.find_best(PASSAGE_COUNT if is_informed else PASSAGE_COUNT_WITHOUT_MATCH)
    max_deficit = MAX_FUSED_DEFICIT if collection.uses_embeddings else MAX_BM25_DEFICIT
    is_close = scores.log_odds[best] >= scores.log_odds[best[0]] - max_deficit
    return scores.take_rows(np.sort(best[is_close]))
