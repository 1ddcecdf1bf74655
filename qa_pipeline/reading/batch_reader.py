"""One reader's work on one batch: read views step by step, and score the spans that it finds."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..documents.normalization import extract_plain_text
from ..selection.batch import Batch
from ..text.words import split_words
from .cascade import Cascade, Step, run_cascade
from .confidence import (
    choose_views,
    compute_confidence_features,
    predict_log_odds,
    predict_probability,
)
from .options import ReadingOptions
from .reader import Reader
from .spans import Span, select_distinct
from .views import SentenceRanking
from .windows import View

# Further spans read for each view, to make up for those that conflict with the best answer.
SPARE_SPAN_COUNT = 8


class StepOutput(NamedTuple):
    """Each view's question, spans (best first), and the features of its best span."""

    views: list[View]
    owners: np.ndarray
    spans: list[list[Span]]
    features: np.ndarray


class Prediction(NamedTuple):
    """A question's chosen span, and the probabilities that it is right and that there is none."""

    span: Span
    score: float
    no_answer_score: float


class BatchReader:
    """No view is read twice, so a wider step reads only the sections that it changes."""

    def __init__(
        self,
        reader: Reader,
        batch: Batch,
        scores: np.ndarray,
        options: ReadingOptions,
        selector_weight: float = 0.0,
    ) -> None:
        self._reader = reader
        self._batch = batch
        self._options = options
        if options.top_k > 1:
            self._options = replace(options, top_k=options.top_k + SPARE_SPAN_COUNT)
        self.ranking = SentenceRanking(batch, scores, reader.count_tokens(batch))
        self._row_priors = selector_weight * np.log(self.ranking.probabilities.clip(1e-4))
        self._spans: dict[View, list[Span]] = {}

    def read_step(self, step: Step, question_indices: np.ndarray) -> StepOutput:
        views = self.ranking.build_views(step, question_indices)
        if new_views := [view for view in views if view not in self._spans]:
            found = self._reader.find_spans(self._batch, new_views, self._options, self._row_priors)
            self._spans.update(zip(new_views, found, strict=True))
        spans = [self._spans[view] for view in views]
        owners = np.array([view.question_index for view in views])
        features = compute_confidence_features(
            self._batch,
            [view_spans[0] for view_spans in spans],
            self.ranking.get_coverage(step)[owners],
            self.ranking.probabilities,
        )
        return StepOutput(views, owners, spans, features)

    def _is_listed_question(self, row: int) -> bool:
        """Return whether the row is in an FAQ entry that asks the question in the same words.

        The document then says that it answers the question, though a reader often doubts it.
        """
        if not self._batch.is_faq_entry(row):
            return False
        term, _ = self._batch.row_sentences[row].block.parts
        document = self._batch.get_passage(row).passage.document
        listed = split_words(extract_plain_text(document, term.start, term.end).lower())
        asked = split_words(self._batch.questions[self._batch.row_question[row]].lower())
        return asked in (listed, listed[1:])  # The entry may start with "Q:" or a number.

    def predict_spans(
        self, cascade: Cascade, question_indices: np.ndarray
    ) -> dict[int, Prediction]:
        """Run the cascade on some questions, and return their predictions by question index."""

        def choose_spans(step: Step, indices: np.ndarray) -> tuple[list[Span], np.ndarray]:
            output = self.read_step(step, indices)
            best, features = choose_views(output.features, output.owners, cascade.rank)
            return [output.spans[index][0] for index in best], features

        last_steps = run_cascade(
            cascade,
            question_indices,
            self.ranking.count_sentences,
            lambda step, indices: choose_spans(step, indices)[1],
        )
        predictions: dict[int, Prediction] = {}
        for step_index in set(last_steps.tolist()):
            indices = question_indices[last_steps == step_index]
            spans, features = choose_spans(cascade.steps[step_index], indices)
            scores = predict_probability(features, cascade.score).tolist()
            no_answer = predict_probability(features, cascade.no_answer)
            is_listed = [self._is_listed_question(span.first_row) for span in spans]
            no_answer_scores = np.where(is_listed, 0.0, no_answer).tolist()
            found = map(Prediction, spans, scores, no_answer_scores, strict=True)
            predictions.update(zip(indices.tolist(), found, strict=True))
        return predictions

    def find_runners_up(
        self, cascade: Cascade, predictions: dict[int, Prediction]
    ) -> dict[int, list[tuple[Span, float]]]:
        """Return further spans from the widest step, which share the chance that the best is wrong.

        The best answer therefore stays the same whatever `top_k`.
        """
        output = self.read_step(cascade.steps[-1], np.array(sorted(predictions)))
        view_scores = predict_log_odds(output.features, cascade.rank)
        runners_up = {}
        for index, (best, score, _) in predictions.items():
            views = np.flatnonzero(output.owners == index)
            log_shares = view_scores[views] - np.logaddexp.reduce(view_scores[views])
            weights = {
                span: math.exp(log_share + span.log_probability)
                for view, log_share in zip(views, log_shares, strict=True)
                for span in output.spans[view]
            }
            ranked = sorted(weights, key=weights.__getitem__, reverse=True)
            best_weight = max((weights[s] for s in ranked if s.text == best.text), default=0.0)
            share = (1 - score) / max(1 - best_weight, 1e-4)
            runners_up[index] = [
                (span, min(share * weights[span], score, 1 - score))
                for span in select_distinct([best, *ranked], self._options)[1:]
            ]
        return runners_up
