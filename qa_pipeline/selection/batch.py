"""Questions with their candidate passages, as one row for each question and sentence."""

import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np

from ..documents.document import BlockKind
from ..documents.rendering import RenderedPassage, Sentence
from ..retrieval.retriever import PassageScores
from ..text.factorization import factorize


def concatenate_ranges(starts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Join each `range(start, start + size)`. Return every value's range index, and the values."""
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (starts - np.cumsum(sizes) + sizes)[owners]


def get_starts(sizes: np.ndarray) -> np.ndarray:
    return np.cumsum(sizes) - sizes


class Query(NamedTuple):
    """A question and its candidate passages. `retrieval` is None where all passages are kept."""

    question: str
    passages: Sequence[RenderedPassage]
    retrieval: PassageScores | None = None

    @property
    def is_hybrid(self) -> bool:
        """Whether the passages were retrieved with embeddings."""
        return self.retrieval is not None and bool(self.retrieval.similarity.any())

    @property
    def is_prose(self) -> bool:
        """Whether the passages are plain paragraphs, with no title or heading."""
        return (
            all(
                not rendered.prefix and segment.block.kind is BlockKind.PARAGRAPH
                for rendered in self.passages
                for segment in rendered.passage.segments
            )
            and not self.is_hybrid
        )

    def count_characters(self) -> int:
        return sum(rendered.passage.end - rendered.passage.start for rendered in self.passages)


@dataclass
class _Computation:
    result: Any = None
    own_seconds: float = 0.0
    dependencies: set[Hashable] = field(default_factory=set)


class Batch:
    """A candidate is one question's passage. A section is a run of adjacent candidates.

    Attributes:
        passages, sentences: The batch's distinct ones, which questions may share.
        starts, sizes: Each question's first row and number of rows.
        row_question, row_candidate, row_section: The indices of each row's owners.
        row_passage, row_sentence: Each row's indices in `passages` and `sentences`.
        row_position: Each row's index among its question's rows.
    """

    def __init__(self, queries: Sequence[Query]) -> None:
        start_time = time.perf_counter()
        self.queries = queries
        self.questions = [query.question for query in queries]
        candidates = [passage for query in queries for passage in query.passages]
        self.passages, passage_indices = factorize(candidates)
        self.sentences = [sentence for passage in self.passages for sentence in passage.sentences]
        sentence_counts = np.array([len(passage.sentences) for passage in self.passages])
        self.row_candidate, self.row_sentence = concatenate_ranges(
            get_starts(sentence_counts)[passage_indices], sentence_counts[passage_indices]
        )
        self.row_passage = passage_indices[self.row_candidate]
        candidate_counts = [len(query.passages) for query in queries]
        self.row_question = np.repeat(np.arange(len(queries)), candidate_counts)[self.row_candidate]
        self.sizes = np.bincount(self.row_question, minlength=len(queries))
        self.starts = get_starts(self.sizes)
        self.row_position = np.arange(len(self)) - self.starts[self.row_question]
        starts_section = [
            previous is None or not rendered.passage.continues_section(previous.passage)
            for query in queries
            for previous, rendered in pairwise(chain([None], query.passages))
            if rendered is not None
        ]
        self.row_section = (np.cumsum(starts_section) - 1)[self.row_candidate]
        self._computations: dict[Hashable, _Computation] = {}
        self._running = [_Computation()]
        self._splitting_seconds = time.perf_counter() - start_time

    def __len__(self) -> int:
        return len(self.row_question)

    @cached_property
    def row_sentences(self) -> list[Sentence]:
        """Each row's sentence."""
        return [self.sentences[index] for index in self.row_sentence.tolist()]

    def get_rows(self, question_index: int) -> range:
        start = int(self.starts[question_index])
        return range(start, start + int(self.sizes[question_index]))

    def get_passage(self, row: int) -> RenderedPassage:
        return self.passages[self.row_passage[row]]

    def is_faq_entry(self, row: int) -> bool:
        """Return whether the sentence is in a definition whose term is a question."""
        block = self.row_sentences[row].block
        if block.kind is not BlockKind.DEFINITION:
            return False
        return self.get_passage(row).passage.document.text.endswith("?", 0, block.parts[0].end)

    def get_anchor_row(self, row: int) -> int | None:
        """Return the row of the sentence's anchor, if it has one."""
        anchor = self.row_sentences[row].anchor
        if anchor is None:
            return None
        return int(self.row_candidate.searchsorted(self.row_candidate[row])) + anchor

    def get_retrieval_scores(self, name: str) -> np.ndarray:
        """Return a field of `PassageScores` for each row, or zero where nothing was retrieved."""
        scores = [
            getattr(query.retrieval, name) if query.retrieval else [0.0] * len(query.passages)
            for query in self.queries
        ]
        return np.fromiter(chain.from_iterable(scores), float)[self.row_candidate]

    def split_by_question(self, values: np.ndarray) -> list[np.ndarray]:
        return np.split(values, self.starts[1:])

    def compute_maximum(self, values: np.ndarray) -> np.ndarray:
        """Return, for each row, the highest value among its question's rows."""
        return np.maximum.reduceat(values, self.starts)[self.row_question]

    def compute_softmax(self, values: np.ndarray) -> np.ndarray:
        odds = np.exp(values.astype(float) - self.compute_maximum(values))
        return odds / np.add.reduceat(odds, self.starts)[self.row_question]

    def compute_cumulative_sum(self, values: np.ndarray) -> np.ndarray:
        totals = np.cumsum(values)
        return totals - (totals - values)[self.starts][self.row_question]

    def sort_rows(self, scores: np.ndarray) -> np.ndarray:
        """Return all rows, each question's by descending score. Ties keep their order."""
        return np.lexsort((-scores, self.row_question))

    def has_neighbor(self, distance: int) -> np.ndarray:
        """Return whether each row's section has a sentence `distance` rows later."""
        neighbors = np.arange(len(self)) + distance
        is_in_batch = (neighbors >= 0) & (neighbors < len(self))
        return is_in_batch & (self.row_section.take(neighbors, mode="clip") == self.row_section)

    def shift_rows(self, values: np.ndarray, distance: int) -> np.ndarray:
        """Return, for each row, the value `distance` sentences later in its section, or zero."""
        return np.where(self.has_neighbor(distance), np.roll(values, -distance), 0)

    def analyze_sentences(self, analyze: Callable[[list[str]], Any]) -> Any:
        """Return `analyze(texts)`, a list or an array, for `sentences`.

        Results are cached in the passages, so a sentence is analysed once for all its questions.
        """
        if new := [passage for passage in self.passages if analyze not in passage.analyses]:
            results = analyze([sentence.text for passage in new for sentence in passage.sentences])
            end = 0
            for passage in new:
                start, end = end, end + len(passage.sentences)
                passage.analyses[analyze] = results[start:end].copy()
        parts = [passage.analyses[analyze] for passage in self.passages]
        if isinstance(parts[0], np.ndarray):
            return np.concatenate(parts)
        return list(chain.from_iterable(parts))

    def get_or_compute[Result](self, compute: Callable[..., Result], *args: Hashable) -> Result:
        """Return `compute(self, *args)`, computed once however many callers need it."""
        key = (compute, *args)
        caller = self._running[-1]
        if key not in self._computations:
            start_time = time.perf_counter()
            self._running.append(computation := _Computation())
            try:
                computation.result = compute(self, *args)
            finally:
                self._running.pop()
            elapsed = time.perf_counter() - start_time
            computation.own_seconds += elapsed
            caller.own_seconds -= elapsed
            self._computations[key] = computation
        caller.dependencies |= {key, *self._computations[key].dependencies}
        return self._computations[key].result

    def get_seconds(self, compute: Callable[..., Any]) -> float:
        """Return the time of `get_or_compute(compute)`, with splitting and all shared work."""
        computation = self._computations[compute,]
        shared = sum(self._computations[key].own_seconds for key in computation.dependencies)
        return self._splitting_seconds + computation.own_seconds + shared
