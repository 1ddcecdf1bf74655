"""Train readers on the whole mix: adapt one on a CPU, or distil two from teachers on a GPU."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, IterableDataset

from ...progress import ignore_progress
from ...reading.torch_runtime import HubModel
from .batches import TrainingBatch, build_batches
from .dataset import UNANSWERABLE_KIND, ReaderDataset, TrainingQuestion
from .distillation import Teacher
from .losses import compute_distillation_loss, compute_gold_loss, compute_state_loss
from .pruning import compress_reader
from .scoring import score_views
from .timed_training import TimedOptimizer, iterate_progress, run_in_half_precision
from .views import HEADED_DOMAINS, ViewSampler, build_passage_view

logger = logging.getLogger(__name__)

# The share of views from each source. "headed" is the model-labelled manuals, policies and written
# documents, and "unanswerable" is SQuAD 2.0's addition.
TEACHER_MIX = {
    "squad": 0.48,
    "unanswerable": 0.17,
    "search": 0.11,
    "stories": 0.025,
    "tables": 0.075,
    "headed": 0.14,
}
STUDENT_MIX = {
    "squad": 0.22,
    "unanswerable": 0.09,
    "search": 0.035,
    "stories": 0.007,
    "tables": 0.048,
    "headed": 0.05,
    "generated": 0.55,
}
# A step of adaptation has one SQuAD batch and two batches from this mix.
ADAPTATION_MIX = {"unanswerable": 0.2, "search": 0.13, "tables": 0.14, "headed": 0.53}
ADAPTATION_SQUAD_TOKENS = 512
ADAPTATION_MIX_TOKENS = 600
ADAPTATION_VIEWS_PER_STEP = 16
ADAPTATION_WARM_UP_STEPS = 15
# On SQuAD batches, the weights of the gold loss and of distillation from the frozen base.
ADAPTATION_LOSS_WEIGHTS = 0.6, 0.7
TEACHER_BATCH_TOKENS = 12_288
STUDENT_BATCH_TOKENS = 32_768
PRUNING_BATCH_TOKENS = 4096
PRUNING_BATCH_COUNT = 80
BATCHES_PER_POOL = 24
MEAN_VIEW_TOKENS = 100
GOLD_WEIGHT = 0.4
# The weight of the hidden-state loss at the start and at the end.
STATE_WEIGHTS = 12.0, 2.0
# The hidden states that are matched, in sixths of each model's depth.
MATCHED_DEPTHS = 3, 4, 5, 6
MAX_REPORTED_QUESTIONS = 1500


class StudentRecipe(NamedTuple):
    """`keep` is the share of the layers' weights that pruning leaves."""

    model: HubModel
    keep: float
    learning_rate: float


def group_by_source(dataset: ReaderDataset, is_held_out: bool) -> dict[str, list[TrainingQuestion]]:
    """Group questions under the keys of STUDENT_MIX."""
    groups = defaultdict(list)
    for question in dataset.select_questions(is_held_out):
        source = dataset.passages[question.passage].domain
        if not question.is_labelled:
            source = "generated"
        elif source in HEADED_DOMAINS:
            source = "headed"
        elif question.kind == UNANSWERABLE_KIND:
            source = "unanswerable"
        groups[source].append(question)
    return groups


class _BatchStream(IterableDataset[TrainingBatch]):
    def __init__(
        self, dataset: ReaderDataset, mix: Mapping[str, float], model: HubModel, token_count: int
    ) -> None:
        groups = group_by_source(dataset, is_held_out=False)
        self._sources = [groups[source] for source in mix if groups[source]]
        self._weights = [mix[source] for source in mix if groups[source]]
        self._passages = dataset.passages
        self._model = model
        self._token_count = token_count

    def __iter__(self) -> Iterator[TrainingBatch]:
        random = Random(torch.initial_seed())
        sampler = ViewSampler(self._passages, random)
        model = self._model
        while True:
            view_count = BATCHES_PER_POOL * self._token_count // MEAN_VIEW_TOKENS + 1
            sources = random.choices(self._sources, self._weights, k=view_count)
            views = [sampler.sample_view(random.choice(source)) for source in sources]
            yield from build_batches(
                views, model.tokenizer, model.window, self._token_count, random
            )


class _StateReader(nn.Module):
    """A reader that returns its logits and its hidden states at MATCHED_DEPTHS."""

    def __init__(self, reader: HubModel) -> None:
        super().__init__()
        self.reader = reader

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, list[Tensor]]:
        output = self.reader.compute_outputs(ids, mask, None, output_hidden_states=True)
        layer_count = len(output.hidden_states) - 1
        states = [output.hidden_states[layer_count * depth // 6] for depth in MATCHED_DEPTHS]
        return torch.stack([output.start_logits, output.end_logits], dim=-1), states


class _Student(nn.Module):
    """A pruned reader whose hidden states are projected into the space of the teacher's."""

    def __init__(self, reader: HubModel) -> None:
        super().__init__()
        self.reader = _StateReader(reader)
        width = reader.model.config.hidden_size
        self.projections = nn.ParameterList(torch.eye(width) for _ in MATCHED_DEPTHS)

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, list[Tensor]]:
        logits, states = self.reader(ids, mask)
        return logits, list(map(torch.matmul, states, self.projections, strict=True))


@dataclass(frozen=True)
class Pretrainer:
    """Trains RoBERTa readers that share a vocabulary on one dataset.

    Attributes:
        batch_scale: Multiplies the batch sizes, which suit a GPU with 80 GB.
        worker_count: The number of forked processes that sample and tokenise views.
    """

    dataset: ReaderDataset
    device: torch.device
    batch_scale: float = 1.0
    worker_count: int = 0

    def _stream_batches(
        self, mix: Mapping[str, float], model: HubModel, token_count: int
    ) -> Iterator[TrainingBatch]:
        stream = _BatchStream(self.dataset, mix, model, round(token_count * self.batch_scale))
        context = "fork" if self.worker_count else None
        prefetch_count = 8 if self.worker_count else None
        loader = DataLoader(
            stream,
            batch_size=None,
            num_workers=self.worker_count,
            multiprocessing_context=context,
            prefetch_factor=prefetch_count,
        )
        return (batch.to(self.device) for batch in loader)

    def _get_mean_view_count(self, token_count: int) -> float:
        return token_count * self.batch_scale / MEAN_VIEW_TOKENS

    def report_scores(self, name: str, model: HubModel) -> None:
        """Log, for each held-out source, the forced F1 and how often "no answer" wins."""

        def compute_logits(batch: TrainingBatch) -> Tensor:
            return run_in_half_precision(model.eval(), *batch.to(self.device).inputs)

        limit = max(1, round(MAX_REPORTED_QUESTIONS * self.batch_scale))
        for source, questions in group_by_source(self.dataset, is_held_out=True).items():
            views = [
                build_passage_view(question, self.dataset.passages[question.passage])
                for question in questions[:: 1 + len(questions) // limit]
            ]
            predictions = score_views(compute_logits, views, model.tokenizer, model.window)
            figures = defaultdict(list)
            for view, (f1, margin) in zip(views, predictions, strict=True):
                if view.answer:
                    figures["F1"].append(f1)
                figures["abstains wrongly" if view.answer else "abstains rightly"].append(
                    margin < 0
                )
            summary = [f"{key} {100 * fmean(values):.1f}" for key, values in figures.items()]
            logger.info("%s on %d held-out %s: %s", name, len(views), source, ", ".join(summary))

    def adapt_reader(
        self, model: HubModel, frozen_base: Teacher, learning_rate: float, seconds: float
    ) -> None:
        """Fine-tune a SQuAD reader on the mix. On SQuAD views it also follows `frozen_base`."""
        model.to(self.device).eval()  # No dropout.
        optimizer = TimedOptimizer(model.parameters(), learning_rate, ADAPTATION_WARM_UP_STEPS)
        squad = self._stream_batches({"squad": 1}, model, ADAPTATION_SQUAD_TOKENS)
        mixed = self._stream_batches(ADAPTATION_MIX, model, ADAPTATION_MIX_TOKENS)
        gold_weight, distillation_weight = ADAPTATION_LOSS_WEIGHTS
        for progress, batch in iterate_progress(squad, seconds):
            logits = model(*batch.inputs)
            targets = frozen_base(batch.inputs)
            loss = distillation_weight * compute_distillation_loss(
                logits, targets, batch.candidates
            )
            loss += gold_weight * compute_gold_loss(logits, batch)
            for mixed_batch in islice(mixed, 2):
                loss += compute_gold_loss(model(*mixed_batch.inputs), mixed_batch)
            optimizer.apply_loss(loss / ADAPTATION_VIEWS_PER_STEP, progress, "reader")

    def train_teacher(self, model: HubModel, learning_rate: float, seconds: float) -> None:
        """Fine-tune `model` on the gold answers, with its word embeddings frozen."""
        model.to(self.device).train().model.get_input_embeddings().requires_grad_(False)
        optimizer = TimedOptimizer(model.parameters(), learning_rate)
        batches = self._stream_batches(TEACHER_MIX, model, TEACHER_BATCH_TOKENS)
        view_count = self._get_mean_view_count(TEACHER_BATCH_TOKENS)
        for progress, batch in iterate_progress(batches, seconds):
            loss = compute_gold_loss(run_in_half_precision(model, *batch.inputs), batch)
            optimizer.apply_loss(loss / view_count, progress, "teacher")
        model.eval()

    def prune_student(self, recipe: StudentRecipe) -> None:
        stream = _BatchStream(self.dataset, STUDENT_MIX, recipe.model, PRUNING_BATCH_TOKENS)
        batches = list(islice(stream, max(1, round(PRUNING_BATCH_COUNT * self.batch_scale))))
        compress_reader(recipe.model, batches, recipe.keep, self.device, ignore_progress)
        logger.info("pruned to %d parameters", sum(map(Tensor.numel, recipe.model.parameters())))

    def train_students(
        self,
        recipes: Mapping[str, StudentRecipe],
        base_teacher: HubModel,
        large_teacher: HubModel,
        large_weight: float,
        seconds: float,
    ) -> None:
        """Distil pruned students together, so that the teachers read each batch once.

        The students learn the hidden states of `base_teacher`, and a mean of both teachers' logits
        in which `large_teacher` has `large_weight`.
        """
        dtype = torch.bfloat16 if self.device.type == "cuda" else torch.float32
        base = _StateReader(base_teacher).to(self.device, dtype).eval()
        large = large_teacher.to(self.device, dtype).eval()
        students = {}
        for name, recipe in recipes.items():
            student = _Student(recipe.model).to(self.device).eval()  # No dropout.
            students[name] = student, TimedOptimizer(student.parameters(), recipe.learning_rate)
        batches = self._stream_batches(STUDENT_MIX, base_teacher, STUDENT_BATCH_TOKENS)
        view_count = self._get_mean_view_count(STUDENT_BATCH_TOKENS)
        for progress, batch in iterate_progress(batches, seconds):
            with torch.no_grad():
                base_logits, target_states = base(*batch.inputs)
                targets = base_logits.float().lerp(large(*batch.inputs).float(), large_weight)
            state_weight = STATE_WEIGHTS[0] * (1 - progress) + STATE_WEIGHTS[1] * progress
            for name, (student, optimizer) in students.items():
                logits, states = run_in_half_precision(student, *batch.inputs)
                span_loss = compute_distillation_loss(logits, targets, batch.candidates)
                span_loss += GOLD_WEIGHT * compute_gold_loss(logits, batch)
                state_losses = [
                    compute_state_loss(state, target, batch)
                    for state, target in zip(states, target_states, strict=True)
                ]
                loss = span_loss / view_count + state_weight * torch.stack(state_losses).mean()
                optimizer.apply_loss(loss, progress, name)
