"""A tokenizer and a runtime, which together find spans in views of passages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched

import numpy as np
from tokenizers import Encoding

from ..selection.batch import Batch
from .cascade import Cascade
from .options import DEFAULT_OPTIONS, ReadingOptions
from .runtime import Runtime
from .spans import Logits, Span, SpanDecoder, select_distinct, sort_spans
from .tokens import ReaderTokenizer
from .windows import TokenizedView, View, Window, cut_windows

WINDOWS_PER_BATCH = 1024
# The log-probability and margin given to a view that has no token to choose.
UNREAD_SCORE = -50.0


@dataclass(frozen=True)
class ReaderConfig:
    """`window` and `max_answer_tokens` are in tokens. `cascade` is set for a tuned reader."""

    window: int
    precision: str
    cascade: Cascade | None = None
    max_answer_tokens: int = 30


@dataclass(frozen=True, eq=False)
class Reader:
    tokenizer: ReaderTokenizer
    runtime: Runtime
    config: ReaderConfig

    def _encode_sentences(self, batch: Batch) -> list[Encoding]:
        return batch.analyze_sentences(self.tokenizer.encode_sentences)

    def count_tokens(self, batch: Batch) -> np.ndarray:
        """Return the number of tokens in each row's sentence."""
        encodings = batch.get_or_compute(self._encode_sentences)
        return np.array([len(encoding) for encoding in encodings])[batch.row_sentence]

    def iterate_windows(
        self, batch: Batch, views: Sequence[View], options: ReadingOptions = DEFAULT_OPTIONS
    ) -> Iterator[tuple[int, Window]]:
        """Yield every window, with the index of its view."""
        encodings = batch.get_or_compute(self._encode_sentences)
        closing = self.tokenizer.frame.closing
        max_length = min(options.max_seq_len, self.config.window)
        prompts = self.tokenizer.encode_prompts(
            [batch.questions[view.question_index] for view in views],
            min(options.max_question_len, max_length // 2 - 1),
        )
        for index, ((_, rows), prompt) in enumerate(zip(views, prompts, strict=True)):
            indices = batch.row_sentence[list(rows)].tolist()
            tokenized = TokenizedView(
                rows, [batch.sentences[i] for i in indices], [encodings[i] for i in indices]
            )
            prefix = batch.get_passage(rows[0]).prefix
            prefix_ids = self.tokenizer.encode_sentences([prefix])[0].ids if prefix else []
            for window in cut_windows(
                prompt, prefix_ids, tokenized, closing, max_length, options.doc_stride
            ):
                yield index, window

    def compute_logits(
        self, batch: Batch, views: Sequence[View], options: ReadingOptions = DEFAULT_OPTIONS
    ) -> Iterator[tuple[Sequence[int], Logits]]:
        """Yield the logits of some windows at a time, with the indices of their views."""
        low_latency = len(batch.questions) == 1
        indexed_windows = self.iterate_windows(batch, views, options)
        for group in batched(indexed_windows, WINDOWS_PER_BATCH, strict=False):
            indices, windows = zip(*group, strict=True)
            yield indices, Logits(windows, self.runtime.compute_logits(windows, low_latency))

    def find_spans(
        self, batch: Batch, views: Sequence[View], options: ReadingOptions, row_priors: np.ndarray
    ) -> list[list[Span]]:
        """Return the `top_k` best spans of each view, and at least one.

        `row_priors` has a log-weight for each row, which counts in the order of its spans.
        """
        found: list[list[Span]] = [[] for _ in views]
        max_length = options.max_answer_len or self.config.max_answer_tokens
        for indices, logits in self.compute_logits(batch, views, options):
            for index, window, scores, no_answer in zip(
                indices,
                logits.windows,
                logits.score_spans(max_length),
                logits.no_answer.tolist(),
                strict=True,
            ):
                passage = batch.get_passage(views[index].rows[0])
                decoder = SpanDecoder(window, passage, scores, no_answer, options, row_priors)
                spans = sort_spans(found[index] + decoder.decode_spans(), row_priors)
                found[index] = select_distinct(spans, options)
        return [
            spans or [_build_unread_span(batch, view.rows[0])]
            for spans, view in zip(found, views, strict=True)
        ]


def _build_unread_span(batch: Batch, row: int) -> Span:
    """Return a placeholder span for a view whose characters the tokenizer drops."""
    document = batch.get_passage(row).passage.document
    start, end = batch.row_sentences[row].to_source()
    return Span(UNREAD_SCORE, UNREAD_SCORE, document, start, end, row, row)
