"""Training for a given wall time, where the step count is not known ahead."""

import logging
import time
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

import torch

logger = logging.getLogger(__name__)

STEPS_PER_LOG_LINE = 200


def iterate_progress[Batch](
    batches: Iterable[Batch], seconds: float
) -> Iterator[tuple[float, Batch]]:
    """Yield each batch with the share of `seconds` that has passed since the first one."""
    start_time = None
    for batch in batches:
        start_time = start_time or time.monotonic()
        if (progress := (time.monotonic() - start_time) / seconds) >= 1:
            return
        yield progress, batch


def run_in_half_precision(model: torch.nn.Module, *inputs: torch.Tensor, **options: Any) -> Any:
    """On CUDA, call a bf16 copy of `model` whose gradients reach its fp32 weights.

    Autocast would keep the hidden states in fp32, and moving those takes much of a narrow model's
    time.
    """
    if not inputs[0].is_cuda:
        return model(*inputs, **options)
    tensors = chain(model.named_parameters(), model.named_buffers())
    state = {name: tensor.bfloat16() for name, tensor in tensors if tensor.is_floating_point()}
    return torch.func.functional_call(model, state, inputs, options)


class TimedOptimizer:
    """AdamW, with a short warm-up and then a linear decay to zero at the end of the time."""

    def __init__(
        self,
        parameters: Iterable[torch.nn.Parameter],
        learning_rate: float,
        warm_up_steps: int = 60,
    ) -> None:
        self._parameters = [parameter for parameter in parameters if parameter.requires_grad]
        self._optimizer = torch.optim.AdamW(self._parameters, betas=(0.9, 0.98), fused=True)
        self._learning_rate = learning_rate
        self._warm_up_steps = warm_up_steps
        self._step = 0
        self._loss_sum: Any = 0.0

    def apply_loss(self, loss: torch.Tensor, progress: float, name: str) -> None:
        """Take one step. `progress` runs from 0 to 1, and `name` labels the log lines."""
        self._step += 1
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._parameters, 1.0, foreach=True)
        scale = min(self._step / self._warm_up_steps, progress * 25 + 0.1, 1 - progress)
        self._optimizer.param_groups[0]["lr"] = self._learning_rate * scale
        self._optimizer.step()
        self._optimizer.zero_grad()
        self._loss_sum += loss.detach().float()
        if self._step % STEPS_PER_LOG_LINE == 0:
            mean_loss = float(self._loss_sum) / STEPS_PER_LOG_LINE
            logger.info(
                "%s: step %d, %.0f%%, loss %.3f", name, self._step, 100 * progress, mean_loss
            )
            self._loss_sum = 0.0
