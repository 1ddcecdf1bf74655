from random import Random

import numpy as np
from numpy.testing import assert_allclose

from qa_pipeline import ChoiceScorer
from qa_pipeline.commonsense.training.distillation import DistillationDataset
from qa_pipeline.commonsense.training.stories import add_neighbor_examples, group_into_stories
from qa_pipeline.io.mcscript import ChoiceQuestion


def test_neighbor_examples_merge_the_choices_of_identical_questions():
    questions = [
        ChoiceQuestion("We baked bread.", "When?", ("At noon", "At night"), correct=0),
        ChoiceQuestion("We baked a cake.", "When?", ("at noon.", "On Sunday"), correct=1),
        ChoiceQuestion("We baked a pie.", "Why?", ("Hunger", "Anger"), correct=0),
    ]
    examples = add_neighbor_examples(group_into_stories(questions))[0].neighbor_examples
    actual = {
        (passage.text, question.text, label): [choice.text for choice in choices]
        for passage, question, choices, label in examples
    }
    assert actual == {
        ("We baked bread.", "When?", None): ["At noon", "At night", "On Sunday"],
        ("We baked bread.", "Why?", None): ["Hunger", "Anger"],
    }


def test_targets_mix_the_softened_teacher_with_the_gold_label(stories):
    teacher = ChoiceScorer.load("single")
    dataset = DistillationDataset(group_into_stories(stories), teacher.networks, 0)
    batch = dataset.sample_batch([2, 0], Random(0))
    assert sum(example.label is not None for example, _ in batch) == 6 < len(batch)
    for (passage, question, choices, label), targets in batch:
        result = teacher.choose(passage.text, question.text, [choice.text for choice in choices])
        softened = np.sqrt(result.probabilities)  # A temperature of 2.
        expected = softened / softened.sum()
        if label is not None:
            expected = (expected + np.eye(len(choices))[label]) / 2
        assert_allclose(targets, expected, atol=1e-4)
