"""Training views: a question with a prefix and some sentences of one passage, as in inference."""

import re
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ...documents.document import BlockKind
from ...documents.normalization import normalize_question
from .augmentation import augment_question, extract_terms
from .dataset import UNKNOWN, TrainingPassage, TrainingQuestion

# The number of sentences that a view adds to the answer's, and each number's probability.
EXTRA_SENTENCE_WEIGHTS = {0: 0.24, 1: 0.22, 2: 0.15, 4: 0.11, 100: 0.28}
# Views without the answer. Collections of headed documents get more, as retrieval gives them more.
OTHER_PASSAGE_RATE = 0.05
HEADED_OTHER_PASSAGE_RATE = 0.17
OMITTED_ANSWER_RATE = 0.07
OTHER_HEADING_RATE = 0.14
HEADED_DOMAINS = ("manuals", "policies", "written")
PREFIX_RATE = 0.3
HEADED_PREFIX_RATE = 0.93
TERM_AS_HEADING_RATE = 0.35
HEADING_SENTENCE_RATE = 0.08
WHOLE_LIST_RATE = 0.85
LOWER_CASE_RATE = 0.08
SIGN_RATE = 0.03
CROP_RATE = 0.02
NEIGHBOUR_RADIUS = 20
NEIGHBOUR_SAMPLE_SIZE = 12

_QUANTITY = re.compile(r"\d{1,3}(?:[.,]\d+)*(?: ?(?:°\w?|%|degrees|percent))?")
_extract_cached_terms = lru_cache(maxsize=200_000)(extract_terms)


class TrainingView(NamedTuple):
    """`context` has a space before its prefix and before each sentence.

    `answer` is a range of `context`. It is None when the view has no answer or, without
    `is_labelled`, when the answer is unknown.
    """

    question: str
    context: str
    prefix_length: int
    answer: tuple[int, int] | None
    is_labelled: bool

    @property
    def answer_text(self) -> str:
        return self.context[slice(*self.answer)] if self.answer else ""


def build_view(
    question: TrainingQuestion, prefix: str, sentences: dict[int, str], has_answer: bool = True
) -> TrainingView:
    """Join `prefix` and `sentences`, which maps indices in the passage to texts, in order."""
    context = prefix and f" {prefix}"
    prefix_length = len(context)
    offsets = {}
    for index, text in sorted(sentences.items()):
        offsets[index] = len(context) + 1
        context += f" {text}"
    answer = None
    if has_answer and question.start != UNKNOWN:
        answer = offsets[question.first] + question.start, offsets[question.last] + question.end
    text = normalize_question(question.text)
    return TrainingView(text, context, prefix_length, answer, question.is_labelled)


def build_passage_view(question: TrainingQuestion, passage: TrainingPassage) -> TrainingView:
    """Return the view of a whole passage, without augmentation."""
    sentences = {index: sentence.text for index, sentence in enumerate(passage.sentences)}
    return build_view(question, passage.prefix, sentences)


def expand_selection(passage: TrainingPassage, indices: set[int], whole_lists: bool) -> set[int]:
    """Add each sentence's anchor and, with `whole_lists`, the lists that it is in or introduces."""
    sentences = passage.sentences
    blocks = {sentences[index].block_start for index in indices}
    expanded = indices | {
        index
        for index, sentence in enumerate(sentences)
        if whole_lists
        and sentence.kind == BlockKind.LIST
        and (sentence.block_start in blocks or sentence.anchor in indices)
    }
    return expanded | {
        anchor for index in expanded if (anchor := sentences[index].anchor) is not None
    }


def _add_sign(view: TrainingView, random: Random) -> TrainingView:
    if not view.answer or not _QUANTITY.fullmatch(view.answer_text):
        return view
    start, end = view.answer
    if view.context[start - 1] != " ":
        return view
    context = view.context[:start] + random.choice("---−+") + view.context[start:]
    return view._replace(context=context, answer=(start, end + 1))


def _crop_context(view: TrainingView, random: Random) -> TrainingView:
    """Keep only a few words on each side of the answer."""
    if not view.answer:
        return view
    start, end = view.answer
    low = max(
        view.context.rfind(" ", 0, max(start - random.randint(10, 50), 1)), view.prefix_length
    )
    high = view.context.find(" ", end + random.randint(0, 20))
    context = view.context[low : high if high > 0 else None]
    return view._replace(context=context, prefix_length=0, answer=(start - low, end - low))


class ViewSampler:
    """Draws a different view of a question on each call of `sample_view`."""

    def __init__(self, passages: Sequence[TrainingPassage], random: Random) -> None:
        self._passages = passages
        self._random = random

    def _sample_neighbours(self, index: int) -> list[TrainingPassage]:
        low = max(index - NEIGHBOUR_RADIUS, 0)
        passage = self._passages[index]
        neighbours = [
            other
            for other in self._passages[low : index + NEIGHBOUR_RADIUS + 1]
            if other is not passage and other.collection == passage.collection
        ]
        return self._random.sample(neighbours, min(len(neighbours), NEIGHBOUR_SAMPLE_SIZE))

    def _find_similar_passage(self, index: int, terms: set[str]) -> TrainingPassage | None:
        def count_shared_terms(passage: TrainingPassage) -> int:
            texts = [passage.prefix, *(sentence.text for sentence in passage.sentences)]
            return len(set().union(*(terms & _extract_cached_terms(text) for text in texts)))

        return max(self._sample_neighbours(index), key=count_shared_terms, default=None)

    def _select_sentences(
        self, passage: TrainingPassage, terms: set[str], required: set[int], omitted: set[int]
    ) -> dict[int, str]:
        """Add to `required` the sentences that a selector would rank first, except `omitted`."""
        scores = {
            index: len(terms & _extract_cached_terms(sentence.text))
            + (index + 1 in required)
            + 1.5 * self._random.random()
            for index, sentence in enumerate(passage.sentences)
            if index not in required and index not in omitted
        }
        (count,) = self._random.choices(
            list(EXTRA_SENTENCE_WEIGHTS), list(EXTRA_SENTENCE_WEIGHTS.values())
        )
        count = min(count, 1) if omitted else count
        best = sorted(scores, key=scores.__getitem__, reverse=True)[: count + (not required)]
        whole_lists = self._random.random() < WHOLE_LIST_RATE
        indices = expand_selection(passage, required.union(best), whole_lists) - omitted
        return {index: passage.sentences[index].text for index in indices}

    def _sample_prefix(self, passage: TrainingPassage) -> str:
        rate = HEADED_PREFIX_RATE if passage.domain in HEADED_DOMAINS else PREFIX_RATE
        return passage.prefix if self._random.random() < rate else ""

    def _move_term_to_prefix(self, question: TrainingQuestion) -> TrainingView | None:
        """Show a definition as a section. Another term's section then has no answer."""
        passage = self._passages[question.passage]
        definitions: dict[int, dict[int, str]] = {}
        for index, sentence in enumerate(passage.sentences):
            if sentence.kind == BlockKind.DEFINITION:
                definitions.setdefault(sentence.block_start, {})[index] = sentence.text
        own = definitions[passage.sentences[question.first].block_start]
        is_negative = self._random.random() < 0.3
        sentences = self._random.choice(list(definitions.values())) if is_negative else own
        first = min(sentences)
        term, _, sentences[first] = sentences[first].partition(": ")
        if not sentences[first] or len(term) > 60 or question.last not in own:
            return None
        shift = len(term) + 2
        if sentences is own and question.start != UNKNOWN and question.first == first:
            if question.start < shift:
                return None
            end = question.end - shift * (question.last == first)
            question = question._replace(start=question.start - shift, end=end)
        prefix = " > ".join(filter(None, [passage.prefix.partition(" > ")[0].rstrip(":"), term]))
        return build_view(question, f"{prefix}:", sentences, has_answer=sentences is own)

    def _replace_heading(self, view: TrainingView, index: int, terms: set[str]) -> TrainingView:
        """Where only the prefix names the question's subject, put a neighbour's heading there."""
        body = view.context[view.prefix_length :]
        parts = view.context[1 : view.prefix_length - 1].split(" > ")
        for depth in self._random.sample(range(len(parts)), len(parts)):
            rest = " ".join([*parts[:depth], *parts[depth + 1 :], body])
            subject = (terms & extract_terms(parts[depth])) - extract_terms(rest)
            for neighbour in self._sample_neighbours(index) if subject else ():
                heading = "".join(neighbour.prefix[:-1].split(" > ")[depth : depth + 1])
                if heading and not terms & extract_terms(heading):
                    prefix = f" {' > '.join([*parts[:depth], heading, *parts[depth + 1 :]])}:"
                    # Without the heading, a question that the text mostly matches may still have
                    # its answer there. Only a teacher can tell.
                    is_certain = len(subject) >= len(terms & extract_terms(body))
                    is_labelled = view.is_labelled and is_certain
                    return TrainingView(
                        view.question, prefix + body, len(prefix), None, is_labelled
                    )
        return view

    def _sample_negative_view(
        self, question: TrainingQuestion, passage: TrainingPassage, terms: set[str]
    ) -> TrainingView | None:
        source = self._passages[question.passage]
        omitted = set(range(question.first, question.last + 1)) if passage is source else set()
        if not (sentences := self._select_sentences(passage, terms, set(), omitted)):
            return None
        view = build_view(question, self._sample_prefix(passage), sentences, has_answer=False)
        answer = build_passage_view(question, source).answer_text
        if answer and answer.lower() in view.context[view.prefix_length :].lower():
            return view._replace(is_labelled=False)
        return view

    def _sample_plain_view(self, question: TrainingQuestion) -> TrainingView:
        random = self._random
        passage = self._passages[question.passage]
        terms = extract_terms(question.text)
        has_source = question.first != UNKNOWN
        is_headed = passage.domain in HEADED_DOMAINS
        view = None
        if random.random() < (HEADED_OTHER_PASSAGE_RATE if is_headed else OTHER_PASSAGE_RATE):
            other = self._find_similar_passage(question.passage, terms)
            view = other and self._sample_negative_view(question, other, terms)
        elif has_source and random.random() < OMITTED_ANSWER_RATE:
            view = self._sample_negative_view(question, passage, terms)
        elif has_source and passage.sentences[question.first].kind == BlockKind.DEFINITION:
            is_moved = random.random() < TERM_AS_HEADING_RATE
            view = self._move_term_to_prefix(question) if is_moved else None
        if view:
            return view
        required = set(range(question.first, question.last + 1)) if has_source else set()
        sentences = self._select_sentences(passage, terms, required, set())
        prefix = self._sample_prefix(passage)
        is_below_heading = " > " in prefix and passage.sentences[0].kind != BlockKind.HEADING
        if is_below_heading and random.random() < HEADING_SENTENCE_RATE:
            sentences[-1] = prefix[:-1].rpartition(" > ")[2]
        view = build_view(question, prefix, sentences)
        if prefix and has_source and is_headed and random.random() < OTHER_HEADING_RATE:
            return self._replace_heading(view, question.passage, terms)
        return _crop_context(view, random) if random.random() < CROP_RATE else view

    def sample_view(self, question: TrainingQuestion) -> TrainingView:
        """Return a view with the answer, or a near miss without it, with random augmentation."""
        random = self._random
        view = self._sample_plain_view(question)
        if random.random() < SIGN_RATE:
            view = _add_sign(view, random)
        text = augment_question(view.question, random, allow_keywords=question.first != UNKNOWN)
        lower_case = view.context.lower()
        if random.random() < LOWER_CASE_RATE and len(lower_case) == len(view.context):
            return view._replace(question=random.choice([text.lower(), text]), context=lower_case)
        return view._replace(question=text)
