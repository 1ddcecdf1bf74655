"""Fitted learners, served from plain arrays or XGBoost's format so that no pickle is stored."""

import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Protocol, Self

import numpy as np
from threadpoolctl import threadpool_limits
lazy import xgboost

from ..errors import MissingExtraError, get_first_line
from ..storage import read_tensors, write_tensors

ROWS_PER_BATCH = 4096
TREES_FILE = "trees.ubj"

# `dataclass` evaluates annotations, which would import XGBoost. An alias is evaluated lazily.
type Booster = xgboost.Booster


def import_xgboost() -> ModuleType:
    """Return the `xgboost` module.

    Raises:
        MissingExtraError: If its shared library does not load, as on macOS without libomp.
    """
    try:
        return xgboost
    except ValueError as error:  # XGBoostError, which cannot be imported when this fails.
        remedy = "run: brew install libomp" if sys.platform == "darwin" else get_first_line(error)
        raise MissingExtraError(
            f"XGBoost cannot load its library, which needs the OpenMP runtime: {remedy}"
        ) from error


class Learner(Protocol):
    def predict(self, rows: np.ndarray) -> np.ndarray:
        """Return log-odds: a column for each slot, or one column for a per-sentence ranker."""

    def compute_importance(self, column_count: int) -> np.ndarray:
        """Return the importance of each input column, on any scale."""

    def save(self, directory: Path) -> None: ...

    @classmethod
    def load(cls, directory: Path) -> Self: ...


class _ArrayLearner:
    def save(self, directory: Path) -> None:
        write_tensors(directory, vars(self))

    @classmethod
    def load(cls, directory: Path) -> Self:
        return cls(**read_tensors(directory))


@dataclass(frozen=True)
class LogisticLearner(_ArrayLearner):
    mean: np.ndarray
    scale: np.ndarray
    weights: np.ndarray
    bias: np.ndarray

    def predict(self, rows: np.ndarray) -> np.ndarray:
        return ((rows - self.mean) / self.scale) @ self.weights + self.bias

    def compute_importance(self, column_count: int) -> np.ndarray:
        return np.abs(self.weights).sum(axis=1)


@dataclass(frozen=True)
class ForestLearner(_ArrayLearner):
    """All trees' nodes in flat arrays. A leaf is both of its own children.

    The field names are the keys in the stored file. `shares` has each node's class probabilities.
    """

    roots: np.ndarray
    column: np.ndarray
    threshold: np.ndarray
    children: np.ndarray
    shares: np.ndarray

    def predict(self, rows: np.ndarray) -> np.ndarray:
        parts = np.split(rows, range(ROWS_PER_BATCH, len(rows), ROWS_PER_BATCH))
        shares = np.concatenate([self._average_trees(part) for part in parts]).clip(1e-5, 1 - 1e-5)
        return np.log(shares / (1 - shares) if shares.shape[1] == 1 else shares)

    def compute_importance(self, column_count: int) -> np.ndarray:
        is_split = self.children[:, 0] != np.arange(len(self.children))
        return np.bincount(self.column[is_split], minlength=column_count)

    def _average_trees(self, rows: np.ndarray) -> np.ndarray:
        nodes = np.tile(self.roots, len(rows))
        active = np.arange(len(nodes))
        while len(active):
            parents = nodes[active]
            values = rows[active // len(self.roots), self.column[parents]]
            is_right = values > self.threshold[parents]
            nodes[active] = children = self.children[parents, is_right.view(np.uint8)]
            active = active[children != parents]
        return self.shares[nodes.reshape(len(rows), -1)].mean(axis=1, dtype=float)


@dataclass(frozen=True)
class XGBoostLearner:
    booster: Booster

    def predict(self, rows: np.ndarray) -> np.ndarray:
        margins = self.booster.inplace_predict(rows, predict_type="margin", validate_features=False)
        return margins.reshape(len(rows), -1)

    def compute_importance(self, column_count: int) -> np.ndarray:
        gains = self.booster.get_score(importance_type="total_gain")
        return np.array([gains.get(f"f{index}", 0.0) for index in range(column_count)])

    def save(self, directory: Path) -> None:
        self.booster.save_model(directory / TREES_FILE)

    @classmethod
    def load(cls, directory: Path) -> Self:
        booster_class = import_xgboost().Booster
        # OpenMP's idle threads would spin on the reader's cores, and its pool deadlocks in a forked
        # child. XGBoost ignores `nthread` while it loads the trees.
        with threadpool_limits(1, "openmp"):
            return cls(booster_class({"nthread": 1}, model_file=directory / TREES_FILE))


LEARNERS: dict[str, type[Learner]] = {
    "logistic": LogisticLearner,
    "forest": ForestLearner,
    "xgboost": XGBoostLearner,
}
