"""The neural selector: where tinyroberta, reading everything, expects the answer to start."""

from itertools import groupby

import numpy as np

from ..runtime.hub import TINYROBERTA
from ..selection.batch import Batch
from ..selection.storage import save_untrained
from ..storage import PathLike
from .loading import load_reader
from .windows import View

UNREAD_SCORE = -100.0


class ReaderSelector:
    features = "tokens"

    def __init__(
        self, precision: str | None = None, device: str = "cpu", threads: int | None = None
    ) -> None:
        self.reader = load_reader(TINYROBERTA, precision, device, threads)

    def save(self, directory: PathLike) -> None:
        save_untrained(directory, "reader")

    def score(self, batch: Batch) -> np.ndarray:
        scores = np.full(len(batch), UNREAD_SCORE)
        sections = (tuple(rows) for _, rows in groupby(range(len(batch)), batch.row_section.item))
        views = [View(batch.row_question.item(rows[0]), rows) for rows in sections]
        for _, logits in self.reader.compute_logits(batch, views):
            for window, start in zip(logits.windows, logits.starts, strict=True):
                tokens = np.arange(window.size)
                owners = np.searchsorted(window.view.starts, window.offset + tokens, "right") - 1
                sentences, first_tokens = np.unique(owners, return_index=True)
                rows = window.view.rows[0] + sentences
                mass = np.logaddexp.reduceat(logits.tokens[start + tokens, 0], first_tokens)
                scores[rows] = np.maximum(scores[rows], mass)
        return scores
