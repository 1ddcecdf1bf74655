"""Labelled questions, as SQuAD defines them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import msgspec

from ..errors import InputError


class GoldAnswer(msgspec.Struct, frozen=True):
    """A correct answer. `answer_start` is its offset in the context, or -1 if that is unknown."""

    text: str
    answer_start: int = -1


@dataclass(frozen=True)
class Example:
    """A question with its context and gold answers. `impossible` is SQuAD 2.0's flag."""

    id: str
    article: str
    question: str
    context: str
    answers: tuple[GoldAnswer, ...]
    impossible: bool = False

    def _is_word_boundary(self, offset: int) -> bool:
        is_inside = 0 < offset < len(self.context)
        return not (is_inside and self.context[offset - 1 : offset + 1].isalnum())

    def find_span(self, text: str, offset: int) -> tuple[int, int] | None:
        """Return the span of `text` in the context, or None if it does not occur.

        The occurrence at `offset` is preferred, then the nearest one that consists of whole words.
        """
        if not (text := text.strip()):
            return None
        if offset >= 0 and self.context.startswith(text, offset):
            return offset, offset + len(text)
        spans = [match.span() for match in re.finditer(re.escape(text), self.context)]
        word_spans = [span for span in spans if all(map(self._is_word_boundary, span))]
        return min(word_spans or spans, key=lambda span: abs(span[0] - offset), default=None)

    @cached_property
    def answer_spans(self) -> list[tuple[int, int]]:
        """The spans of the gold answers that occur in the context."""
        spans = (self.find_span(gold.text, gold.answer_start) for gold in self.answers)
        return list(filter(None, spans))

    @property
    def answer_starts(self) -> list[int]:
        """The start offsets of `answer_spans`."""
        return [start for start, _ in self.answer_spans]


def require_distinct_ids(question_ids: Iterable[str], source: object) -> None:
    """Raise an `InputError` that names `source` if `question_ids` has a duplicate."""
    seen_ids: set[str] = set()
    for question_id in question_ids:
        if question_id in seen_ids:
            raise InputError(f"{source}: two questions have the id {question_id!r}")
        seen_ids.add(question_id)


def filter_answerable(examples: Sequence[Example]) -> list[Example]:
    """Return the examples with a gold answer in their context. Raise `InputError` if none has."""
    answerable = [example for example in examples if example.answer_spans]
    if not answerable:
        raise InputError("no question has a gold answer that occurs in its context")
    return answerable


def expand_to_articles(examples: Sequence[Example]) -> list[Example]:
    """Return `examples` with each context replaced by all the paragraphs of its article."""
    paragraphs: dict[str, dict[str, None]] = {}
    for example in examples:
        paragraphs.setdefault(example.article, {})[example.context] = None
    articles = {title: "\n\n".join(texts) for title, texts in paragraphs.items()}

    def expand_example(example: Example) -> Example:
        shift = articles[example.article].index(example.context)
        golds = tuple(GoldAnswer(gold.text, shift + gold.answer_start) for gold in example.answers)
        return replace(example, context=articles[example.article], answers=golds)

    return list(map(expand_example, examples))
