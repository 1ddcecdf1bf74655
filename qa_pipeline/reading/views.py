"""Which sentences a step of the cascade reads."""

from itertools import groupby

import numpy as np

from ..documents.document import BlockKind
from ..selection.batch import Batch
from .cascade import Step
from .windows import View

# The tokens of a list or code block that come with one of its items, or with its introduction.
MAX_BLOCK_TOKENS = 128
_INTRODUCED_KINDS = (BlockKind.LIST, BlockKind.CODE)


class SentenceRanking:
    """Each question's rows, best first, with the selector's probability and tokens up to each."""

    def __init__(self, batch: Batch, scores: np.ndarray, token_counts: np.ndarray) -> None:
        self._batch = batch
        self._token_counts = token_counts
        self._order = batch.sort_rows(scores)
        self.probabilities = batch.compute_softmax(scores)
        self._coverage = batch.compute_cumulative_sum(self.probabilities[self._order])
        self._total_tokens = batch.compute_cumulative_sum(token_counts[self._order])
        self._sections = batch.row_section.tolist()

    def count_sentences(self, step: Step) -> np.ndarray:
        """Return, for each question, how many of its best sentences the step reads."""
        is_needed = (np.roll(self._coverage, 1) < step.coverage) | (step.coverage >= 1)
        is_read = is_needed & (self._total_tokens <= step.tokens)
        is_read |= self._batch.row_position == 0
        return np.add.reduceat(is_read, self._batch.starts, dtype=int)

    def get_coverage(self, step: Step) -> np.ndarray:
        """Return, for each question, the selector's probability of the sentences that are read."""
        return self._coverage[self._batch.starts + self.count_sentences(step) - 1]

    def _find_block_rows(self, row: int) -> list[int]:
        """Return the rows of `row`'s block that are nearest to it, up to MAX_BLOCK_TOKENS."""
        sentences = self._batch.row_sentences
        rows = [row]
        token_count = self._token_counts[row]
        directions = [1, -1]
        distance = 0
        while directions:
            distance += 1
            for direction in list(directions):
                other = row + direction * distance
                is_in_block = (
                    0 <= other < len(sentences)
                    and self._sections[other] == self._sections[row]
                    and sentences[other].block is sentences[row].block
                )
                # One neighbour is always read, so that a span can show that it wants the list.
                if is_in_block and (
                    len(rows) == 1 or token_count + self._token_counts[other] <= MAX_BLOCK_TOKENS
                ):
                    rows.append(other)
                    token_count += self._token_counts[other]
                else:
                    directions.remove(direction)
        return rows

    def _find_companions(self, row: int) -> list[int]:
        """Return the rows that a sentence needs: its anchor, and the list that it is part of."""
        batch = self._batch
        sentences = batch.row_sentences
        rows = [] if (anchor := batch.get_anchor_row(row)) is None else [anchor]
        if sentences[row].block.kind is BlockKind.LIST:
            rows += self._find_block_rows(row)
        elif row + 1 < len(batch) and sentences[row + 1].block.kind in _INTRODUCED_KINDS:
            is_heading = sentences[row].block.kind is BlockKind.HEADING
            is_adjacent = self._sections[row + 1] == self._sections[row]
            if batch.get_anchor_row(row + 1) == row or (is_heading and is_adjacent):
                rows += self._find_block_rows(row + 1)
        return rows

    def _get_view_key(self, row: int) -> tuple[int, int]:
        """Rows share a view within a section, except that each FAQ entry is read alone.

        Beside other questions and answers, a reader confuses whose answer is whose.
        """
        block = self._batch.row_sentences[row].block
        return self._sections[row], block.start if self._batch.is_faq_entry(row) else -1

    def build_views(self, step: Step, question_indices: np.ndarray) -> list[View]:
        """Return a view for each section in which the step reads, in the order of the questions."""
        starts = self._batch.starts[question_indices]
        ends = starts + self.count_sentences(step)[question_indices]
        views: list[View] = []
        for index, start, end in zip(question_indices.tolist(), starts, ends, strict=True):
            best_rows = self._order[start:end].tolist()
            rows = {
                *best_rows,
                *(other for row in best_rows for other in self._find_companions(row)),
            }
            sections = groupby(sorted(rows), self._get_view_key)
            views += (View(index, tuple(section)) for _, section in sections)
        return views
