"""Training views as padded tensors, grouped by length."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

import numpy as np
import torch

from ...reading.tokens import ReaderTokenizer
from .views import TrainingView

# Gold token indices. The second is the `ignore_index` of torch's cross entropy.
NO_ANSWER = 0
UNLABELLED = -100
MAX_QUESTION_TOKENS = 64
LENGTH_STEP = 8


class EncodedView(NamedTuple):
    """Token indices in `ids`: the context starts at `context_start`, and its sentences at
    `candidate_start`. `offsets` are the candidates' ranges in the view's context."""

    ids: list[int]
    context_start: int
    candidate_start: int
    offsets: list[tuple[int, int]]
    gold: tuple[int, int]


class TrainingBatch(NamedTuple):
    """The model's inputs, a mask of the tokens that an answer may cover, and the gold indices."""

    inputs: list[torch.Tensor]
    candidates: torch.Tensor
    gold: torch.Tensor

    def to(self, device: torch.device) -> TrainingBatch:
        inputs = [tensor.to(device) for tensor in self.inputs]
        return TrainingBatch(inputs, self.candidates.to(device), self.gold.to(device))


def encode_view(view: TrainingView, tokenizer: ReaderTokenizer, window: int) -> EncodedView:
    """Tokenise a view and cut it to `window` tokens. An answer that is cut becomes unlabelled."""
    frame = tokenizer.frame
    question = tokenizer.tokenizer.encode(view.question, add_special_tokens=False).ids
    prompt = frame.opening + question[: min(MAX_QUESTION_TOKENS, window // 2)] + frame.between
    context = tokenizer.tokenizer.encode(view.context, add_special_tokens=False)
    capacity = window - len(prompt) - len(frame.closing)
    offsets = context.offsets[:capacity]
    prefix_size = view.prefix_length and bisect_right(
        offsets, view.prefix_length, key=itemgetter(1)
    )
    offsets = offsets[prefix_size:]
    candidate_start = len(prompt) + prefix_size
    gold = (NO_ANSWER, NO_ANSWER) if view.is_labelled else (UNLABELLED, UNLABELLED)
    if view.answer:
        first = bisect_right(offsets, view.answer[0], key=itemgetter(1))
        last = bisect_left(offsets, view.answer[1], key=itemgetter(0)) - 1
        is_whole = first <= last and offsets[last][1] >= view.answer[1]
        gold = (candidate_start + first, candidate_start + last) if is_whole else (UNLABELLED,) * 2
    ids = prompt + context.ids[:capacity] + frame.closing
    return EncodedView(ids, len(prompt), candidate_start, offsets, gold)


def _get_padded_length(view: EncodedView) -> int:
    return len(view.ids) + -len(view.ids) % LENGTH_STEP


def collate_views(views: Sequence[EncodedView], context_type: int) -> TrainingBatch:
    """Pad views to one length. Type ids are included unless `context_type` is 0."""
    shape = len(views), max(map(_get_padded_length, views))
    ids, mask, types = (np.zeros(shape, np.int64) for _ in range(3))
    candidates = np.zeros(shape, bool)
    candidates[:, NO_ANSWER] = True
    for row, view in enumerate(views):
        ids[row, : len(view.ids)] = view.ids
        mask[row, : len(view.ids)] = 1
        types[row, view.context_start :] = context_type
        candidates[row, view.candidate_start : view.candidate_start + len(view.offsets)] = True
    inputs = [ids, mask, types] if context_type else [ids, mask]
    gold = torch.tensor([view.gold for view in views])
    return TrainingBatch(list(map(torch.from_numpy, inputs)), torch.from_numpy(candidates), gold)


def group_by_length(views: Sequence[EncodedView], token_count: int) -> Iterator[list[int]]:
    """Yield the indices of views of similar length that fill at most `token_count` when padded."""
    group: list[int] = []
    for index in sorted(range(len(views)), key=lambda index: _get_padded_length(views[index])):
        if group and (len(group) + 1) * _get_padded_length(views[index]) > token_count:
            yield group
            group = []
        group.append(index)
    if group:
        yield group


def build_batches(
    views: Sequence[TrainingView],
    tokenizer: ReaderTokenizer,
    window: int,
    token_count: int,
    random: Random,
) -> list[TrainingBatch]:
    """Return shuffled batches of at most `token_count` tokens that hold every view."""
    encoded = [encode_view(view, tokenizer, window) for view in views]
    batches = [
        collate_views([encoded[index] for index in group], tokenizer.frame.context_type)
        for group in group_by_length(encoded, token_count)
    ]
    random.shuffle(batches)
    return batches
