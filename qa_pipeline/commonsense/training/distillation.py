"""Training examples and their target distributions, from gold labels and from teachers."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor

from ..inputs import annotate_candidates
from ..network import Network
from ..sequences import PaddedLayout, Sequences
from .augmentation import MAX_UNLABELLED_QUESTIONS, PassageAugmenter
from .stories import (
    ChoiceExample,
    Story,
    add_neighbor_examples,
    list_candidates,
    list_labelled_examples,
)

TEMPERATURE = 2.0
GOLD_WEIGHT = 0.5
MASKED_LOGIT = -1e4

# An example, and the target probability of each of its choices.
type ExampleWithTargets = tuple[ChoiceExample, np.ndarray]


def pad_by_question(
    values: Tensor, examples: Sequence[ChoiceExample], padding: float = MASKED_LOGIT
) -> Tensor:
    """Reshape `values`, one for each candidate, into a padded row for each of `examples`."""
    choices = Sequences.from_lengths(values, [len(example.choices) for example in examples])
    return PaddedLayout.from_sequences(choices).pad_rows(values, padding)[: len(examples)]


class DistillationDataset:
    """The original stories, followed by `augmentation_count` augmented versions of each.

    An item depends only on its index, so it is regenerated on demand and only the teachers'
    probabilities are cached. Without `teachers`, the targets are the gold labels.

    Attributes:
        source_stories: The story that each item derives from.
        labelled_candidates: The candidates of the original stories, which own all the texts.
    """

    def __init__(
        self, stories: list[Story], teachers: Sequence[Network], augmentation_count: int
    ) -> None:
        self._stories = add_neighbor_examples(stories) if teachers else stories
        self._teachers = teachers
        self._teacher_probabilities: dict[int, np.ndarray] = {}
        self.source_stories = self._stories * (1 + augmentation_count)
        self.labelled_candidates = list_candidates(list_labelled_examples(stories))
        if augmentation_count:
            annotate_candidates(self.labelled_candidates)
            self._augmenter = PassageAugmenter(self._stories)

    def _generate_item(self, index: int) -> list[ChoiceExample]:
        story = self.source_stories[index]
        if index < len(self._stories):
            return [*story.examples, *story.neighbor_examples]
        return self._augmenter.augment_story(story, Random(index))

    def _label_new_items(self, items: Mapping[int, list[ChoiceExample]]) -> None:
        new_indices = [index for index in items if index not in self._teacher_probabilities]
        if not new_indices:
            return
        examples = [example for index in new_indices for example in items[index]]
        candidates = list_candidates(examples)
        logits = torch.stack(
            [
                pad_by_question(teacher.predict_logits(candidates, {}), examples)
                for teacher in self._teachers
            ]
        )
        probabilities = (logits / TEMPERATURE).softmax(dim=2).mean(dim=0).numpy()
        ends = np.cumsum([len(items[index]) for index in new_indices])
        by_item = np.split(probabilities, ends[:-1])
        self._teacher_probabilities.update(zip(new_indices, by_item, strict=True))

    def _compute_targets(self, example: ChoiceExample, index: int, row: int) -> np.ndarray:
        one_hot = (np.arange(len(example.choices)) == example.label).astype(np.float32)
        if not self._teachers:
            return one_hot
        soft = self._teacher_probabilities[index][row, : len(one_hot)]
        return soft if example.label is None else soft + GOLD_WEIGHT * (one_hot - soft)

    def sample_batch(self, indices: Sequence[int], rng: Random) -> list[ExampleWithTargets]:
        """Return the labelled examples of the items at `indices`, and a sample of the others."""
        items = {index: self._generate_item(index) for index in indices}
        if self._teachers:
            self._label_new_items(items)
        batch = []
        for index, examples in items.items():
            labelled_count = sum(example.label is not None for example in examples)
            unlabelled_rows = range(labelled_count, len(examples))
            sample_size = min(MAX_UNLABELLED_QUESTIONS, len(unlabelled_rows))
            for row in [*range(labelled_count), *rng.sample(unlabelled_rows, sample_size)]:
                batch.append((examples[row], self._compute_targets(examples[row], index, row)))
        return batch
