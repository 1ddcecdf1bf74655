"""The optimization loop that the torch models share."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.optim import AdamW, Muon, Optimizer

from ..progress import Progress
from .checkpoints import Checkpoint

WARMUP_FRACTION = 0.05
WEIGHT_DECAY = 0.01
MAX_GRADIENT_NORM = 1.0


def make_shuffled_batches[Item](
    items: Sequence[Item], size: int, epochs: int, seed: int
) -> list[list[Item]]:
    """Return batches of up to `size` items for all `epochs`, reshuffled for each epoch."""
    rng = np.random.default_rng(seed)
    return [
        [items[index] for index in order[start : start + size]]
        for order in (rng.permutation(len(items)) for _ in range(epochs))
        for start in range(0, len(items), size)
    ]


def enable_mixed_precision(device: torch.device) -> torch.autocast:
    """Return a bf16 autocast context, disabled if `device` would have to emulate bf16."""
    has_native_bf16 = (
        torch.cuda.is_bf16_supported()
        if device.type == "cuda"
        else torch.cpu.get_capabilities().get("avx512_bf16", False)
    )
    return torch.autocast(device.type, torch.bfloat16, enabled=has_native_bf16)


def _create_optimizers(
    parameters: Sequence[Tensor], muon_rate_scales: Mapping[Tensor, float], weight_decay: float
) -> list[Optimizer]:
    adam_parameters = [parameter for parameter in parameters if parameter not in muon_rate_scales]
    adam = AdamW(adam_parameters, weight_decay=weight_decay, fused=True)
    muon_groups = [
        {"params": [parameter], "rate_scale": muon_rate_scales[parameter]}
        for parameter in parameters
        if parameter in muon_rate_scales
    ]
    if not muon_groups:
        return [adam]
    return [adam, Muon(muon_groups, weight_decay=weight_decay, adjust_lr_fn="match_rms_adamw")]


def _compute_schedule_factor(step: int, step_count: int) -> float:
    """Return the learning-rate multiplier: linear warmup, then linear decay to zero."""
    return min((step + 1) / (WARMUP_FRACTION * step_count), 1 - step / step_count)


def train_model[Item](
    model: torch.nn.Module,
    batches: Sequence[Item],
    loss_of: Callable[[Item], Tensor],
    learning_rate: float,
    task: str,
    progress: Progress,
    checkpoint: Checkpoint | None = None,
    *,
    plain_adam: bool = False,
    after_step: Callable[[int], None] | None = None,
    muon_rate_scales: Mapping[Tensor, float] | None = None,
) -> None:
    """Train `model` in place with AdamW, and leave it in evaluation mode.

    Args:
        model: The model. Parameters that do not require a gradient stay unchanged.
        batches: One item for each optimizer step, across all epochs.
        loss_of: Computes a batch's loss. It runs under mixed precision.
        learning_rate: The peak of the schedule of linear warmup and linear decay.
        task: The task name that is passed to `progress`.
        progress: Called after each step.
        checkpoint: Restores the optimizers and the step count, and is saved periodically and at
            the end. The caller must already have loaded its weights into `model`.
        plain_adam: Use a constant learning rate and no weight decay.
        after_step: Called with the number of completed steps, before the checkpoint is saved.
        muon_rate_scales: The matrices to train with Muon, each with its learning-rate multiplier.
    """
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    weight_decay = 0 if plain_adam else WEIGHT_DECAY
    optimizers = _create_optimizers(parameters, muon_rate_scales or {}, weight_decay)
    first_step = checkpoint.restore(optimizers) if checkpoint else 0
    model.train()
    for step, batch in enumerate(batches[first_step:], first_step):
        with enable_mixed_precision(parameters[0].device):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, MAX_GRADIENT_NORM, foreach=True)
        schedule_factor = 1 if plain_adam else _compute_schedule_factor(step, len(batches))
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = learning_rate * group.get("rate_scale", 1) * schedule_factor
            optimizer.step()
            optimizer.zero_grad()
        if after_step:
            after_step(step + 1)
        if checkpoint and (checkpoint.is_due() or step + 1 == len(batches)):
            checkpoint.save(model, optimizers, step + 1)
        progress(task, step + 1, len(batches))
    model.eval()
