"""A selector that is a learner over a feature set."""

from dataclasses import dataclass

import numpy as np

from ..encoders.infersent import InferSent
from ..storage import PathLike
from .batch import Batch
from .features import FeatureSet, compute_feature_matrix
from .learners import LEARNERS, Learner
from .slots import SLOTS, score_by_tournament
from .storage import writing_selector


@dataclass(frozen=True, eq=False)
class LearnedSelector:
    feature_set: FeatureSet
    learner: Learner
    encoder: InferSent | None

    @property
    def features(self) -> str:
        return self.feature_set.name

    def score(self, batch: Batch) -> np.ndarray:
        columns = list(self.feature_set.columns)
        rows = compute_feature_matrix(batch, columns, self.encoder)
        if self.feature_set.slots:
            return score_by_tournament(
                self.learner, rows, batch.split_by_question(np.arange(len(rows))), columns
            )
        return self.learner.predict(rows)[:, 0]

    def compute_importance(self) -> dict[str, float]:
        """Each column's share, largest first: of gain, of a forest's splits, or of the weights."""
        columns = list(self.feature_set.columns)
        inputs = len(columns) * (SLOTS if self.feature_set.slots else 1)
        totals = self.learner.compute_importance(inputs).reshape(len(columns), -1).sum(axis=1)
        shares = totals / (totals.sum() or 1)
        return {
            columns[index]: float(shares[index]) for index in np.argsort(-shares, kind="stable")
        }

    def save(self, directory: PathLike) -> None:
        method = next(name for name, kind in LEARNERS.items() if isinstance(self.learner, kind))
        with writing_selector(directory, method, self.feature_set, self.encoder) as draft:
            self.learner.save(draft)
