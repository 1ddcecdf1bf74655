"""The published layout: a text's sentences side by side in ten slots."""

from collections.abc import Sequence

import numpy as np

from .learners import Learner

SLOTS = 10
# Few paragraphs fill the later slots, so learners score them poorly.
GROUP_SIZE = 5
# An empty slot is as far from the question as can be, and matches nothing.
_EMPTY_SLOT_VALUES = {"distances.cosine": 1.0, "distances.euclidean": 2.0}


def split_into_groups(sentences: np.ndarray, size: int) -> list[np.ndarray]:
    """The fewest even groups of at most `size` sentences."""
    return np.array_split(sentences, -(-len(sentences) // size))


def build_slot_matrix(
    rows: np.ndarray, groups: Sequence[np.ndarray], columns: Sequence[str]
) -> np.ndarray:
    """A row for each group of `rows`: ten values of the first column, then of the second."""
    empty = np.array([_EMPTY_SLOT_VALUES.get(column, 0.0) for column in columns], np.float32)
    slots = np.tile(empty[:, None], (len(groups), 1, SLOTS))
    for filled, group in zip(slots, groups, strict=True):
        filled[:, : len(group)] = rows[group].T
    return slots.reshape(len(groups), -1)


def score_by_tournament(
    learner: Learner,
    rows: np.ndarray,
    texts: Sequence[np.ndarray],
    columns: Sequence[str],
    max_ungrouped: int = SLOTS,
) -> np.ndarray:
    """Score `rows`, whose numbers `texts` lists text by text.

    A text of over `max_ungrouped` sentences is scored in groups, and then their winners are. A
    sentence scores what its group's winner did, less its distance behind that winner.
    """
    by_text = [
        split_into_groups(text, GROUP_SIZE) if len(text) > max_ungrouped else [text]
        for text in texts
    ]
    groups = [group for text_groups in by_text for group in text_groups]
    scores = np.zeros(len(rows))
    predicted = learner.predict(build_slot_matrix(rows, groups, columns))
    for group, slots in zip(groups, predicted, strict=True):
        scores[group] = slots[: len(group)] - slots[: len(group)].max()
    undecided = [text_groups for text_groups in by_text if len(text_groups) > 1]
    if undecided:
        winners = [
            np.array([group[scores[group].argmax()] for group in text_groups])
            for text_groups in undecided
        ]
        finals = score_by_tournament(learner, rows, winners, columns, GROUP_SIZE)
        for text_groups, best in zip(undecided, winners, strict=True):
            for group, winner in zip(text_groups, best, strict=True):
                scores[group] += finals[winner]
    return scores
