"""Fit logistic regression, a random forest or XGBoost to a feature set."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from pandas import DataFrame
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
lazy import xgboost

from ..encoders.infersent import InferSent
from ..errors import InputError, require_choice
from ..io.splits import split_answerable
from ..io.tables.examples import LabelledData, read_examples
from ..progress import Progress, ignore_progress
from ..selection.features import FeatureSet
from ..selection.learned import LearnedSelector
from ..selection.learners import (
    ForestLearner,
    Learner,
    LogisticLearner,
    XGBoostLearner,
    import_xgboost,
)
from ..selection.slots import SLOTS, build_slot_matrix, split_into_groups
from ..selection.table import build_feature_table, load_encoder
from ..storage import PathLike

UNSEEN_SLOT_LOG_ODDS = -12.0


@dataclass(frozen=True)
class _TrainingSet:
    """Sentences labelled 0 or 1, with `starts` marking each question's first; or texts in slots."""

    rows: np.ndarray
    labels: np.ndarray
    starts: np.ndarray | None


def _build_training_set(table: DataFrame, features: FeatureSet) -> _TrainingSet:
    columns = list(features.columns)
    # Retrieval may have missed the answer, and then there is nothing to rank.
    table = table[table.groupby((table["sentence"] == 0).cumsum())["holds_answer"].transform("any")]
    rows = table[columns].to_numpy(np.float32)
    holds = table["holds_answer"].to_numpy()
    starts = np.flatnonzero(table["sentence"] == 0)
    if not features.slots:
        return _TrainingSet(rows, holds.astype(int), starts)
    texts = np.split(np.arange(len(rows)), starts[1:])
    groups = [
        group for text in texts for group in split_into_groups(text, SLOTS) if holds[group].any()
    ]
    labels = np.array([holds[group].argmax() for group in groups])
    return _TrainingSet(build_slot_matrix(rows, groups, columns), labels, None)


def _align_classes(
    values: np.ndarray, classes: np.ndarray, fit: _TrainingSet, absent: float
) -> np.ndarray:
    """From scikit-learn's column for each class that it saw, to ours for each slot or "yes"."""
    if fit.starts is not None:
        return values[..., -1:]
    outputs = np.full((*values.shape[:-1], SLOTS), absent)
    outputs[..., classes] = values
    return outputs


def _fit_logistic(fit: _TrainingSet, tune: _TrainingSet, seed: int) -> Learner:
    scaler = StandardScaler().fit(fit.rows)
    model = LogisticRegression(max_iter=300).fit(scaler.transform(fit.rows), fit.labels)
    weights = model.coef_.T.astype(float)
    bias = model.intercept_.astype(float)
    if len(model.classes_) == 2:  # Then scikit-learn fixes the first class's score at zero.
        weights = np.pad(weights, ((0, 0), (1, 0)))
        bias = np.pad(bias, (1, 0))
    return LogisticLearner(
        scaler.mean_,
        scaler.scale_,
        _align_classes(weights, model.classes_, fit, 0.0),
        _align_classes(bias, model.classes_, fit, UNSEEN_SLOT_LOG_ODDS),
    )


def _fit_forest(fit: _TrainingSet, tune: _TrainingSet, seed: int) -> Learner:
    model = RandomForestClassifier(
        50,
        min_samples_leaf=5,
        max_leaf_nodes=256 if fit.starts is None else 512,
        max_features=0.3 if fit.starts is None else "sqrt",
        max_samples=min(len(fit.rows), 100_000),
        n_jobs=-1,
        random_state=seed,
    ).fit(fit.rows, fit.labels)
    trees = [estimator.tree_ for estimator in model.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children = []
    for root, tree in zip(roots, trees, strict=True):
        pairs = np.column_stack([tree.children_left, tree.children_right])
        children.append(root + np.where(pairs < 0, np.arange(tree.node_count)[:, None], pairs))
    shares = np.concatenate([tree.value[:, 0] for tree in trees])
    return ForestLearner(
        roots.astype(np.int32),
        np.concatenate([tree.feature for tree in trees]).clip(0).astype(np.int16),
        np.concatenate([tree.threshold for tree in trees]).astype(np.float32),
        np.concatenate(children).astype(np.int32),
        _align_classes(shares, model.classes_, fit, 0.0).astype(np.float16),
    )


def _normalize_by_question(
    scores: np.ndarray, training_set: _TrainingSet
) -> tuple[np.ndarray, np.ndarray]:
    """Predicted and true probabilities, each summing to one over a question's sentences."""
    assert training_set.starts is not None
    sizes = np.diff(training_set.starts, append=len(scores))
    predicted, true = (
        odds / np.repeat(np.add.reduceat(odds, training_set.starts), sizes)
        for odds in (np.exp(scores.astype(float)), training_set.labels)
    )
    return predicted, true


def _fit_xgboost(fit: _TrainingSet, tune: _TrainingSet, seed: int) -> Learner:
    """A ranker learns a softmax over each text, so its scores are what the cascade needs."""

    def compute_gradients(scores: np.ndarray, _: xgboost.DMatrix) -> tuple[np.ndarray, np.ndarray]:
        predicted, true = _normalize_by_question(scores, fit)
        return predicted - true, np.maximum(predicted * (1 - predicted), 1e-6)

    def compute_loss(scores: np.ndarray, _: xgboost.DMatrix) -> tuple[str, float]:
        predicted, true = _normalize_by_question(scores, tune)
        return "loss", -float(true @ np.log(predicted) / true.sum())

    is_ranker = fit.starts is not None
    settings = {"eta": 0.08, "subsample": 0.8, "max_bin": 64, "seed": seed} | (
        {"max_depth": 6, "colsample_bytree": 0.5, "lambda": 20, "base_score": 0}
        | {"min_child_weight": min(10, len(fit.rows) / 1000), "disable_default_eval_metric": True}
        if is_ranker
        else {"max_depth": 4, "eta": 0.2, "objective": "multi:softprob", "num_class": SLOTS}
    )
    booster = import_xgboost().train(
        settings,
        xgboost.DMatrix(fit.rows, fit.labels),
        num_boost_round=500 if is_ranker else 60,
        evals=[(xgboost.DMatrix(tune.rows, tune.labels), "tune")],
        obj=compute_gradients if is_ranker else None,
        custom_metric=compute_loss if is_ranker else None,
        callbacks=[xgboost.callback.EarlyStopping(rounds=30, maximize=False, save_best=True)],
        verbose_eval=False,
    )
    return XGBoostLearner(booster)


FITTERS: dict[str, Callable[[_TrainingSet, _TrainingSet, int], Learner]] = {
    "logistic": _fit_logistic,
    "forest": _fit_forest,
    "xgboost": _fit_xgboost,
}


def fit_learner(
    fit: DataFrame, tune: DataFrame, features: FeatureSet, learner: str, seed: int = 0
) -> Learner:
    """Fit to one feature table. XGBoost stops when it no longer improves on the other."""
    training_set = _build_training_set(fit, features)
    if len(np.unique(training_set.labels)) < 2:
        raise InputError("there is nothing to learn: every answer is in its text's same sentence")
    return FITTERS[learner](training_set, _build_training_set(tune, features), seed)


def train_selector(
    data: LabelledData,
    features: PathLike | FeatureSet = "default",
    learner: str = "xgboost",
    encoder: PathLike | InferSent = "tuned",
    *,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> LearnedSelector:
    """Train a selector on the fit part of labelled questions. The check part stays unseen.

    Args:
        data: A file, a DataFrame or an iterable of mappings; None for the sample.
        features: A feature set, its name, or its JSON file.
        learner: "logistic", "forest" or "xgboost".
        encoder: The InferSent encoder of the distance columns.
        seed: The learner's random seed.
        progress: Called with a task's name, the count done and the total.

    Raises:
        InputError: If an argument is invalid, or the data is too small to learn from.
    """
    require_choice("learner", learner, FITTERS)
    features = FeatureSet.load(features)
    model = load_encoder(encoder, features)
    parts = split_answerable(read_examples(data))
    fit, tune = (
        build_feature_table(part, features, model or encoder, progress) for part in parts[:2]
    )
    return LearnedSelector(features, fit_learner(fit, tune, features, learner, seed), model)
