"""Token sequences grouped into the few input shapes that a runtime has to compile.

OpenVINO takes longer to compile a new shape than to read a sentence, and keeps 10 MB for each.
Rounding lengths up adds about a tenth more tokens and leaves some twenty shapes, where exact
lengths make thousands.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

MAX_LENGTH_STEP = 64
TOKENS_PER_REQUEST = 256


def get_padded_length(length: int) -> int:
    """Return the padded length, which depends on no other sequence, so that no output does."""
    step = 16 if length <= 128 else 32 if length <= 256 else MAX_LENGTH_STEP
    return length + -length % step


def group_by_shape(
    sequences: Sequence[Sequence[int]], token_count: int = TOKENS_PER_REQUEST
) -> Iterator[list[int]]:
    """Yield indices in groups that fill about `token_count`, and the remainder one by one.

    Long sequences come first, so that the cores finish together.
    """
    by_length = defaultdict(list)
    for index, sequence in enumerate(sequences):
        by_length[get_padded_length(len(sequence))].append(index)
    for length, indices in sorted(by_length.items(), reverse=True):
        size = max(1, token_count // length)
        grouped_count = len(indices) - len(indices) % size
        yield from (indices[start : start + size] for start in range(0, grouped_count, size))
        yield from ([index] for index in indices[grouped_count:])


def pad_sequences(sequences: Sequence[Sequence[int]]) -> list[np.ndarray]:
    """Return token ids and their attention mask, each with a row for every sequence."""
    shape = len(sequences), get_padded_length(max(map(len, sequences)))
    ids, mask = np.zeros((2, *shape), np.int64)
    for row, sequence in enumerate(sequences):
        ids[row, : len(sequence)] = sequence
        mask[row, : len(sequence)] = 1
    return [ids, mask]


def restore_order(groups: Iterable[list[int]], outputs: Iterable[np.ndarray]) -> list[np.ndarray]:
    """Return the rows of each group's output in the order of the grouped sequences."""
    rows = {
        index: row
        for group, output in zip(groups, outputs, strict=True)
        for index, row in zip(group, output, strict=True)
    }
    return [rows[index] for index in range(len(rows))]
