"""A torch reader's accuracy on views, without a selector or a cascade."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch

from ...metrics import score_answer
from ...reading.tokens import ReaderTokenizer
from .batches import NO_ANSWER, TrainingBatch, collate_views, encode_view, group_by_length
from .losses import MASKED_LOGIT, mask_logits
from .views import TrainingView

MAX_ANSWER_TOKENS = 160
TOKENS_PER_BATCH = 4096


class Prediction(NamedTuple):
    """The best span's F1, from 0 to 1, and its lead in logits over "no answer"."""

    f1: float
    margin: float


@torch.no_grad()
def score_views(
    compute_logits: Callable[[TrainingBatch], torch.Tensor],
    views: Sequence[TrainingView],
    tokenizer: ReaderTokenizer,
    window: int,
) -> list[Prediction]:
    """Return the forced guess's score for each view."""
    encoded = [encode_view(view, tokenizer, window) for view in views]
    predictions = [Prediction(0.0, MASKED_LOGIT)] * len(views)
    for group in group_by_length(encoded, TOKENS_PER_BATCH):
        batch = collate_views([encoded[index] for index in group], tokenizer.frame.context_type)
        logits = compute_logits(batch)
        logits = mask_logits(logits, batch.candidates.to(logits.device))
        starts, ends = (logits - logits[:, NO_ANSWER, None]).unbind(-1)
        starts[:, NO_ANSWER] = MASKED_LOGIT
        ends = torch.nn.functional.pad(ends, (0, MAX_ANSWER_TOKENS - 1), value=MASKED_LOGIT)
        scores = starts[..., None] + ends.unfold(1, MAX_ANSWER_TOKENS, 1)
        margins, best = scores.flatten(1).max(dim=1)
        for index, margin, position in zip(group, margins.tolist(), best.tolist(), strict=True):
            start, extra_count = divmod(position, MAX_ANSWER_TOKENS)
            start -= encoded[index].candidate_start
            if offsets := encoded[index].offsets[start : start + extra_count + 1]:
                text = views[index].context[offsets[0][0] : offsets[-1][1]]
                f1 = score_answer(text, [views[index].answer_text], False)[1]
                predictions[index] = Prediction(f1, margin)
    return predictions
