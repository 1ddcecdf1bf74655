"""Fit a cascade's linear models, and choose its steps, on held-out questions."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from sklearn.linear_model import LogisticRegression

from ..io.squad import Example, expand_to_articles
from ..progress import Progress, ignore_progress
from ..reading.cascade import Cascade, Step
from ..reading.confidence import Feature, Weights, build_margin_threshold, predict_log_odds
from ..reading.reader import Reader
from ..selection.labels import LabelledQuestion
from ..selection.selectors import Selector
from .reader_outputs import ReaderOutputs, Replay, record_reader_outputs

CONFIDENCE_THRESHOLDS = (0.3, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98)
MIN_EXAMPLES_PER_CLASS = 30
_RANK_FEATURES = (
    Feature.SPAN_LOG_ODDS,
    Feature.MARGIN,
    Feature.SENTENCE_LOG_PROBABILITY,
    Feature.SIMILARITY,
)
# These would tie a score to one selector, or to the kind of answer that the tuning data favours.
_READER_FEATURES = (Feature.BIAS, Feature.SPAN_LOG_ODDS, Feature.MARGIN, Feature.LOG_CONTEXT_LENGTH)


@dataclass(frozen=True)
class CascadeSearch:
    """The cascades to compare, and how to choose between them.

    Attributes:
        token_cost: The F1 points that one more token for each question must gain.
        wrong_abstention_rate: The share of answerable tuning questions that get "no answer".
        score_features: The inputs of the score and of "no answer".
    """

    first_steps: tuple[Step, ...] = tuple(Step(c, 200) for c in (0.0, 0.5, 0.7, 0.8, 0.9, 0.95))
    wider_steps: tuple[Step, ...] = tuple(Step(c, 320) for c in (0.98, 0.995, 1.0))
    # For a context of many paragraphs, which tuning data seldom has.
    last_steps: tuple[Step, ...] = (Step(1.0, 1500, 0.2),)
    token_cost: float = 0.1
    wrong_abstention_rate: float = 0.01
    score_features: tuple[Feature, ...] = _READER_FEATURES

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.first_steps + self.wider_steps + self.last_steps


def _fit_logistic(
    features: np.ndarray, targets: np.ndarray, columns: Sequence[Feature], default: Weights
) -> Weights:
    """Fit targets from 0 to 1 on some columns. Return `default` if a class is too rare."""
    if min(targets.sum(), (1 - targets).sum()) < MIN_EXAMPLES_PER_CLASS:
        return default
    # A target between 0 and 1 counts partly as each class.
    labels = np.repeat([1, 0], len(targets))
    model = LogisticRegression(fit_intercept=False, alpha=0.1, solver="newton-cholesky")
    model.fit(np.tile(features[:, columns], (2, 1)), labels, np.concatenate([targets, 1 - targets]))
    weights = np.zeros(len(Feature))
    weights[list(columns)] = model.coef_[0]
    return tuple(weights.round(4).tolist())


def _fit_rank(outputs: ReaderOutputs, step: Step, default: Weights) -> Weights:
    """Fit to the pairs of one question's views in which one span is clearly better."""
    record = outputs.get_record(step)
    differences = [np.empty((0, len(Feature)))]
    for views in np.split(
        np.arange(len(record.owners)), np.flatnonzero(np.diff(record.owners)) + 1
    ):
        better, worse = np.nonzero(record.f1[views, None] - record.f1[views] > 0.4)
        differences.append(record.features[views[better]] - record.features[views[worse]])
    rows = np.concatenate(differences)
    targets = np.repeat([1.0, 0.0], len(rows))
    return _fit_logistic(np.concatenate([rows, -rows]), targets, _RANK_FEATURES, default)


def fit_gate_and_rank(outputs: ReaderOutputs, search: CascadeSearch, base: Cascade) -> Cascade:
    """Return `base` with those two models fitted, where the questions suffice."""
    rank = _fit_rank(outputs, search.wider_steps[-1], base.rank)
    features = []
    targets = []
    for step in search.first_steps[:3]:
        record = outputs.get_record(step)
        features.append(outputs.choose_spans(step, rank)[0][outputs.is_answerable])
        targets.append((np.bincount(record.owners, record.holds_answer) > 0)[outputs.is_answerable])
    columns = [*_READER_FEATURES, Feature.COVERAGE_LOG_ODDS]
    gate = _fit_logistic(
        np.concatenate(features), 1.0 * np.concatenate(targets), columns, base.gate
    )
    return copy.replace(base, gate=gate, rank=rank)


def iterate_cascades(base: Cascade, search: CascadeSearch) -> Iterator[Cascade]:
    for first, wider, threshold in product(
        search.first_steps, search.wider_steps, CONFIDENCE_THRESHOLDS
    ):
        steps = first, copy.replace(wider, confidence_threshold=threshold), *search.last_steps
        yield copy.replace(base, steps=steps)


def choose_steps(outputs: ReaderOutputs, search: CascadeSearch, base: Cascade) -> Cascade:
    """Return `base` with the steps that give the best F1 less the cost of their tokens."""
    answerable = np.flatnonzero(outputs.is_answerable)

    def compute_utility(cascade: Cascade) -> float:
        _, f1, token_count = outputs.replay_cascade(cascade, answerable)
        return 100 * f1.sum() - search.token_cost * token_count

    return max(iterate_cascades(base, search), key=compute_utility)


def _fit_no_answer(replay: Replay, is_answerable: np.ndarray, search: CascadeSearch) -> Weights:
    default = build_margin_threshold(0.0)
    # The tuning data's unanswerable questions are on short texts, which says nothing about users'.
    columns = [column for column in search.score_features if column != Feature.LOG_CONTEXT_LENGTH]
    weights = _fit_logistic(replay.features, 1.0 - is_answerable, columns, default)
    log_odds = predict_log_odds(replay.features[is_answerable], weights)
    shift = float(np.quantile(log_odds, 1 - search.wrong_abstention_rate))
    if weights == default:
        shift = max(
            shift, 0.0
        )  # Without unanswerable questions, never abstain more than the reader.
    return (round(weights[Feature.BIAS] - shift, 4), *weights[1:])


def calibrate_cascade(
    outputs: Sequence[ReaderOutputs], search: CascadeSearch, cascade: Cascade
) -> Cascade:
    """Fit the score to all `outputs`, and "no answer" to the first of them."""
    replays = [part.replay_cascade(cascade, np.arange(len(part.is_answerable))) for part in outputs]
    is_answerable = np.concatenate([part.is_answerable for part in outputs])
    features = np.concatenate([replay.features for replay in replays])[is_answerable]
    # A training question has one gold answer where several would do, so F1 stands for "right".
    f1 = np.concatenate([replay.f1 for replay in replays])[is_answerable]
    score = _fit_logistic(features, f1, search.score_features, cascade.score)
    no_answer = _fit_no_answer(replays[0], outputs[0].is_answerable, search)
    return copy.replace(cascade, score=score, no_answer=no_answer)


def tune_cascade(
    reader: Reader,
    selector: Selector,
    examples: Sequence[Example],
    progress: Progress = ignore_progress,
) -> Cascade:
    """Tune a cascade on held-out examples, and on a quarter of them asked of whole articles."""
    search = CascadeSearch()
    outputs = [
        record_reader_outputs(
            reader, selector, list(map(LabelledQuestion.from_example, part)), search.steps, progress
        )
        for part in (examples, expand_to_articles(examples)[::4])
    ]
    cascade = fit_gate_and_rank(outputs[0], search, Cascade(()))
    return calibrate_cascade(outputs, search, choose_steps(outputs[0], search, cascade))
