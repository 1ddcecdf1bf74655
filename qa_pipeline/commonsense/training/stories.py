"""MPFN's training data: stories, with their own questions and those of similar stories."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import batched
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors

from ...io.mcscript import ChoiceQuestion
from ..inputs import Candidate, InputText

NEIGHBOR_COUNT = 6
MAX_MERGED_CHOICES = 6
# A pretrained encoder's cost for a story is quadratic in the number of its questions.
MAX_STORY_QUESTIONS = 32
TYPICAL_QUESTION_CHARACTERS = 80


class ChoiceExample(NamedTuple):
    """A question. `label` is the correct choice's index, or None if a teacher must label it."""

    passage: InputText
    question: InputText
    choices: Sequence[InputText]
    label: int | None = None


class Story(NamedTuple):
    """A passage with its labelled `examples`, and the unlabelled ones from its nearest stories."""

    passage: InputText
    examples: Sequence[ChoiceExample]
    neighbor_examples: Sequence[ChoiceExample] = ()
    neighbor_indices: Sequence[int] = ()


def list_candidates(examples: Iterable[ChoiceExample]) -> list[Candidate]:
    """Return a candidate for each choice of each example, in order."""
    return [
        Candidate(example.passage, example.question, choice)
        for example in examples
        for choice in example.choices
    ]


def list_labelled_examples(stories: Iterable[Story]) -> list[ChoiceExample]:
    """Return the stories' own examples, in order."""
    return [example for story in stories for example in story.examples]


def group_into_stories(questions: Sequence[ChoiceQuestion]) -> list[Story]:
    """Group `questions` by passage. Equal strings become the same `InputText`."""
    get_text = cache(InputText)
    by_passage: dict[InputText, list[ChoiceExample]] = {}
    for item in questions:
        passage, question, *choices = map(get_text, (item.passage, item.question, *item.choices))
        example = ChoiceExample(passage, question, choices, item.correct)
        by_passage.setdefault(passage, []).append(example)
    return [
        Story(passage, part)
        for passage, examples in by_passage.items()
        for part in batched(examples, MAX_STORY_QUESTIONS, strict=False)
    ]


def merge_examples(passage: InputText, examples: Iterable[ChoiceExample]) -> list[ChoiceExample]:
    """Return one unlabelled example on `passage` per distinct question, with all its choices."""
    choices_by_question: dict[InputText, dict[str, InputText]] = {}
    for example in examples:
        choices = choices_by_question.setdefault(example.question, {})
        for choice in example.choices:
            choices.setdefault(choice.text.lower().strip(" ."), choice)
    return [
        ChoiceExample(passage, question, [*choices.values()][:MAX_MERGED_CHOICES])
        for question, choices in choices_by_question.items()
        if len(choices) > 1
    ]


def add_neighbor_examples(stories: Sequence[Story]) -> list[Story]:
    """Return `stories`, each with the questions of its nearest neighbors by TF-IDF cosine."""
    vectorizer = TfidfVectorizer(sublinear_tf=True, token_pattern=r"\w+|\S")
    search = NearestNeighbors(n_neighbors=min(NEIGHBOR_COUNT, len(stories) - 1), metric="cosine")
    search.fit(vectorizer.fit_transform(story.passage.text for story in stories))
    extended = []
    for story, indices in zip(stories, search.kneighbors()[1].tolist(), strict=True):
        examples = list_labelled_examples(stories[index] for index in indices)
        questions = {example.question for example in examples}
        shared = [example for example in story.examples if example.question in questions]
        merged = merge_examples(story.passage, shared + examples)
        extended.append(Story(story.passage, story.examples, merged, indices))
    return extended


def make_epoch_batches(
    stories: Sequence[Story], batch_size: int, rng: np.random.Generator
) -> list[list[int]]:
    """Return shuffled batches of story indices, each of about `batch_size` labelled questions.

    The stories in a batch have similar lengths, which reduces padding.
    """
    lengths = np.array(
        [
            len(story.passage.text) + TYPICAL_QUESTION_CHARACTERS * len(story.examples)
            for story in stories
        ]
    )
    batches: list[list[int]] = []
    question_count = batch_size
    for index in np.argsort(lengths * rng.uniform(0.9, 1.1, len(stories))).tolist():
        if question_count + len(stories[index].examples) / 2 > batch_size:
            batches.append([])
            question_count = 0
        batches[-1].append(index)
        question_count += len(stories[index].examples)
    return [batches[index] for index in rng.permutation(len(batches))]
