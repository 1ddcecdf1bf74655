"""Find a user's labelled answers in their texts or documents."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ...documents.document import Document
from ...documents.parsers.text import parse_text
from ...documents.passages import Passage, group_passages
from ...documents.rendering import render_passage
from ...io.squad import Example, GoldAnswer
from ..corpus import LabelledDocument, Question
from .augmentation import extract_terms
from .dataset import UNANSWERABLE_KIND, UNKNOWN

USER_DOMAIN = "user"


class LocatedExample(NamedTuple):
    """`question` has the answer's offsets in the document of `passage`."""

    example: Example
    passage: Passage
    question: Question

    def narrow_to_passage(self) -> Example:
        """Return the example with only the passage as its context."""
        _, _, start, end = self.question
        answers: tuple[GoldAnswer, ...] = ()
        if start != UNKNOWN:
            text = self.passage.document.text[start : min(end, self.passage.end)]
            answers = (GoldAnswer(text, start - self.passage.start),)
        return replace(self.example, context=self.passage.text, answers=answers)


class _DocumentIndex:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.passages = group_passages(document)

    @cached_property
    def _terms(self) -> list[set[str]]:
        return [extract_terms(render_passage(passage).text) for passage in self.passages]

    def get_passage(self, offset: int) -> Passage:
        index = bisect_right(self.passages, offset, key=lambda passage: passage.end)
        return self.passages[min(index, len(self.passages) - 1)]

    def count_shared_terms(self, passage: Passage, terms: set[str]) -> int:
        return len(terms & self._terms[passage.index])


type _Match = tuple[_DocumentIndex, Passage, int, int]


def _iterate_patterns(answers: Sequence[GoldAnswer]) -> Iterator[str]:
    """Yield patterns from the strictest on. Any whitespace matches, as lines may be wrapped."""
    for template in r"(?<!\w){}(?!\w)", r"(?i)(?<!\w){}(?!\w)", "{}":
        for answer in answers:
            if words := answer.text.split():
                yield template.format(r"\s+".join(map(re.escape, words)))


def _find_matches(example: Example, indexes: Sequence[_DocumentIndex]) -> list[_Match]:
    """Return the places of the first gold answer that occurs, or else every passage."""
    has_offset = example.context and any(answer.answer_start >= 0 for answer in example.answers)
    if has_offset and example.answer_spans:
        start, end = example.answer_spans[0]
        return [(indexes[0], indexes[0].get_passage(start), start, end)]
    for pattern in _iterate_patterns(example.answers):
        if matches := [
            (index, index.get_passage(match.start()), *match.span())
            for index in indexes
            for match in re.finditer(pattern, index.document.text)
        ]:
            return matches
    return [(index, passage, UNKNOWN, UNKNOWN) for index in indexes for passage in index.passages]


def locate_examples(
    examples: Sequence[Example], documents: Sequence[Document] = (), is_labelled: bool = True
) -> list[LocatedExample]:
    """Find each answer in `documents` or, without any, in the example's own context.

    An answer without an offset goes to the occurrence whose passage shares most words with the
    question. With `is_labelled`, a question without answers is unanswerable. A question whose
    answer does not occur is left unlabelled, and one whose text has nothing to read is left out.
    """
    shared = [index for index in map(_DocumentIndex, documents) if index.passages]
    by_context: dict[str, _DocumentIndex] = {}
    located = []
    for example in examples:
        if documents:
            example = replace(example, context="")
        elif example.context not in by_context:
            by_context[example.context] = _DocumentIndex(parse_text(example.context))
        indexes = shared if documents else [by_context[example.context]]
        if not (indexes and indexes[0].passages):
            continue
        matches = _find_matches(example, indexes)
        if len(matches) > 1:
            terms = extract_terms(example.question)
            matches = [max(matches, key=lambda match: match[0].count_shared_terms(match[1], terms))]
        _, passage, start, end = matches[0]
        kind = UNANSWERABLE_KIND if is_labelled and not example.answers else USER_DOMAIN
        located.append(
            LocatedExample(example, passage, Question(kind, example.question, start, end))
        )
    return located


def group_by_document(located: Sequence[LocatedExample]) -> list[LabelledDocument]:
    """Return the documents that have questions. Those of one article form a collection."""
    groups: dict[Document, list[LocatedExample]] = {}
    for item in located:
        groups.setdefault(item.passage.document, []).append(item)
    return [
        LabelledDocument(
            USER_DOMAIN, group[0].example.article, document, [item.question for item in group]
        )
        for document, group in groups.items()
    ]
