"""The complete network (the paper's figure 1), and batched inference."""

from collections.abc import Iterator, Sequence
from itertools import batched, groupby
from math import ceil

import torch
from torch import Tensor, nn

from ..io.conceptnet import Relations
from .encoding import WordEncoder
from .fusion import Fusion
from .inputs import Candidate
from .settings import Settings
lazy from .pretrained import PretrainedEncoder

MAX_BATCH_CANDIDATES = 64
MAX_BATCH_CHARACTERS = 30_000


def _group_by_passage(
    candidates: Sequence[Candidate], has_relations: bool
) -> Iterator[Sequence[Candidate]]:
    """Yield the groups that share one passage encoding. With relations, each has one candidate."""
    for _, same_passage in groupby(candidates, lambda candidate: candidate.passage):
        group = list(same_passage)
        part_count = len(group) if has_relations else ceil(len(group) / MAX_BATCH_CANDIDATES)
        yield from batched(group, ceil(len(group) / part_count), strict=False)


def _split_into_batches(
    candidates: Sequence[Candidate], has_relations: bool
) -> Iterator[list[Candidate]]:
    """Yield batches of whole groups, within the limits on candidates and padded characters."""
    batch: list[Candidate] = []
    lengths: list[int] = []
    for group in _group_by_passage(candidates, has_relations):
        extra_length = sum(len(question.text) + len(choice.text) for _, question, choice in group)
        lengths.append(len(group[0].passage.text) + extra_length)
        if batch and (
            len(lengths) * max(lengths) > MAX_BATCH_CHARACTERS
            or len(batch) + len(group) > MAX_BATCH_CANDIDATES
        ):
            yield batch
            batch = []
            lengths = lengths[-1:]
        batch += group
    yield batch


class Network(nn.Module):
    """An encoding layer, followed by the fusion and output layers."""

    def __init__(self, settings: Settings, encoder: WordEncoder | PretrainedEncoder) -> None:
        super().__init__()
        self.settings = settings
        self.encoder = encoder
        self.fusion = Fusion(settings)

    def forward(self, candidates: Sequence[Candidate], relations: Relations) -> Tensor:
        """Return a logit for each of `candidates`, which the encoder has prepared."""
        return self.fusion(self.encoder(candidates, relations))

    @torch.no_grad()
    def predict_logits(self, candidates: Sequence[Candidate], relations: Relations) -> Tensor:
        """Prepare any number of `candidates`, and return their logits on the CPU."""
        self.encoder.prepare_candidates(candidates)
        batches = _split_into_batches(candidates, bool(relations))
        return torch.cat([self(batch, relations).cpu() for batch in batches])
