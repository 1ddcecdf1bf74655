"""Variable-length sequences in one unpadded tensor, and attention over them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..runtime.devices import move_to_device


class Sequences(NamedTuple):
    """Concatenated sequences: `values` has a row for each token, and `ids` its sequence's index.

    `ids` stays on the CPU, so that computing a layout never synchronizes with a GPU.
    """

    values: Tensor
    ids: Tensor

    @staticmethod
    def from_lengths(values: Tensor, lengths: Sequence[int]) -> Sequences:
        """Divide the rows of `values` into consecutive sequences with these `lengths`."""
        return Sequences(values, torch.from_numpy(np.arange(len(lengths)).repeat(lengths)))

    def with_values(self, values: Tensor) -> Sequences:
        """Return the same sequences with a new row for each token."""
        return Sequences(values, self.ids)


def round_up_size(size: int) -> int:
    """Round `size` up to one of four values per power of two: oneDNN compiles each new shape."""
    return size + -size % (1 << max(size.bit_length() - 3, 0))


def select_rows(values: Tensor, indices: Tensor | np.ndarray) -> Tensor:
    """Return `values[indices]`, for `indices` on the CPU."""
    return values.index_select(0, move_to_device(indices, values.device))


def compute_positions(ids: Tensor) -> Tensor:
    """Return each row's position in its sequence: the number of earlier rows with the same id."""
    lengths = torch.bincount(ids)
    sorted_indices = ids.numpy().argsort(kind="stable").argsort(kind="stable")
    return torch.from_numpy(sorted_indices) - (lengths.cumsum(0) - lengths)[ids]


class PaddedLayout:
    """Maps unpadded rows to and from their (`outer`, `inner`) indices in a padded tensor."""

    def __init__(
        self,
        outer: Tensor,
        inner: Tensor,
        device: torch.device,
        shape: tuple[int, int] | None = None,
    ) -> None:
        self.shape = shape or (
            round_up_size(int(outer.max()) + 1),
            round_up_size(int(inner.max()) + 1),
        )
        self._flat_indices = move_to_device(outer * self.shape[1] + inner, device)

    @staticmethod
    def from_sequences(sequences: Sequences) -> PaddedLayout:
        """Return the batch-first layout of `sequences`."""
        positions = compute_positions(sequences.ids)
        return PaddedLayout(sequences.ids, positions, sequences.values.device)

    def pad_rows(self, rows: Tensor, padding: float = 0) -> Tensor:
        """Scatter `rows` into a tensor of `shape` that is filled with `padding`."""
        padded = rows.new_full((self.shape[0] * self.shape[1], *rows.shape[1:]), padding)
        return padded.index_copy_(0, self._flat_indices, rows).unflatten(0, self.shape)

    def unpad_rows(self, padded: Tensor) -> Tensor:
        """Invert `pad_rows`."""
        return padded.flatten(0, 1).index_select(0, self._flat_indices)


def compute_attention(queries: Sequences, keys: Tensor, memory: Sequences) -> Tensor:
    """Compute unscaled dot-product attention, with a result row for each query.

    A query attends only to the sequence of `memory` that has its id. `keys` has a row for each row
    of `memory`.
    """
    query_layout = PaddedLayout.from_sequences(queries)
    memory_layout = PaddedLayout.from_sequences(memory)

    def pad_memory(rows: Tensor) -> Tensor:
        return memory_layout.pad_rows(rows)[: query_layout.shape[0]]

    scores = query_layout.pad_rows(queries.values) @ pad_memory(keys).mT
    mask = pad_memory(keys.new_ones(len(keys), dtype=torch.bool))[:, None]
    weights = torch.where(mask, scores, torch.finfo(scores.dtype).min).softmax(dim=2)
    return query_layout.unpad_rows(weights @ pad_memory(memory.values))
