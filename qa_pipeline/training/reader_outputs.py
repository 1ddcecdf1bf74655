"""What a reader finds at every candidate step, so that cascades can be compared without it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..documents.normalization import extract_plain_text
from ..metrics import score_answer
from ..progress import Progress, ignore_progress
from ..reading.batch_reader import BatchReader
from ..reading.cascade import Cascade, Step, run_cascade
from ..reading.confidence import Weights, choose_views
from ..reading.options import DEFAULT_OPTIONS
from ..reading.reader import Reader
from ..reading.spans import Span
from ..reading.windows import View
from ..selection.labels import LabelledQuestion, iterate_labelled_batches, label_answer_sentences
from ..selection.selectors import Selector, score_sentences

type StepKey = tuple[float, int]


class StepRecord(NamedTuple):
    """`sentence_counts` has a value for each question, and the other arrays one for each view."""

    sentence_counts: np.ndarray
    owners: np.ndarray
    view_ids: np.ndarray
    token_counts: np.ndarray
    holds_answer: np.ndarray
    f1: np.ndarray
    features: np.ndarray


class Replay(NamedTuple):
    """The chosen span's features and F1 for each question that was read, and all tokens read."""

    features: np.ndarray
    f1: np.ndarray
    token_count: float


@dataclass(frozen=True)
class ReaderOutputs:
    records: dict[StepKey, StepRecord]
    is_answerable: np.ndarray

    def get_record(self, step: Step) -> StepRecord:
        return self.records[step.coverage, step.tokens]

    def choose_spans(self, step: Step, rank: Weights) -> tuple[np.ndarray, np.ndarray]:
        """Return the features and F1 of each question's best span at a step."""
        record = self.get_record(step)
        best, features = choose_views(record.features, record.owners, rank)
        return features, record.f1[best]

    def replay_cascade(self, cascade: Cascade, question_indices: np.ndarray) -> Replay:
        chosen = {step: self.choose_spans(step, cascade.rank) for step in cascade.steps}
        last_steps = run_cascade(
            cascade,
            question_indices,
            lambda step: self.get_record(step).sentence_counts,
            lambda step, indices: chosen[step][0][indices],
        )
        features, f1 = (
            np.array(values)[last_steps, question_indices]
            for values in zip(*(chosen[step] for step in cascade.steps), strict=True)
        )
        view_tokens: dict[int, int] = {}
        for step_index, step in enumerate(cascade.steps):
            record = self.get_record(step)
            is_read = np.isin(record.owners, question_indices[last_steps >= step_index])
            view_ids = record.view_ids[is_read].tolist()
            view_tokens.update(zip(view_ids, record.token_counts[is_read].tolist(), strict=True))
        return Replay(features, f1, sum(view_tokens.values()))


def _compute_f1(span: Span, question: LabelledQuestion) -> float:
    text = extract_plain_text(span.document, span.start, span.end)
    return score_answer(text, question.answers, squad2=False)[1] if question.answers else 0.0


def record_reader_outputs(
    reader: Reader,
    selector: Selector,
    questions: Sequence[LabelledQuestion],
    steps: Sequence[Step],
    progress: Progress = ignore_progress,
) -> ReaderOutputs:
    """Read every question at each of `steps`."""
    parts: dict[StepKey, list[StepRecord]] = {(step.coverage, step.tokens): [] for step in steps}
    view_ids: dict[tuple[int, View], int] = {}
    done_count = 0
    for batch, labelled in iterate_labelled_batches(questions, retrieves=True):
        batch_reader = BatchReader(reader, batch, score_sentences(selector, batch), DEFAULT_OPTIONS)
        labels = label_answer_sentences(batch, labelled)
        row_tokens = reader.count_tokens(batch)
        prompts = reader.tokenizer.encode_prompts(batch.questions)
        for key, records in parts.items():
            views, owners, spans, features = batch_reader.read_step(
                Step(*key), np.arange(len(labelled))
            )
            values = [
                (
                    view_ids.setdefault((done_count, view), len(view_ids)),
                    len(prompts[view.question_index]) + row_tokens[list(view.rows)].sum(),
                    labels[list(view.rows)].any(),
                    _compute_f1(view_spans[0], labelled[view.question_index]),
                )
                for view, view_spans in zip(views, spans, strict=True)
            ]
            ids, token_counts, holds_answer, f1 = map(np.array, zip(*values, strict=True))
            counts = batch_reader.ranking.count_sentences(Step(*key))
            records.append(
                StepRecord(
                    counts, done_count + owners, ids, token_counts, holds_answer, f1, features
                )
            )
        done_count += len(labelled)
        progress("Reading held-out questions", done_count, len(questions))
    return ReaderOutputs(
        {
            key: StepRecord(*map(np.concatenate, zip(*records, strict=True)))
            for key, records in parts.items()
        },
        np.array([bool(question.answers) for question in questions]),
    )
