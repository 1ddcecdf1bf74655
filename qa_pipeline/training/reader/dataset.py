"""Rendered passages and their questions: what a reader's training views are sampled from."""

import json
import lzma
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from ...documents.passages import group_passages
from ...documents.rendering import RenderedPassage, Sentence, render_passage
from ...storage import write_atomically
from ..corpus import LabelledDocument, Question

UNANSWERABLE_KIND = "none"
UNKNOWN = -1


class TrainingSentence(NamedTuple):
    """`kind` is a `BlockKind` value. Sentences of one block have the same `block_start`."""

    text: str
    kind: str
    block_start: int
    anchor: int | None


class TrainingPassage(NamedTuple):
    domain: str
    collection: str
    is_held_out: bool
    prefix: str
    sentences: Sequence[TrainingSentence]


class TrainingQuestion(NamedTuple):
    """A question about sentences `first` to `last` of the passage at the index `passage`.

    The answer runs from `start` in the first sentence to `end` in the last. All four are UNKNOWN
    for an unanswerable question. Without `is_labelled`, only a teacher can supply the answer.
    """

    passage: int
    kind: str
    text: str
    is_labelled: bool = True
    first: int = UNKNOWN
    last: int = UNKNOWN
    start: int = UNKNOWN
    end: int = UNKNOWN


@dataclass
class ReaderDataset:
    """The passages of one collection are consecutive."""

    passages: list[TrainingPassage] = field(default_factory=list)
    questions: list[TrainingQuestion] = field(default_factory=list)

    def select_questions(self, is_held_out: bool) -> list[TrainingQuestion]:
        return [
            question
            for question in self.questions
            if self.passages[question.passage].is_held_out == is_held_out
        ]

    def save(self, path: Path) -> None:
        with write_atomically(path) as draft:
            content = json.dumps([self.passages, self.questions], separators=(",", ":"))
            draft.write_bytes(lzma.compress(content.encode(), preset=2))

    @classmethod
    def load(cls, path: Path) -> Self:
        passages, questions = json.loads(lzma.decompress(path.read_bytes()))
        for passage in passages:
            passage[-1] = list(map(TrainingSentence._make, passage[-1]))
        return cls(
            list(map(TrainingPassage._make, passages)), list(map(TrainingQuestion._make, questions))
        )


def _map_range(sentence: Sentence, start: int, end: int) -> tuple[int, int]:
    """Return the rendered range of a source range, without labels or spaces at its ends."""

    def is_content(offset: int) -> bool:
        low, high = sentence.to_source(offset, offset + 1)
        return low < min(high, end) and sentence.text[offset] != " "

    offsets = range(sentence.from_source(start), sentence.from_source(end))
    first = next(filter(is_content, offsets), 0)
    return first, next(filter(is_content, reversed(offsets)), -1) + 1


def _locate_answer(
    question: Question, rendered: RenderedPassage, passage_index: int
) -> TrainingQuestion | None:
    """Return the question with the part of its answer that is in this passage, if any is."""
    if question.start >= rendered.passage.end or question.end <= rendered.passage.start:
        return None
    ranges = [_map_range(sentence, question.start, question.end) for sentence in rendered.sentences]
    indices = [index for index, (start, end) in enumerate(ranges) if start < end]
    if not indices:
        return None
    first, last = indices[0], indices[-1]
    answer = first, last, ranges[first][0], ranges[last][1]
    return TrainingQuestion(passage_index, question.kind, question.text, True, *answer)


def _find_closest_passage(question: str, passages: Sequence[RenderedPassage]) -> int:
    words = set(question.lower().rstrip("?").split())
    overlaps = [len(words.intersection(passage.text.lower().split())) for passage in passages]
    return overlaps.index(max(overlaps))


def render_dataset(documents: Iterable[LabelledDocument]) -> ReaderDataset:
    """Render documents as they are rendered for inference, and map each answer to its sentences.

    An answer that crosses passages is cut at the end of the first. A question that has no offsets
    goes to the passage that shares most words with it, unlabelled unless its kind is "none".
    """
    dataset = ReaderDataset()
    for labelled in documents:
        passages = list(map(render_passage, group_passages(labelled.document)))
        passages = [passage for passage in passages if passage.sentences]
        offset = len(dataset.passages)
        for rendered in passages:
            sentences = [
                TrainingSentence(text, block.kind.value, block.start, anchor)
                for text, block, anchor, *_ in rendered.sentences
            ]
            origin = labelled.domain, labelled.collection, labelled.is_held_out
            dataset.passages.append(TrainingPassage(*origin, rendered.prefix, sentences))
        for question in labelled.questions if passages else ():
            if question.start == UNKNOWN:
                index = offset + _find_closest_passage(question.text, passages)
                is_labelled = question.kind == UNANSWERABLE_KIND
                dataset.questions.append(
                    TrainingQuestion(index, question.kind, question.text, is_labelled)
                )
                continue
            located = (
                _locate_answer(question, rendered, index)
                for index, rendered in enumerate(passages, offset)
            )
            if training_question := next(filter(None, located), None):
                dataset.questions.append(training_question)
    return dataset
