"""How much of a context to read, and when to read more."""

from collections.abc import Callable

import msgspec
import numpy as np

from .confidence import (
    MARGIN_AND_SELECTOR,
    SPAN_PROBABILITY,
    Weights,
    build_margin_threshold,
    predict_probability,
)


class Step(msgspec.Struct, frozen=True):
    """Read the best sentences until their probability reaches `coverage` or they fill `tokens`.

    A question takes a step only while its confidence is below `confidence_threshold`.
    """

    coverage: float
    tokens: int
    confidence_threshold: float = msgspec.field(default=1.0, name="below")


class Cascade(msgspec.Struct, frozen=True):
    """A reader's steps, and linear models over the confidence features.

    Attributes:
        gate: The log-odds that the views read so far hold the answer.
        score: The log-odds that the chosen span is right.
        no_answer: The log-odds that the context has no answer.
        rank: The score by which one view's span is chosen over another's.
        selector_weight: The weight of the selector's log-probability within one view.
        hybrid: The cascade for questions whose passages were retrieved with embeddings.
        is_prose_only: Whether to leave all but plain paragraphs to the pipeline's other readers.
    """

    steps: tuple[Step, ...]
    gate: Weights = SPAN_PROBABILITY
    score: Weights = SPAN_PROBABILITY
    no_answer: Weights = msgspec.field(default=build_margin_threshold(0.0), name="none")
    rank: Weights = MARGIN_AND_SELECTOR
    selector_weight: float = 0.0
    hybrid: Cascade | None = None
    is_prose_only: bool = False


# For a reader and a selector that were not tuned together, and for reading without a selector.
UNTUNED_STEPS = (Step(0.98, 300), Step(1.0, 1500, 0.5))
FULL_TEXT_STEPS = (Step(1.0, 2**62),)


def run_cascade(
    cascade: Cascade,
    question_indices: np.ndarray,
    count_sentences: Callable[[Step], np.ndarray],
    read_features: Callable[[Step, np.ndarray], np.ndarray],
) -> np.ndarray:
    """Take questions through the steps while their confidence is low and sentences are unread.

    Args:
        cascade: The steps and the gate.
        question_indices: The questions that take the first step.
        count_sentences: Gives the number of sentences that a step reads, for every question.
        read_features: Gives the confidence features of the chosen span, for some questions.

    Returns:
        For each of `question_indices`, the index of the last step that it took.
    """
    last_steps, sentence_counts = np.zeros((2, len(question_indices)), int)
    confidence = np.full(len(question_indices), -np.inf)
    for step_index, step in enumerate(cascade.steps):
        counts = count_sentences(step)[question_indices]
        takes_step = (confidence < step.confidence_threshold) & (counts > sentence_counts)
        if takes_step.any():
            features = read_features(step, question_indices[takes_step])
            confidence[takes_step] = predict_probability(features, cascade.gate)
            sentence_counts[takes_step] = counts[takes_step]
            last_steps[takes_step] = step_index
    return last_steps
