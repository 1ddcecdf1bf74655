"""The features of a span from which the cascade's linear models predict."""

from collections.abc import Sequence
from enum import IntEnum, auto

import numpy as np

from ..selection.batch import Batch
from .spans import Span

type Weights = tuple[float, ...]

PARAGRAPH_CHARACTERS = 1000
MAX_MARGIN = 15.0
MAX_LEAD = 8.0


class Feature(IntEnum):
    """Column indices. Stored weights follow this order, and count as zero past their length."""

    BIAS = 0
    SPAN_LOG_ODDS = auto()
    MARGIN = auto()  # The span's lead in logits over "no answer".
    COVERAGE_LOG_ODDS = auto()  # The selector's probability of all the sentences read.
    LOG_CONTEXT_LENGTH = auto()  # In paragraphs, from 1 to 10.
    SENTENCE_LOG_PROBABILITY = auto()  # The selector's probability of the span's sentence.
    LOG_SPAN_LENGTH = auto()
    SIMILARITY = auto()  # Between the embeddings of the question and of the span's passage.
    BEST_SIMILARITY = auto()  # The highest of any retrieved passage.
    LOG_BM25 = auto()
    LEAD = auto()  # Over the best span of any other view, by the cascade's `rank`.


def build_weights(**weights: float) -> Weights:
    """Return weights from the lower-case names of features."""
    return tuple(weights.get(feature.name.lower(), 0.0) for feature in Feature)


def build_margin_threshold(margin: float) -> Weights:
    """Return a model that predicts over one half where the span's margin is below `margin`."""
    return build_weights(bias=margin, margin=-1.0)


SPAN_PROBABILITY = build_weights(span_log_odds=1.0)
MARGIN_AND_SELECTOR = build_weights(margin=1.0, sentence_log_probability=1.0)


def predict_log_odds(features: np.ndarray, weights: Weights) -> np.ndarray:
    return features[:, : len(weights)] @ weights


def predict_probability(features: np.ndarray, weights: Weights) -> np.ndarray:
    return 1 / (1 + np.exp(-predict_log_odds(features, weights)))


def _to_log_odds(probability: np.ndarray) -> np.ndarray:
    probability = probability.clip(1e-4, 1 - 1e-4)
    return np.log(probability / (1 - probability))


def _compute_row_features(batch: Batch) -> np.ndarray:
    features = np.zeros((len(batch), len(Feature)))
    lengths = np.array([query.count_characters() for query in batch.queries])[batch.row_question]
    similarity = batch.get_retrieval_scores("similarity")
    features[:, Feature.BIAS] = 1
    features[:, Feature.LOG_CONTEXT_LENGTH] = np.log((lengths / PARAGRAPH_CHARACTERS).clip(1, 10))
    features[:, Feature.SIMILARITY] = similarity
    features[:, Feature.BEST_SIMILARITY] = batch.compute_maximum(similarity)
    features[:, Feature.LOG_BM25] = np.log1p(batch.get_retrieval_scores("bm25"))
    return features


def compute_confidence_features(
    batch: Batch, spans: Sequence[Span], coverage: np.ndarray, row_probabilities: np.ndarray
) -> np.ndarray:
    """Return a row of features for each span. `choose_views` fills in LEAD."""
    log_probability, margin = np.array([span[:2] for span in spans]).T
    features = batch.get_or_compute(_compute_row_features)[[span.first_row for span in spans]]
    sentence_probability = [row_probabilities[s.first_row : s.last_row + 1].sum() for s in spans]
    features[:, Feature.SPAN_LOG_ODDS] = _to_log_odds(np.exp(log_probability))
    features[:, Feature.MARGIN] = margin.clip(-MAX_MARGIN, MAX_MARGIN)
    features[:, Feature.COVERAGE_LOG_ODDS] = _to_log_odds(coverage)
    features[:, Feature.SENTENCE_LOG_PROBABILITY] = np.log(np.maximum(sentence_probability, 1e-4))
    features[:, Feature.LOG_SPAN_LENGTH] = np.log([max(s.end - s.start, 1) for s in spans])
    return features


def choose_views(
    features: np.ndarray, owners: np.ndarray, rank: Weights
) -> tuple[np.ndarray, np.ndarray]:
    """Return the index of each question's best view, and its features with LEAD.

    `owners` has the ascending question index of each row of `features`.
    """
    scores = predict_log_odds(features, rank)
    order = np.lexsort((-scores, owners))
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    has_rival = np.diff(firsts, append=len(owners)) > 1
    best = order[firsts]
    lead = scores[best] - scores[order.take(firsts + 1, mode="clip")]
    chosen = features[best]
    chosen[:, Feature.LEAD] = np.where(has_rival, lead.clip(max=MAX_LEAD), MAX_LEAD)
    return best, chosen
