"""Questions with gold answers, and the rows of a batch that hold those answers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Self

import numpy as np

from ..io.squad import Example
from ..retrieval.collection import Collection
from .batch import Batch
from .batching import iterate_batches


class LabelledQuestion(NamedTuple):
    """`locations` has the document name and offset at which each gold answer starts."""

    text: str
    context: str | Collection
    answers: Sequence[str]
    locations: Sequence[tuple[str | None, int]]

    @classmethod
    def from_example(cls, example: Example, collection: Collection | None = None) -> Self:
        """In a `collection`, every whole-word occurrence of a gold answer counts as a location."""
        answers = [gold.text for gold in example.answers]
        if collection is None:
            locations = [(None, start) for start in example.answer_starts]
            return cls(example.question, example.context, answers, locations)
        return cls(example.question, collection, answers, _find_answers(collection, answers))


def _find_answers(collection: Collection, answers: Sequence[str]) -> list[tuple[str | None, int]]:
    locations = []
    for answer in filter(None, map(str.strip, answers)):
        for name, text in collection.texts.items():
            start = -1
            while (start := text.find(answer, start + 1)) >= 0:
                edges = (text[edge - 1 : edge + 1] for edge in (start, start + len(answer)))
                if not any(len(pair) == 2 and pair.isalnum() for pair in edges):
                    locations.append((name, start))
    return locations


def iterate_labelled_batches(
    questions: Iterable[LabelledQuestion], retrieves: bool = False
) -> Iterator[tuple[Batch, list[LabelledQuestion]]]:
    questions = list(questions)
    remaining = iter(questions)
    pairs = ((question.text, question.context) for question in questions)
    for batch in iterate_batches(pairs, retrieves):
        yield batch, list(islice(remaining, len(batch.questions)))


def label_answer_sentences(batch: Batch, questions: Sequence[LabelledQuestion]) -> np.ndarray:
    """Return, for each row, whether its sentence holds the start of a gold answer."""
    labels = np.zeros(len(batch), bool)
    for row, query, question in zip(batch.starts.tolist(), batch.queries, questions, strict=True):
        for rendered in query.passages:
            passage = rendered.passage
            for name, offset in question.locations:
                if name == passage.document.name and passage.start <= offset < passage.end:
                    labels[row + rendered.find_sentence(offset)] = True
            row += len(rendered.sentences)
    return labels
