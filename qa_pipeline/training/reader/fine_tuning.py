"""Fine-tune, prune or distil a shipped reader or a transformers encoder into a reader directory."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import torch

from ...documents.document import Document
from ...errors import InputError, require_positive
from ...io.splits import compute_fingerprint, group_by_article, split_examples
from ...io.squad import Example, filter_answerable
from ...io.tables.examples import LabelledData, read_examples
from ...progress import Progress, ignore_progress
from ...reading.loading import load_reader
from ...reading.reader import ReaderConfig
from ...reading.torch_runtime import HubModel
from ...runtime.checkpoints import Checkpoint, open_checkpoint
from ...runtime.devices import get_torch_device
from ...runtime.run_identity import compute_examples_digest
from ...runtime.training_loop import train_model
from ...selection.catalog import load_selector
from ...storage import (
    PathLike,
    check_output_directory,
    copy_model,
    get_resource_path,
)
from ..cascade import tune_cascade
from ..corpus import LabelledDocument, read_written_documents
from .bases import ACCURATE_PRESET, is_tuned_reader, load_trainable_model, load_tuned_reader
from .batches import TrainingBatch, build_batches
from .dataset import UNKNOWN, render_dataset
from .distillation import ReaderWithStates, Teacher, create_teacher, load_graph_teacher
from .examples import LocatedExample, group_by_document, locate_examples
from .exporting import export_trained_reader
from .losses import compute_distillation_loss, compute_gold_loss, compute_state_loss
from .pruning import compress_reader, load_compressed_state
from .views import ViewSampler

TOKENS_PER_STEP = 2048
PRUNING_BATCH_COUNT = 64
# The weights of the losses beside a teacher's logits.
GOLD_WEIGHT = 0.5
STATE_WEIGHT = 15.0
# For a shipped reader as the base, whose data sets are small.
READER_TOKENS_PER_STEP = 768
HELD_OUT_SHARE = 0.15
REPLAY_VIEWS_PER_VIEW = 0.6
MIN_SPLIT_CONTEXTS = 3


@dataclass(frozen=True)
class Recipe:
    """The settings of a run.

    Attributes:
        base: "fast", "accurate", a reader directory that was fine-tuned from "fast", a
            transformers directory, or a hub id.
        teacher: A reader to distil from, named like `base`.
        keep: The share of the layers' weights that pruning leaves.
    """

    base: str
    teacher: str | None = None
    keep: float = 1.0
    epochs: float = 2.0
    learning_rate: float = 5e-5
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 < self.keep <= 1:
            raise InputError(f"keep must be above 0 and at most 1; got {self.keep}")
        require_positive(epochs=self.epochs, learning_rate=self.learning_rate)


class _Split(NamedTuple):
    fit: list[LocatedExample]
    tune: list[LocatedExample]
    check: list[LocatedExample]


class _Step(NamedTuple):
    batch: TrainingBatch
    teacher: Teacher | None


def _split_located(located: Sequence[LocatedExample], has_cascade: bool) -> _Split:
    """Split by article or context, or by passage where those are too few.

    A base that `has_cascade` keeps it, and so needs no tuning part.
    """
    keys = [item.example for item in located]
    if has_cascade or len({example.context for example in keys}) < MIN_SPLIT_CONTEXTS:
        keys = [item.narrow_to_passage() for item in located]
    fit, tune, check = split_examples(keys)
    if has_cascade:
        fit, tune, check = [], [], []
        *groups, last_group = group_by_article(keys)
        for group in groups:
            (check if len(check) < HELD_OUT_SHARE * len(keys) else fit).extend(group)
        fit += last_group
    by_key = dict(zip(map(id, keys), located, strict=True))
    return _Split(*([by_key[id(key)] for key in part] for part in (fit, tune, check)))


def _sample_batches(
    documents: Sequence[LabelledDocument],
    view_count: float,
    model: HubModel,
    token_count: int,
    random: Random,
) -> list[TrainingBatch]:
    """Pass over the questions until there are `view_count` views, with new views on each pass."""
    dataset = render_dataset(documents)
    sampler = ViewSampler(dataset.passages, random)
    batches = []
    for done in range(0, math.ceil(view_count), len(dataset.questions) or math.ceil(view_count)):
        count = min(len(dataset.questions), math.ceil(view_count) - done)
        views = list(map(sampler.sample_view, random.sample(dataset.questions, count)))
        batches += build_batches(views, model.tokenizer, model.window, token_count, random)
    return batches


def _sample_replay_batches(
    view_count: float, model: HubModel, random: Random
) -> list[TrainingBatch]:
    """Return views of the shipped texts, on which the frozen base preserves general reading."""
    sources = (
        group_by_document(locate_examples(read_examples())),
        list(read_written_documents(get_resource_path("data", "training"))),
    )
    return [
        batch
        for source in sources
        for batch in _sample_batches(source, view_count / 2, model, READER_TOKENS_PER_STEP, random)
    ]


def _load_teacher(
    recipe: Recipe, student: ReaderWithStates, device: torch.device, directory: Path
) -> Teacher | None:
    if not recipe.teacher:
        return None
    teacher = load_trainable_model(recipe.teacher)
    if teacher.tokenizer.tokenizer.get_vocab() != student.reader.tokenizer.tokenizer.get_vocab():
        raise InputError(f"the teacher {recipe.teacher} and {recipe.base} differ in vocabulary")
    return create_teacher(ReaderWithStates(teacher, student.layers), device, directory)


def _fit_student(
    recipe: Recipe,
    located: Sequence[LocatedExample],
    checkpoint: Checkpoint,
    device: torch.device,
    progress: Progress,
) -> HubModel:
    torch.manual_seed(recipe.seed)
    random = Random(recipe.seed)
    is_tuned = is_tuned_reader(recipe.base)
    student = load_trainable_model(recipe.base, new_head=recipe.keep == 1)
    # Only a model's own pruned copy has hidden states that mean the same as its.
    depth = student.model.config.num_hidden_layers
    layers = list(range(depth // 3, depth)) if recipe.teacher == recipe.base else []
    network = ReaderWithStates(student, layers)
    teacher = _load_teacher(recipe, network, device, checkpoint.directory / "teacher")

    view_count = recipe.epochs * len(located)
    token_count = READER_TOKENS_PER_STEP if is_tuned else TOKENS_PER_STEP
    batches = _sample_batches(group_by_document(located), view_count, student, token_count, random)
    steps = [_Step(batch, teacher) for batch in batches]
    if is_tuned and not teacher:
        frozen_base = load_graph_teacher(load_tuned_reader(recipe.base).directory)
        replayed = _sample_replay_batches(REPLAY_VIEWS_PER_VIEW * view_count, student, random)
        steps += [_Step(batch, frozen_base) for batch in replayed]
        random.shuffle(steps)

    if checkpoint.weights:
        load_compressed_state(student, checkpoint.weights)
    elif recipe.keep < 1:
        compress_reader(student, batches[:PRUNING_BATCH_COUNT], recipe.keep, device, progress)
    student.to(device).model.get_input_embeddings().requires_grad_(False)
    if recipe.base == ACCURATE_PRESET and recipe.keep == 1:  # This saves a third of the time.
        student.model.base_model.embeddings.requires_grad_(False)
        student.model.base_model.encoder.layer[: depth // 2].requires_grad_(False)
    if teacher or is_tuned:  # A teacher regularises enough, and dropout is slow on a CPU.
        for module in student.modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = 0.0
    mean_view_count = fmean(len(step.batch.gold) for step in steps)

    def compute_loss(step: _Step) -> torch.Tensor:
        batch = step.batch.to(device)
        logits, states = network(*batch.inputs).tensor_split([2], dim=-1)
        gold_loss = compute_gold_loss(logits, batch)
        if not step.teacher:
            return gold_loss / mean_view_count
        target_logits, target_states = step.teacher(batch.inputs).tensor_split([2], dim=-1)
        loss = compute_distillation_loss(logits, target_logits, batch.candidates)
        loss = (loss + GOLD_WEIGHT * gold_loss) / mean_view_count
        if layers:
            return loss + STATE_WEIGHT * compute_state_loss(states, target_states, batch)
        return loss

    train_model(
        student, steps, compute_loss, recipe.learning_rate, "Training", progress, checkpoint
    )
    return student.cpu()


def train_reader(
    data: LabelledData,
    output: PathLike,
    recipe: Recipe,
    *,
    documents: Sequence[Document] = (),
    unlabelled: LabelledData = (),
    device: str = "cpu",
    progress: Progress = ignore_progress,
) -> list[Example]:
    """Train on most of `data`, and write an int8 reader directory.

    A preset or a reader directory as the base keeps its cascade. For any other base, one is tuned
    on held-out questions. Until the run ends it is saved in `OUTPUT.checkpoint`, and the same call
    resumes it.

    Args:
        data: Labelled questions, in any format that `read_examples` reads.
        output: The new reader directory.
        recipe: The base model and the training settings.
        documents: What every question is asked of, in place of its own context.
        unlabelled: More questions with contexts, for `recipe.teacher` to answer.
        device: "cpu", "cuda" or "cuda:N".
        progress: Called with a task's name, the count done and the total.

    Returns:
        The questions that were held out of both training and tuning.

    Raises:
        InputError: No answer occurs in its text, the questions are on fewer than three passages,
            or the checkpoint is from another run.
        ModelError: The base or the teacher cannot be loaded.
    """
    check_output_directory(output)
    torch_device = get_torch_device(device)
    located = locate_examples(read_examples(data, needs_context=not documents), documents)
    if all(item.question.start == UNKNOWN for item in located):
        source = "the documents" if documents else "its context"
        raise InputError(f"no question has a gold answer that occurs in {source}")
    config = load_tuned_reader(recipe.base).config if is_tuned_reader(recipe.base) else None
    cascade = config.cascade if config else None
    fit, tune, check = _split_located(located, has_cascade=bool(cascade))
    tuning_examples = [] if cascade else filter_answerable([i.narrow_to_passage() for i in tune])

    held_out = {item.example.context for item in tune + check}
    extra = [
        replace(example, answers=(), impossible=False)
        for example in read_examples(unlabelled)
        if example.context not in held_out
    ]
    if extra and not recipe.teacher:
        raise InputError("unlabelled questions need a teacher")
    digest = compute_examples_digest([*(item.example for item in fit), *extra])
    if documents:
        digest += compute_fingerprint("\0".join(document.text for document in documents))
    checkpoint = open_checkpoint(output, recipe, digest)
    fit += locate_examples(extra, is_labelled=False)
    student = _fit_student(recipe, fit, checkpoint, torch_device, progress)

    config = config or ReaderConfig(student.window, "int8")
    draft = checkpoint.directory / "reader"
    if not draft.exists():
        progress("Quantising", 0, 1)
        export_trained_reader(student, config, render_dataset(group_by_document(fit)), draft)
    if not cascade:
        selector = load_selector("default")
        cascade = tune_cascade(load_reader(draft), selector, tuning_examples, progress)
    copy_model(draft, output, "reader", replace(config, cascade=cascade))
    checkpoint.delete()
    return [item.example for item in check]
