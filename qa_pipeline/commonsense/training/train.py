"""Train an MPFN on MCScript-format data."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from ...errors import InputError
from ...io.conceptnet import Relations, read_conceptnet
from ...io.mcscript import ChoiceQuestion, read_mcscript, require_labels
from ...io.splits import compute_fingerprint
from ...progress import Progress, ignore_progress
from ...runtime.checkpoints import open_checkpoint
from ...runtime.devices import get_torch_device, move_to_device
from ...runtime.run_identity import compute_choices_digest
from ...runtime.training_loop import enable_mixed_precision, train_model
from ...storage import PathLike, check_output_directory
from ..network import Network
from ..scorer import ChoiceScorer
from ..storage import save_network
from .distillation import DistillationDataset, ExampleWithTargets, pad_by_question
from .initialization import create_initial_network
from .recipe import LEGACY_SETTINGS, MPFNRecipe
from .stories import (
    ChoiceExample,
    group_into_stories,
    list_candidates,
    list_labelled_examples,
    make_epoch_batches,
)

type ChoiceData = PathLike | Sequence[ChoiceQuestion]

MIN_PASSAGES = 3
DEV_FRACTION = 0.1
PUBLISHED_LEARNING_RATE = 1e-3
FINE_TUNING_LEARNING_RATE = 1e-4
# Word attention has a useful initialization, which Muon's full rate would destroy.
WORD_ATTENTION_RATE_SCALE = 0.2


class _TrainingState(nn.Module):
    """The network in training and its best epoch. The attribute names are keys in checkpoints.

    `merit` is the best epoch's dev accuracy or, with `select_by_loss`, its negated dev loss. Loss
    is less noisy, but suits only a student, which does not become overconfident.
    """

    accuracy: Tensor
    merit: Tensor

    def __init__(self, network: Network, select_by_loss: bool) -> None:
        super().__init__()
        self._select_by_loss = select_by_loss
        self.network = network
        self.best = copy.deepcopy(network).requires_grad_(False)
        self.register_buffer("accuracy", torch.tensor(0.0))
        self.register_buffer("merit", torch.tensor(-torch.inf))

    def restore_weights(self, weights: Mapping[str, Tensor]) -> None:
        """Load a checkpoint's `weights`. Older ones lack `merit`, and selected by accuracy."""
        legacy_merit = self.merit if self._select_by_loss else weights["accuracy"]
        self.load_state_dict({"merit": legacy_merit, **weights})

    @torch.no_grad()
    def update_best(self, dev: Sequence[ChoiceExample], relations: Relations) -> None:
        """Evaluate the network on `dev`, and copy it to `best` if its merit is higher."""
        logits = self.network.eval().predict_logits(list_candidates(dev), relations)
        logits = pad_by_question(logits, dev)
        labels = torch.tensor([example.label for example in dev])
        accuracy = 100 * (logits.argmax(dim=1) == labels).float().mean()
        merit = -nn.functional.cross_entropy(logits, labels) if self._select_by_loss else accuracy
        if merit > self.merit.cpu():
            self.merit.copy_(merit)
            self.accuracy.copy_(accuracy)
            self.best.load_state_dict(self.network.state_dict())
        self.network.train()


def _compute_loss(
    network: Network, batch: Sequence[ExampleWithTargets], relations: Relations
) -> Tensor:
    """Return the mean cross-entropy of the softmax over each question's choices."""
    examples, probabilities = zip(*batch, strict=True)
    logits = pad_by_question(network(list_candidates(examples), relations), examples)
    targets = move_to_device(np.concatenate(probabilities), logits.device)
    return nn.functional.cross_entropy(logits, pad_by_question(targets, examples, padding=0))


def _get_muon_rate_scales(network: Network) -> dict[Tensor, float]:
    """Return the learning-rate multiplier of each weight matrix, excluding embeddings."""
    return {
        weight: WORD_ATTENTION_RATE_SCALE if name.startswith("encoder.attentions") else 1
        for name, weight in network.named_parameters()
        if weight.ndim == 2 and len(weight) > 1 and "embeddings" not in name
    }


def _read_splits(
    data: ChoiceData, dev: ChoiceData | None
) -> tuple[list[ChoiceQuestion], list[ChoiceQuestion]]:
    """Return the train and dev questions. Without `dev`, passages are held out by their hash."""
    questions = require_labels(read_mcscript(data))
    passages = sorted({question.passage for question in questions}, key=compute_fingerprint)
    if len(passages) < MIN_PASSAGES:
        raise InputError(
            f"training needs questions on at least {MIN_PASSAGES} passages; got {len(passages)}"
        )
    if dev is not None:
        return questions, require_labels(read_mcscript(dev))
    dev_passages = set(passages[: max(1, round(DEV_FRACTION * len(passages)))])
    return (
        [question for question in questions if question.passage not in dev_passages],
        [question for question in questions if question.passage in dev_passages],
    )


def train_mpfn(
    data: ChoiceData,
    output: PathLike,
    recipe: MPFNRecipe,
    *,
    dev: ChoiceData | None = None,
    device: str = "cpu",
    progress: Progress = ignore_progress,
) -> float:
    """Train an MPFN, and save its best epoch. The same call resumes from `OUTPUT.checkpoint`.

    Args:
        data: An MCScript-format file, or labelled questions.
        output: The new model directory.
        recipe: The architecture and the training settings.
        dev: The questions that select the epoch. By default, a tenth of the passages in `data`.
        device: "cpu", "cuda" or "cuda:N".
        progress: Called after each step.

    Returns:
        The saved epoch's dev accuracy, from 0 to 100.

    Raises:
        InputError: The data is invalid or too small, `output` is not empty, or the checkpoint is
            from another run.
        ModelError: A model that `recipe` names cannot be loaded.
    """
    check_output_directory(output)
    train_questions, dev_questions = _read_splits(data, dev)
    relations = read_conceptnet(recipe.conceptnet) if recipe.conceptnet else {}
    teachers = ChoiceScorer.load(recipe.teacher, device=device).networks if recipe.teacher else []
    network = create_initial_network(recipe)
    state = _TrainingState(network, select_by_loss=bool(teachers)).to(get_torch_device(device))
    is_fine_tuning = bool(recipe.base or recipe.start)
    learning_rate = recipe.learning_rate or (
        FINE_TUNING_LEARNING_RATE if is_fine_tuning else PUBLISHED_LEARNING_RATE
    )
    checkpoint = open_checkpoint(
        output,
        replace(recipe, learning_rate=learning_rate),
        compute_choices_digest(train_questions, dev_questions),
        LEGACY_SETTINGS,
    )
    if weights := checkpoint.weights:
        state.restore_weights(weights)

    dataset = DistillationDataset(group_into_stories(train_questions), teachers, recipe.retellings)
    network.encoder.prepare_candidates(dataset.labelled_candidates)
    dev_examples = list_labelled_examples(group_into_stories(dev_questions))
    rng = np.random.default_rng(recipe.seed)
    epochs = [
        make_epoch_batches(dataset.source_stories, recipe.batch_size, rng)
        for _ in range(recipe.epochs)
    ]
    # Each step has its own seed, so a resumed run takes the same steps as an uninterrupted one.
    steps = [(indices, int(rng.integers(2**31))) for epoch in epochs for indices in epoch]
    epoch_ends = set(accumulate(map(len, epochs)))

    def compute_step_loss(step: tuple[list[int], int]) -> Tensor:
        indices, seed = step
        torch.manual_seed(seed)
        step_rng = Random(seed)
        batch = dataset.sample_batch(indices, step_rng)
        if relations and step_rng.random() < recipe.conceptnet_share:
            # With relations the passage is encoded for each choice, so the batch is subsampled.
            stride = max(len(batch) // recipe.batch_size, 1)
            return _compute_loss(network, batch[::stride], relations)
        return _compute_loss(network, batch, {})

    def evaluate_at_epoch_end(step_count: int) -> None:
        if step_count in epoch_ends:
            with enable_mixed_precision(state.accuracy.device):
                state.update_best(dev_examples, relations if recipe.conceptnet_share == 1 else {})

    train_model(
        state,
        steps,
        compute_step_loss,
        learning_rate,
        "Training",
        progress,
        checkpoint,
        plain_adam=not (is_fine_tuning or teachers),
        after_step=evaluate_at_epoch_end,
        muon_rate_scales=_get_muon_rate_scales(network) if recipe.muon else None,
    )
    save_network(state.best, output)
    checkpoint.delete()
    return float(state.accuracy)
