"""A view of a passage as tokens, cut into windows that fit a reader."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from tokenizers import Encoding

from ..documents.rendering import Sentence
from ..runtime.shapes import pad_sequences
from .options import DEFAULT_OPTIONS

WINDOW = DEFAULT_OPTIONS.max_seq_len


class View(NamedTuple):
    """What a reader reads in one go: ascending rows of a batch, from one question's section."""

    question_index: int
    rows: tuple[int, ...]


class TokenizedView:
    """A view's sentences as one run of tokens. `starts` has each one's first token, and the end."""

    def __init__(
        self, rows: Sequence[int], sentences: Sequence[Sentence], encodings: Sequence[Encoding]
    ) -> None:
        self.rows = rows
        self.sentences = sentences
        self.encodings = encodings
        parts = [encoding.ids for encoding in encodings]
        self.ids = [token for part in parts for token in part]
        self.starts = [0, *accumulate(map(len, parts))]
        # The tokens that follow omitted sentences or start a block. No span crosses these.
        self.barriers = [
            self.starts[index]
            for index, (before, after) in enumerate(pairwise(sentences), 1)
            if rows[index] != rows[index - 1] + 1 or after.block is not before.block
        ]

    def find_sentence(self, token: int) -> int:
        """Return the index in `sentences` of the one that holds a token."""
        return bisect_right(self.starts, token) - 1


@dataclass(frozen=True)
class Window:
    """A reader's input. `ids[start : start + size]` is `view.ids[offset : offset + size]`.

    The passage's prefix lies between `prompt_length` and `start`.
    """

    ids: list[int]
    prompt_length: int
    start: int
    size: int
    view: TokenizedView
    offset: int

    def get_barriers(self) -> list[int]:
        """Return the view's barriers inside this window, counted from its first context token."""
        barriers = self.view.barriers
        first, last = (bisect_right(barriers, self.offset + edge) for edge in (0, self.size))
        return [token - self.offset for token in barriers[first:last]]


def cut_windows(
    prompt: list[int],
    prefix: list[int],
    view: TokenizedView,
    closing: list[int],
    max_length: int,
    overlap: int = DEFAULT_OPTIONS.doc_stride,
) -> Iterator[Window]:
    """Yield windows of at most `max_length` tokens that together hold every token of `view`."""
    available = max_length - len(prompt) - len(closing)
    head = prompt + prefix[: available // 6]
    size = max_length - len(head) - len(closing)
    step = size - min(overlap, size // 2)
    for offset in range(0, max(len(view.ids) - size, 0) + step, step):
        if body := view.ids[offset : offset + size]:
            yield Window(head + body + closing, len(prompt), len(head), len(body), view, offset)


def build_model_inputs(windows: Sequence[Window], context_type: int) -> list[np.ndarray]:
    """Return token ids, their mask, and type ids if the model has a type for the context."""
    ids, mask = pad_sequences([window.ids for window in windows])
    if not context_type:
        return [ids, mask]
    prompt_lengths = np.array([[window.prompt_length] for window in windows])
    return [ids, mask, context_type * (np.arange(ids.shape[1]) >= prompt_lengths).astype(np.int64)]
