"""Equivalents of torch's layers that are faster on a CPU."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .sequences import PaddedLayout, Sequences, compute_positions, round_up_size, select_rows

LENGTH_BUCKET_BOUNDS = (4, 12)


def cast_to_compute_dtype(values: Tensor) -> Tensor:
    """Cast `values` to the autocast dtype, if autocast is enabled, so later copies are smaller."""
    device_type = values.device.type
    if not torch.is_autocast_enabled(device_type):
        return values
    return values.to(torch.get_autocast_dtype(device_type))


class Linear(nn.Linear):
    """A linear layer on oneDNN, which on AMD processors is twice as fast as torch's default."""

    def forward(self, values: Tensor) -> Tensor:
        if not (values.is_cpu and torch.backends.mkldnn.is_available()):
            return super().forward(values)
        rows = values.flatten(0, -2)
        row_count = len(rows)
        if values.ndim == 2 and (padding := round_up_size(row_count) - row_count):
            rows = functional.pad(rows, (0, 0, 0, padding))
        if torch.is_grad_enabled() or torch.is_autocast_enabled("cpu"):
            rows = super().forward(rows)
        else:
            rows = super().forward(rows.to_mkldnn()).to_dense()
        return rows[:row_count].unflatten(0, values.shape[:-1])


class BiLSTM(nn.Module):
    """Two LSTMs, each over inputs that are padded at the end, which is faster than packing."""

    def __init__(self, input_size: int, hidden_size: int) -> None:
        super().__init__()
        self.directions = nn.ModuleList(nn.LSTM(input_size, hidden_size) for _ in range(2))

    def _encode_bucket(self, values: Tensor, ids: Tensor) -> Tensor:
        batch_indices = ids.unique_consecutive(return_inverse=True)[1]
        forward_steps = compute_positions(batch_indices)
        backward_steps = compute_positions(batch_indices.flip(0)).flip(0)
        states = []
        for lstm, steps in zip(self.directions, (forward_steps, backward_steps), strict=True):
            layout = PaddedLayout(steps, batch_indices, values.device)
            # Under autocast, cuDNN uses fp16 instead of bf16, and small gradients underflow.
            with torch.autocast("cuda", enabled=False):
                output, _ = lstm(layout.pad_rows(values.float() if values.is_cuda else values))
            states.append(layout.unpad_rows(output))
        return torch.cat(states, dim=1)

    def forward(self, inputs: Sequences) -> Sequences:
        # Most choices have a few tokens, so bucketing by length avoids most of the padding.
        buckets = torch.bucketize(torch.bincount(inputs.ids), torch.tensor(LENGTH_BUCKET_BOUNDS))
        bucket_rows = [
            (buckets == bucket)[inputs.ids].nonzero()[:, 0] for bucket in buckets.unique()
        ]
        states = [
            self._encode_bucket(select_rows(inputs.values, rows), inputs.ids[rows])
            for rows in bucket_rows
        ]
        original_order = torch.cat(bucket_rows).numpy().argsort(kind="stable")
        return inputs.with_values(select_rows(torch.cat(states), original_order))


class Dropout(nn.Dropout):
    """Dropout with four 16-bit samples from each random int64, as sampling dominates the cost."""

    def forward(self, values: Tensor) -> Tensor:
        if not (self.training and self.p):
            return values
        bits = values.new_empty(values.numel() // 4 + 1, dtype=torch.int64).random_(-(2**63), None)
        samples = bits.view(torch.int16)[: values.numel()].view(values.shape)
        keep_mask = samples >= round(2**16 * (self.p - 0.5))
        return values * (keep_mask.to(values.dtype) / (1 - self.p))
