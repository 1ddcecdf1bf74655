"""The selector protocol, and the selectors that need no training."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from ..encoders.infersent import InferSent
from ..storage import PathLike
from .batch import Batch
from .features import SentenceFunction, call_on_sentences, compute_feature_matrix
from .learned import LearnedSelector
from .matches import WordMatches
from .storage import save_untrained

# These scale raw scores to log-odds. Each fits the tuning part of SQuAD train best.
OVERLAP_LOG_ODDS_SCALE = 0.45
DISTANCE_LOG_ODDS_SCALE = 14.0


@runtime_checkable
class Selector(Protocol):
    @property
    def features(self) -> str:
        """A short name for the selector's inputs."""

    def score(self, batch: Batch) -> np.ndarray:
        """Return a score for each row. Their softmax over a question's rows is a probability."""


def score_sentences(selector: Selector | None, batch: Batch) -> np.ndarray:
    """Return the selector's scores, plus the retrieval scores unless it has learned from those."""
    scores = batch.get_or_compute(selector.score) if selector else 0.0
    if isinstance(selector, LearnedSelector) and selector.feature_set.uses_group("retrieval"):
        return np.asarray(scores)
    return batch.get_retrieval_scores("log_odds") + scores


class OverlapSelector:
    """Stems shared with the question, weighted by their rarity in English and in the text."""

    features = "stems"

    def score(self, batch: Batch) -> np.ndarray:
        matches = batch.get_or_compute(WordMatches)
        return OVERLAP_LOG_ODDS_SCALE * matches.sum_cells(matches.is_found, matches.weight)

    def save(self, directory: PathLike) -> None:
        save_untrained(directory, "overlap")


@dataclass(frozen=True)
class DistanceSelector:
    """The sentence nearest to the question, by `cosine` or `euclidean` distance."""

    distance: str
    encoder: InferSent

    @property
    def features(self) -> str:
        return self.distance

    def score(self, batch: Batch) -> np.ndarray:
        columns = [f"distances.{self.distance}"]
        return -DISTANCE_LOG_ODDS_SCALE * compute_feature_matrix(batch, columns, self.encoder)[:, 0]

    def save(self, directory: PathLike) -> None:
        save_untrained(directory, self.distance, self.encoder)


@dataclass(frozen=True)
class FunctionSelector:
    """A user's `function(question, sentences)`."""

    function: SentenceFunction
    features = "custom"

    def score(self, batch: Batch) -> np.ndarray:
        return batch.get_or_compute(call_on_sentences, self.function)
