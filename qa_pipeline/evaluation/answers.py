"""Answer and score labelled questions."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from ..answering import Pipeline
from ..answers import Answer
from ..errors import InputError
from ..io.squad import Example, require_distinct_ids
from ..io.tables.examples import LabelledData, read_examples
from ..metrics import compute_calibration_error, score_answer
from ..progress import Progress, ignore_progress
from ..reading.options import ReadingOptions
from ..retrieval.collection import Collection
from ..selection.batching import Context, to_collection
from ..selection.labels import LabelledQuestion, label_answer_sentences


@dataclass(frozen=True)
class Scores:
    """Percentages run from 0 to 100. A value that does not apply is None.

    Attributes:
        exact_match, f1: The official SQuAD measures.
        total, missing, unanswerable: The counts of questions, of those without a prediction, and
            of those without a gold answer.
        sentence_accuracy, abstained, calibration_error, questions_per_second: Set only when a
            pipeline gave the answers.
        HasAns_*, NoAns_*: The measures on questions with and without a gold answer, under the
            official script's names. Set when some questions have none.
        best_*: The highest measure, and its threshold, from abstaining where an answer's
            `no_answer_score` is above a threshold. Set on such data, for a pipeline.
    """

    exact_match: float
    f1: float
    total: int
    missing: int
    unanswerable: int
    sentence_accuracy: float | None = None
    abstained: float | None = None
    calibration_error: float | None = None
    questions_per_second: float | None = None
    HasAns_exact: float | None = None
    HasAns_f1: float | None = None
    HasAns_total: int | None = None
    NoAns_exact: float | None = None
    NoAns_f1: float | None = None
    NoAns_total: int | None = None
    best_exact: float | None = None
    best_exact_thresh: float | None = None
    best_f1: float | None = None
    best_f1_thresh: float | None = None


class ScoredPrediction(NamedTuple):
    """One question's predicted text, if it has one, with its exact match and F1 from 0 to 1.

    For a question asked of a collection, `example.context` is the document of the prediction.
    """

    example: Example
    text: str | None
    exact_match: float
    f1: float
    answer: Answer | None = None


class Evaluation(NamedTuple):
    scores: Scores
    predictions: list[ScoredPrediction]


def read_labelled_examples(
    data: LabelledData, needs_context: bool = True, sheet: str | None = None
) -> list[Example]:
    """Read questions, of which some must have a gold answer or be marked as unanswerable."""
    examples = read_examples(data, needs_context=needs_context, sheet=sheet)
    if not any(example.answers or example.impossible for example in examples):
        raise InputError("the questions have no gold answers: a table needs a column named answer")
    return examples


def _score_text(example: Example, text: str | None, squad2: bool) -> tuple[float, float]:
    golds = [gold.text for gold in example.answers]
    return (0.0, 0.0) if text is None else score_answer(text, golds, squad2)


def _average_measures(predictions: Sequence[ScoredPrediction]) -> tuple[float, float, int]:
    exact_match = fmean(prediction.exact_match for prediction in predictions)
    f1 = fmean(prediction.f1 for prediction in predictions)
    return 100 * exact_match, 100 * f1, len(predictions)


def _score_by_answerability(predictions: Sequence[ScoredPrediction]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for prefix, has_answer in ("HasAns", True), ("NoAns", False):
        subset = [entry for entry in predictions if bool(entry.example.answers) == has_answer]
        if subset:
            names = f"{prefix}_exact", f"{prefix}_f1", f"{prefix}_total"
            fields.update(zip(names, _average_measures(subset), strict=True))
    return fields


def _score_texts(examples: Sequence[Example], texts: Sequence[str | None]) -> Evaluation:
    unanswerable_count = sum(not example.answers for example in examples)
    predictions = [
        ScoredPrediction(example, text, *_score_text(example, text, unanswerable_count > 0))
        for example, text in zip(examples, texts, strict=True)
    ]
    fields = _score_by_answerability(predictions) if unanswerable_count else {}
    scores = Scores(
        *_average_measures(predictions), texts.count(None), unanswerable_count, **fields
    )
    return Evaluation(scores, predictions)


def _find_best_thresholds(examples: Sequence[Example], answers: Sequence[Answer]) -> dict[str, Any]:
    """Return the `best_*` fields. Questions with equal scores fall on one side of a threshold."""
    no_answer_scores = np.array([answer.no_answer_score for answer in answers])
    order = np.argsort(no_answer_scores)
    thresholds = np.unique([0.0, *no_answer_scores])
    answered_counts = np.searchsorted(no_answer_scores[order], thresholds, side="right")
    spans = [(answer.closest or answer).text for answer in answers]
    if_answered = np.array([_score_text(examples[index], spans[index], True) for index in order])
    if_abstained = np.array([_score_text(examples[index], "", True) for index in order])
    totals = np.cumsum([if_abstained.sum(axis=0), *(if_answered - if_abstained)], axis=0)
    fields = {}
    for name, values in zip(("exact", "f1"), totals[answered_counts].T, strict=True):
        fields[f"best_{name}"] = 100 * float(values.max()) / len(examples)
        fields[f"best_{name}_thresh"] = float(thresholds[values.argmax()])
    return fields


def _attach_document(example: Example, collection: Collection, predicted: str | None) -> Example:
    """Return the example with the first document that has the prediction, or else a gold answer."""
    substrings = filter(None, [predicted, *(gold.text for gold in example.answers)])
    texts = collection.texts.values()
    matches = (text for substring in substrings for text in texts if substring in text)
    return replace(example, context=next(matches, next(iter(texts))))


def evaluate_predictions(
    data: LabelledData, predictions: Mapping[str, str], *, context: Context | None = None
) -> Evaluation:
    """Score predicted texts by question id. A question without one scores zero."""
    collection = to_collection(context)
    examples = read_labelled_examples(data, not collection)
    require_distinct_ids((example.id for example in examples), "the data")
    texts = [predictions.get(example.id) for example in examples]
    if collection:
        pairs = zip(examples, texts, strict=True)
        examples = [_attach_document(example, collection, text) for example, text in pairs]
    return _score_texts(examples, texts)


def score_predictions(data: LabelledData, predictions: Mapping[str, str]) -> Scores:
    """Return the official SQuAD measures of predicted texts by question id."""
    return evaluate_predictions(data, predictions).scores


class PipelineEvaluator:
    """Answers `examples` in order, in one call or several, and then scores the answers.

    The arguments are those of `evaluate`.
    """

    def __init__(
        self,
        qa: Pipeline,
        examples: Sequence[Example],
        collection: Collection | None,
        abstain: bool | None,
    ) -> None:
        self._qa = qa
        self._examples = examples
        self._collection = collection
        has_unanswerable = not all(example.answers for example in examples)
        self._abstain = has_unanswerable if abstain is None else abstain
        self._questions = [
            LabelledQuestion.from_example(example, collection) for example in examples
        ]
        self._answers: list[Answer] = []
        self._top_sentence_hits = 0
        self._seconds = 0.0

    def answer_questions(self, stop: int, progress: Progress = ignore_progress) -> None:
        """Answer the remaining questions whose index is below `stop`."""
        questions = self._questions[len(self._answers) : stop]
        pairs = ((question.text, question.context) for question in questions)
        start_time = time.perf_counter()
        for batch, answer_lists in self._qa.answer_batches(pairs, ReadingOptions(self._abstain)):
            start = len(self._answers)
            self._answers += [best for (best,) in answer_lists]
            labels = label_answer_sentences(batch, self._questions[start : len(self._answers)])
            top_rows = batch.sort_rows(self._qa.score_sentences(batch))[batch.starts]
            self._top_sentence_hits += int(labels[top_rows].sum())
            progress("Answering", len(self._answers), len(self._questions))
        self._seconds += time.perf_counter() - start_time

    def score_answers(self) -> Evaluation:
        """Return the evaluation, once every question has been answered."""
        answers = self._answers
        examples = self._examples
        if self._collection:
            texts = self._collection.texts
            examples = [
                replace(example, context=texts[(answer.closest or answer).source])
                for example, answer in zip(examples, answers, strict=True)
            ]
        scores, predictions = _score_texts(examples, [answer.text for answer in answers])
        fields = _find_best_thresholds(examples, answers) if scores.unanswerable else {}
        located_count = sum(bool(question.locations) for question in self._questions)
        if self._qa.selector and located_count:
            fields["sentence_accuracy"] = 100 * self._top_sentence_hits / located_count
        if self._abstain:
            fields["abstained"] = 100 * sum(not answer for answer in answers) / len(answers)
        fields["questions_per_second"] = len(answers) / self._seconds
        fields["calibration_error"] = compute_calibration_error(
            [answer.score for answer in answers],
            [prediction.exact_match for prediction in predictions],
        )
        predictions = [
            prediction._replace(answer=answer)
            for prediction, answer in zip(predictions, answers, strict=True)
        ]
        return Evaluation(replace(scores, **fields), predictions)


def evaluate_pipeline(
    qa: Pipeline,
    data: LabelledData,
    progress: Progress = ignore_progress,
    abstain: bool | None = None,
    *,
    context: Context | None = None,
    sheet: str | None = None,
) -> Evaluation:
    """Return what `evaluate` does, with every question's prediction."""
    collection = to_collection(context)
    examples = read_labelled_examples(data, not collection, sheet)
    if collection:
        qa.embed_collection(collection, progress)
    evaluator = PipelineEvaluator(qa, examples, collection, abstain)
    evaluator.answer_questions(len(examples), progress)
    return evaluator.score_answers()


def evaluate(
    qa: Pipeline,
    data: LabelledData = None,
    progress: Progress = ignore_progress,
    *,
    context: Context | None = None,
    abstain: bool | None = None,
    sheet: str | None = None,
) -> Scores:
    """Score a pipeline on labelled questions.

    Args:
        qa: The pipeline.
        data: A file, a DataFrame or an iterable of mappings. Default: the sample.
        progress: Called with a task's name, the count done and the total.
        context: What every question is asked of, in place of a context column.
        abstain: Whether "no answer" is allowed. Default: where some questions have no gold answer.
        sheet: The name of the worksheet, for an xlsx file.

    Raises:
        InputError: If the data cannot be read or has no gold answers.
    """
    return evaluate_pipeline(qa, data, progress, abstain, context=context, sheet=sheet).scores
