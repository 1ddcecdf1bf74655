"""Prune attention heads and feed-forward units, and refit what is left by least squares.

Each sublayer ends in a matrix that mixes its units' outputs. Removing a unit costs the error that
the others cannot compensate for (optimal brain surgeon), weighted by how much the answer's logits
depend on each token and direction. That puts all sublayers' costs on one scale, so they share one
budget.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...progress import Progress
from ...reading.torch_runtime import HubModel
from ...runtime.training_loop import enable_mixed_precision
from .batches import TrainingBatch
from .embeddings import CodedEmbedding
from .losses import TEMPERATURE, mask_logits

PRUNABLE_MODEL_TYPES = ("bert", "roberta", "xlm-roberta", "camembert")
UNITS_PER_ITERATION = 16
WIDTH_STEP = 64
DAMPING = 0.005
MIN_TOKEN_WEIGHT = 0.2
# Beyond its weights, a head costs the attention itself, which does not run in int8.
HEAD_OVERHEAD = 1.15

# The cost for each weight saved, and the units to remove.
type _Removal = tuple[float, Tensor]


@dataclass
class _Sublayer:
    """`projections` compute the units that `output.dense` mixes. Attention has a `head_size`."""

    inner: Any
    projections: list[nn.Linear]
    output: Any
    head_size: int | None

    def compute_units(self, hidden: Tensor, mask: Tensor) -> Tensor:
        if self.head_size:
            return self.inner(hidden, mask[:, None, None, :])[0]
        return self.inner(hidden)

    def keep_units(self, units: Tensor) -> None:
        for projection in self.projections:
            projection.weight = nn.Parameter(projection.weight.data[units])
            projection.bias = nn.Parameter(projection.bias.data[units])
        self.output.dense.weight = nn.Parameter(self.output.dense.weight.data[:, units])


def _list_sublayers(model: HubModel) -> list[_Sublayer]:
    if (model_type := model.model.config.model_type) not in PRUNABLE_MODEL_TYPES:
        supported = ", ".join(PRUNABLE_MODEL_TYPES)
        raise InputError(f"pruning works on {supported} models; this one is {model_type}")
    sublayers = []
    for layer in model.model.base_model.encoder.layer:
        attention = layer.attention.self
        projections = [attention.query, attention.key, attention.value]
        sublayers += [
            _Sublayer(
                attention, projections, layer.attention.output, attention.attention_head_size
            ),
            _Sublayer(layer.intermediate, [layer.intermediate.dense], layer.output, None),
        ]
    return sublayers


def _embed_batch(model: HubModel, batch: TrainingBatch) -> tuple[Tensor, Tensor]:
    ids, mask, *types = batch.inputs
    return model.model.base_model.embeddings(ids, *types), mask.bool()


def _compute_gram(left: Tensor, right: Tensor, weights: Tensor) -> Tensor:
    scale = weights.sqrt()[:, None]
    if left.is_cuda:  # Rounding to bf16 would save no noticeable time there.
        return (left * scale).T @ (right * scale)
    with enable_mixed_precision(left.device):
        return ((left * scale).T @ (right * scale)).float()


def _append_constant(units: Tensor) -> Tensor:
    return nn.functional.pad(units, (0, 1), value=1.0)


def _add_damping(gram: Tensor) -> Tensor:
    return gram + torch.diag(DAMPING * (gram.diagonal() + gram.diagonal().median()))


class _Statistics:
    """One unpruned sublayer's outputs on the calibration batches, and each token's weight."""

    def __init__(self) -> None:
        self.unit_gram: Any = 0
        self.gradient_gram: Any = 0
        self.token_weights: list[Tensor] = []
        self.residual_sums: list[Tensor] = []

    def add_batch(self, units: Tensor, residual_sum: Tensor, gradients: Tensor) -> None:
        # Squared norms are the exact weights, but a few tokens would dominate them.
        norms = gradients.norm(dim=1)
        weights = norms + MIN_TOKEN_WEIGHT * norms.mean()
        units = _append_constant(units)
        self.unit_gram += _compute_gram(units, units, weights)
        self.gradient_gram += _compute_gram(gradients, gradients, torch.ones_like(norms))
        self.token_weights.append(weights)
        self.residual_sums.append(residual_sum.half())


def _collect_statistics(
    model: HubModel, batches: Sequence[TrainingBatch], progress: Progress
) -> list[_Statistics]:
    sublayers = _list_sublayers(model)
    statistics = [_Statistics() for _ in sublayers]
    for done, batch in enumerate(batches, 1):
        hidden, mask = _embed_batch(model, batch)
        units = []
        sums = []
        with enable_mixed_precision(hidden.device):
            for sublayer in sublayers:
                units.append(sublayer.compute_units(hidden, mask))
                sums.append(hidden + sublayer.output.dense(units[-1]))
                hidden = sublayer.output.LayerNorm(sums[-1])
        logits = mask_logits(model.model.qa_outputs(hidden), batch.candidates)
        distribution = torch.distributions.Categorical(logits=logits.transpose(1, 2) / TEMPERATURE)
        gradients = torch.autograd.grad(distribution.log_prob(distribution.sample()).sum(), sums)
        for accumulator, *tensors in zip(statistics, units, sums, gradients, strict=True):
            accumulator.add_batch(*(tensor.detach()[mask] for tensor in tensors))
        progress("Scoring units", done, len(batches))
    return statistics


@torch.no_grad()
def _rank_removals(sublayer: _Sublayer, statistics: _Statistics) -> list[_Removal]:
    """Return groups of units in the order in which to remove them."""
    unit_gram = statistics.unit_gram / torch.cat(statistics.token_weights).sum()
    inverse = torch.linalg.inv(_add_damping(unit_gram))[:-1, :-1].contiguous()
    eigenvalues, eigenvectors = torch.linalg.eigh(statistics.gradient_gram)
    matrix = (eigenvectors * eigenvalues.clamp(min=0).sqrt()).T @ sublayer.output.dense.weight
    size = sublayer.head_size or 1
    step = sublayer.head_size or WIDTH_STEP
    count = max(1, UNITS_PER_ITERATION // size)
    remaining = torch.arange(len(inverse), device=matrix.device).view(-1, size)
    saving = step * (len(sublayer.projections) + 1) * (HEAD_OVERHEAD if sublayer.head_size else 1)
    removals = []
    while remaining.numel() >= 2 * step:
        cost = 0.0
        removed: list[int] = []
        while len(removed) < step:
            columns = matrix.T[remaining]
            blocks = inverse[remaining[:, :, None], remaining[:, None, :]]
            order = (columns * (torch.linalg.inv(blocks) @ columns)).sum(dim=(1, 2)).argsort()
            units = remaining[order[:count]].flatten()
            remaining = remaining[order[count:]]
            block = inverse[units][:, units]
            weights = matrix[:, units]
            correction = torch.linalg.solve(block, inverse[units])
            cost += float((weights * torch.linalg.solve(block, weights.T).T).sum())
            matrix.addmm_(weights, correction, alpha=-1)
            inverse.addmm_(inverse[:, units], correction, alpha=-1)
            removed += units.tolist()
        removals.append((cost / saving, torch.tensor(removed)))
    return removals


def _allocate_units(
    sublayers: Sequence[_Sublayer], removals: Sequence[list[_Removal]], keep: float
) -> list[Tensor]:
    """Return each sublayer's units after the cheapest removals of all sublayers."""
    masks = [
        torch.ones(len(sublayer.projections[0].weight), dtype=torch.bool) for sublayer in sublayers
    ]

    def count_weights() -> int:
        return sum(
            int(mask.sum()) * (len(sublayer.projections) + 1)
            for mask, sublayer in zip(masks, sublayers, strict=True)
        )

    budget = keep * count_weights()
    queues = list(map(list, removals))
    while count_weights() > budget and any(queues):
        _, cheapest = min((queue[0][0], index) for index, queue in enumerate(queues) if queue)
        masks[cheapest][queues[cheapest].pop(0)[1]] = False
    return [mask.nonzero().flatten() for mask in masks]


@torch.no_grad()
def _prune_sublayers(
    model: HubModel,
    statistics: Sequence[_Statistics],
    batches: Sequence[TrainingBatch],
    keep: float,
    progress: Progress,
) -> None:
    """Each sublayer's refit also compensates for the error of those before it."""
    sublayers = _list_sublayers(model)
    removals = list(map(_rank_removals, sublayers, statistics, strict=True))
    kept_units = _allocate_units(sublayers, removals, keep)
    hidden, masks = map(list, zip(*(_embed_batch(model, batch) for batch in batches), strict=True))
    device = hidden[0].device
    for done, (sublayer, original) in enumerate(zip(sublayers, statistics, strict=True)):
        sublayer.keep_units(kept_units[done])
        dense = sublayer.output.dense
        with enable_mixed_precision(device):
            units = list(map(sublayer.compute_units, hidden, masks, strict=True))
        gram: Any = 0
        cross: Any = 0
        for index, mask in enumerate(masks):
            inputs = units[index][mask]
            with enable_mixed_precision(device):
                error = original.residual_sums[index] - hidden[index][mask] - dense(inputs)
            inputs = _append_constant(inputs)
            gram += _compute_gram(inputs, inputs, original.token_weights[index])
            cross += _compute_gram(inputs, error, original.token_weights[index])
        change = torch.linalg.solve(_add_damping(gram), cross)
        dense.weight += change[:-1].T
        dense.bias += change[-1]
        with enable_mixed_precision(device):
            hidden = list(map(sublayer.output, units, hidden, strict=True))
        progress("Pruning", done + 1, len(sublayers))


def compress_reader(
    model: HubModel,
    batches: Sequence[TrainingBatch],
    keep: float,
    device: torch.device,
    progress: Progress,
) -> None:
    """Move `model` to `device`, code its word table, and prune it to `keep` of its layers' weights.

    `batches` are the calibration data.

    Raises:
        InputError: The model is not one of PRUNABLE_MODEL_TYPES.
    """
    batches = [batch.to(device) for batch in batches]
    statistics = _collect_statistics(model.to(device).eval(), batches, progress)
    if isinstance(words := model.model.get_input_embeddings(), nn.Embedding):
        model.model.set_input_embeddings(CodedEmbedding.fit(words.weight.data))
    _prune_sublayers(model, statistics, batches, keep, progress)


def load_compressed_state(model: HubModel, state: Mapping[str, Tensor]) -> None:
    """Load a state dict whose layers may be pruned and whose word table may be coded."""
    words = model.model.get_input_embeddings()
    if isinstance(words, nn.Embedding) and any(name.endswith(".codebook") for name in state):
        model.model.set_input_embeddings(CodedEmbedding(*words.weight.shape))
    for name, parameter in model.named_parameters():
        parameter.data = parameter.new_empty(state[name].shape)
    model.load_state_dict(state)
