"""A sentence's position in its section, and the lengths of the sentence and the question."""

import numpy as np

from ..batch import Batch
from ..matches import WordMatches

# Beyond a paragraph's length, position carries no more information.
MAX_DISTANCE = 8


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    matches = batch.get_or_compute(WordMatches)
    rows = np.arange(len(batch))
    section_start = batch.row_section.searchsorted(batch.row_section)
    section_end = batch.row_section.searchsorted(batch.row_section, "right")
    is_absent = matches.is_content & (matches.sentence_frequency == 0)
    return {
        "from_start": np.minimum(rows - section_start, MAX_DISTANCE),
        "from_end": np.minimum(section_end - 1 - rows, MAX_DISTANCE),
        "length": np.log1p(matches.text.sizes[batch.row_sentence]),
        "question_length": matches.sum_question(matches.is_content),
        "question_absent": matches.sum_question(is_absent),
    }
