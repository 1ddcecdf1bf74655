"""From start and end logits to answer spans, for many windows at once."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..documents.document import Document
from ..documents.rendering import RenderedPassage
from .boundaries import locate_span
from .options import ReadingOptions
from .windows import Window

# Spans with the same text add up if they are among this many best, and this close to the best.
POOL_SIZE = 12
POOL_LOG_RATIO = math.log(50)


class Span(NamedTuple):
    """A range of a document.

    Attributes:
        log_probability: Within its window, with "no answer" among the alternatives.
        margin: Its lead in logits over "no answer".
        first_row, last_row: The batch rows of the sentences in which its tokens lie.
    """

    log_probability: float
    margin: float
    document: Document
    start: int
    end: int
    first_row: int
    last_row: int

    @property
    def text(self) -> str:
        return self.document.text[self.start : self.end]

    def conflicts_with(self, other: Span, allow_overlap: bool) -> bool:
        overlaps = self.document is other.document and self.start < other.end
        overlaps = overlaps and other.start < self.end
        return (overlaps and not allow_overlap) or self.text.lower() == other.text.lower()


def select_distinct(spans: Iterable[Span], options: ReadingOptions) -> list[Span]:
    """Return the first `top_k` spans that conflict with no earlier one."""
    selected: list[Span] = []
    for span in spans:
        if not any(span.conflicts_with(other, options.allow_overlap) for other in selected):
            selected.append(span)
            if len(selected) == options.top_k:
                break
    return selected


def sort_spans(spans: Iterable[Span], row_priors: np.ndarray) -> list[Span]:
    """Return spans best first, by their log-probability plus the prior of their first row."""
    return sorted(spans, key=lambda span: -span.log_probability - row_priors[span.first_row])


class Logits:
    """The context tokens of many windows in one array, as log-probabilities of start and end."""

    def __init__(self, windows: Sequence[Window], logits: Sequence[np.ndarray]) -> None:
        self.windows = windows
        self.sizes = np.array([window.size for window in windows])
        self.starts = np.cumsum(self.sizes) - self.sizes
        context = np.concatenate(
            [
                values[window.start : window.start + window.size]
                for window, values in zip(windows, logits, strict=True)
            ]
        )
        no_answer = np.array([values[0] for values in logits])
        totals = np.logaddexp(np.logaddexp.reduceat(context, self.starts), no_answer)
        self.tokens = context - np.repeat(totals, self.sizes, axis=0)
        self.no_answer = (no_answer - totals).sum(axis=1)

    def _count_reachable_tokens(self) -> np.ndarray:
        """Return, for each token, how many tokens a span that starts with it may cover."""
        stops = [
            start + stop
            for start, window in zip(self.starts.tolist(), self.windows, strict=True)
            for stop in (*window.get_barriers(), window.size)
        ]
        return np.repeat(stops, np.diff(stops, prepend=0)) - np.arange(len(self.tokens))

    def score_spans(self, max_length: int) -> Iterator[np.ndarray]:
        """Yield each window's log-probabilities: a row for each start, a column for each length."""
        max_length = min(max_length, int(self.sizes.max()))
        ends = sliding_window_view(np.pad(self.tokens[:, 1], (0, max_length - 1)), max_length)
        lengths = np.arange(max_length)
        reachable = self._count_reachable_tokens()[:, None]
        for start, size in zip(self.starts.tolist(), self.sizes.tolist(), strict=True):
            rows = slice(start, start + size)
            is_allowed = lengths[:size] < reachable[rows]
            yield np.where(is_allowed, self.tokens[rows, :1] + ends[rows, :size], -np.inf)


class SpanDecoder:
    """Finds the likeliest spans of one window, from its array of `Logits.score_spans`."""

    def __init__(
        self,
        window: Window,
        passage: RenderedPassage,
        scores: np.ndarray,
        no_answer: float,
        options: ReadingOptions,
        row_priors: np.ndarray,
    ) -> None:
        self._window = window
        self._passage = passage
        self._scores = scores
        self._no_answer = no_answer
        self._options = options
        self._row_priors = row_priors

    def _build_span(self, index: int) -> Span:
        view = self._window.view
        token, extra_count = divmod(index, self._scores.shape[1])
        tokens = self._window.offset + token, self._window.offset + token + extra_count
        start, end = locate_span(view, self._passage, tokens, self._options.align_to_words)
        score = float(self._scores[token, extra_count])
        first_row, last_row = (view.rows[view.find_sentence(token)] for token in tokens)
        document = self._passage.passage.document
        return Span(score, score - self._no_answer, document, start, end, first_row, last_row)

    def _pool_best_spans(self) -> list[Span]:
        scores = self._scores.ravel()
        indices = np.flatnonzero(scores > scores.max() - POOL_LOG_RATIO)
        pooled: dict[str, Span] = {}
        for index in indices[np.argsort(-scores[indices], kind="stable")[:POOL_SIZE]].tolist():
            span = self._build_span(index)
            if same := pooled.get(text := span.text.lower()):
                total = float(np.logaddexp(same.log_probability, span.log_probability))
                span = same._replace(log_probability=total)
            if text:
                pooled[text] = span
        return sort_spans(pooled.values(), self._row_priors)

    def _iterate_spans(self) -> Iterator[Span]:
        yield from self._pool_best_spans()
        scores = self._scores
        last_tokens = np.arange(len(scores))[:, None] + np.arange(scores.shape[1])
        while scores.flat[index := int(scores.argmax())] > -np.inf:
            span = self._build_span(index)
            scores.flat[index] = -np.inf
            if span.start < span.end:
                yield span
                if not self._options.allow_overlap:
                    end = last_tokens.flat[index] + 1
                    scores[:end][last_tokens[:end] >= index // scores.shape[1]] = -np.inf

    def decode_spans(self) -> list[Span]:
        """Return the `top_k` likeliest distinct spans."""
        return select_distinct(self._iterate_spans(), self._options)
