"""The interface to a reader's network, and its implementation on OpenVINO."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..runtime.openvino import OpenVinoModel
from ..runtime.shapes import group_by_shape, restore_order
from .windows import Window, build_model_inputs


class Runtime(Protocol):
    def compute_logits(
        self, windows: Sequence[Window], low_latency: bool = False
    ) -> list[np.ndarray]:
        """Return, for each window, a start and an end logit for every token.

        `low_latency` says that one question is waiting, so that throughput matters less.
        """


@dataclass(frozen=True)
class OpenVinoRuntime:
    model: OpenVinoModel
    context_type: int

    def compute_logits(
        self, windows: Sequence[Window], low_latency: bool = False
    ) -> list[np.ndarray]:
        groups = list(group_by_shape([window.ids for window in windows]))
        batches = (
            build_model_inputs([windows[index] for index in group], self.context_type)
            for group in groups
        )
        return restore_order(groups, self.model.run_batches(batches, low_latency))
