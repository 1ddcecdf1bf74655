"""InferSent in torch, for training."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from .infersent import DIRECTIONS

SENTENCES_PER_BATCH = 64


class InferSentNetwork(nn.Module):
    """A BiLSTM with max-pooling. `width` counts both directions: the published one is 4096.

    Each direction is an LSTM of its own over right-padded input. That keeps padding out of every
    state, and runs on oneDNN's fused kernel, which packed sequences do not.
    """

    def __init__(self, width: int, input_width: int = 300) -> None:
        super().__init__()
        self.sides = nn.ModuleList(nn.LSTM(input_width, width // 2) for _ in DIRECTIONS)

    def forward(self, sentences: Sequence[torch.Tensor]) -> torch.Tensor:
        """Encode sentences, each given as a matrix with a row for each word."""
        length_order = torch.tensor([len(sentence) for sentence in sentences]).argsort()
        pooled = [
            self._encode_batch([sentences[index] for index in part.tolist()])
            for part in length_order.split(SENTENCES_PER_BATCH)
        ]
        return torch.cat(pooled)[length_order.argsort()]

    def _encode_batch(self, sentences: list[torch.Tensor]) -> torch.Tensor:
        padded = pad_sequence(sentences)
        # oneDNN builds and keeps a kernel for every shape, so shapes are kept few.
        padded = nn.functional.pad(padded, (0, 0, 0, -len(sentences) % 16, 0, -len(padded) % 4))
        lengths = torch.ones(padded.shape[1], dtype=torch.long, device=padded.device)
        lengths[: len(sentences)] = torch.tensor([len(sentence) for sentence in sentences])
        reversed_positions = lengths - 1 - torch.arange(len(padded), device=padded.device)[:, None]
        reversed_inputs = padded[reversed_positions.clamp(min=0), torch.arange(len(lengths))]
        halves = [
            lstm(inputs)[0]
            .masked_fill(reversed_positions[..., None] < 0, -torch.inf)
            .max(dim=0)
            .values
            for lstm, inputs in zip(self.sides, (padded, reversed_inputs), strict=True)
        ]
        return torch.cat(halves, dim=1)[: len(sentences)].float()

    def export_weights(self) -> dict[str, np.ndarray]:
        """Return a copy of the weights, named as in a bidirectional `torch.nn.LSTM`."""
        return {
            name + suffix: tensor.cpu().numpy().copy()
            for suffix, lstm in zip(DIRECTIONS, self.sides, strict=True)
            for name, tensor in lstm.state_dict().items()
        }

    @classmethod
    def from_weights(cls, weights: Mapping[str, np.ndarray]) -> InferSentNetwork:
        """Return a network with weights such as those of `export_weights`."""
        network = cls(2 * weights["weight_hh_l0"].shape[1], weights["weight_ih_l0"].shape[1])
        for suffix, lstm in zip(DIRECTIONS, network.sides, strict=True):
            lstm.load_state_dict(
                {key: torch.tensor(weights[key + suffix]) for key in lstm.state_dict()}
            )
        return network
