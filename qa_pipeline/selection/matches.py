"""Which question words occur in which sentences: the data that the word features share."""

import weakref
from collections.abc import Sequence

import numpy as np

from ..text.lexicon import WORD_RECORD, WordKind, encode_word_records
from ..text.words import split_words
from .batch import Batch, concatenate_ranges, get_starts

MAX_QUESTION_WORDS = 64
_HASH_MULTIPLIER = np.uint32(2654435761)


class WordArray:
    """The words of many texts in one array. `owner` is the index of each word's text."""

    def __init__(self, texts: Sequence[bytes]) -> None:
        self.records = np.frombuffer(b"".join(texts), WORD_RECORD)
        self.sizes = np.array([len(text) for text in texts]) // WORD_RECORD.itemsize
        self.starts = get_starts(self.sizes)
        self.owner, self.position = concatenate_ranges(np.zeros_like(self.sizes), self.sizes)

    def has_kind(self, kinds: WordKind) -> np.ndarray:
        return (self.records["kind"] & kinds.value) > 0

    def hash_ngrams(self, spelling: str, length: int = 1) -> np.ndarray:
        """Return a hash of the `length` words that end at each word; zero where there are fewer."""
        hashes = self.records[spelling]
        for distance in range(1, length):
            hashes = hashes * _HASH_MULTIPLIER + np.roll(self.records[spelling], distance)
        return np.where(self.position >= length - 1, hashes, 0)


def _combine_keys(owners: np.ndarray, hashes: np.ndarray) -> np.ndarray:
    return owners.astype(np.int64) << 32 | hashes


def split_questions(batch: Batch) -> list[list[str]]:
    return [split_words(question)[:MAX_QUESTION_WORDS] for question in batch.questions]


class WordMatches:
    """A cell pairs a question's word with one of the question's rows. Cells are ordered by word."""

    def __init__(self, batch: Batch) -> None:
        self._batch: Batch = weakref.proxy(batch)  # The batch caches this object.
        questions = [" ".join(words) for words in batch.get_or_compute(split_questions)]
        self.question = WordArray(encode_word_records(questions))
        self.text = WordArray(batch.analyze_sentences(encode_word_records))
        owner = self.question.owner
        self.cell_word, self.cell_row = concatenate_ranges(batch.starts[owner], batch.sizes[owner])
        self.counts = self.count_ngrams("stem")
        self.is_found = self.counts > 0

        # A repeated word counts once, and an interrogative such as "when" not at all.
        self.question_stems = _combine_keys(owner, self.question.records["stem"])
        is_counted = np.zeros(len(owner), bool)
        is_counted[np.unique(self.question_stems, return_index=True)[1]] = True
        is_counted &= ~self.question.has_kind(WordKind.INTERROGATIVE)
        self.is_content = is_counted & ~self.question.has_kind(WordKind.FUNCTION)
        self.idf = self.question.records["idf"] * is_counted.astype(float)
        self.sentence_frequency = np.bincount(self.cell_word, self.is_found, len(owner))
        self.local_idf = is_counted * np.log(
            (batch.sizes[owner] + 1) / (self.sentence_frequency + 0.5)
        )
        self.weight = np.sqrt(self.idf * self.local_idf)

    def count_in_texts(
        self, texts: WordArray, row_text: np.ndarray, spelling: str = "stem", length: int = 1
    ) -> np.ndarray:
        """Return how often each cell's n-gram occurs in `texts[row_text[row]]`."""
        hashes = self.question.hash_ngrams(spelling, length)[self.cell_word]
        cells = _combine_keys(row_text[self.cell_row], hashes)
        keys = np.sort(_combine_keys(texts.owner, texts.hash_ngrams(spelling, length)))
        return (keys.searchsorted(cells, "right") - keys.searchsorted(cells)) * (hashes > 0)

    def count_ngrams(self, spelling: str, length: int = 1) -> np.ndarray:
        """Return how often each cell's sentence has the `length` words that end at its word."""
        return self.count_in_texts(self.text, self._batch.row_sentence, spelling, length)

    def sum_cells(self, cells: np.ndarray, word_weights: np.ndarray) -> np.ndarray:
        """Return each row's weighted sum of its cells."""
        return np.bincount(self.cell_row, cells * word_weights[self.cell_word], len(self._batch))

    def sum_question(self, word_weights: np.ndarray) -> np.ndarray:
        """Return, for each row, the weight of its whole question."""
        sums = np.bincount(self.question.owner, word_weights, len(self._batch.questions))
        return sums[self._batch.row_question]

    def compute_share(self, cells: np.ndarray, word_weights: np.ndarray) -> np.ndarray:
        total = np.maximum(self.sum_question(word_weights), 1e-9)
        return self.sum_cells(cells, word_weights) / total

    def is_found_in_neighbor(self, distance: int) -> np.ndarray:
        """Return whether each cell's word is in the sentence `distance` rows later."""
        return np.roll(self.is_found, -distance) & self._batch.has_neighbor(distance)[self.cell_row]


class SentenceWords:
    """The words of every row's sentence, marked where the question has the word too."""

    def __init__(self, batch: Batch) -> None:
        matches = batch.get_or_compute(WordMatches)
        self._text = matches.text
        self._row_count = len(batch)
        sizes = self._text.sizes[batch.row_sentence]
        self.row, self._word = concatenate_ranges(self._text.starts[batch.row_sentence], sizes)
        self._row_start = get_starts(sizes)[self.row]
        self._row_end = np.cumsum(sizes)[self.row]

        stems, first_words = np.unique(matches.question_stems, return_index=True)
        keys = _combine_keys(batch.row_question[self.row], self._text.records["stem"][self._word])
        indices = np.searchsorted(stems, keys)
        self.is_in_question = np.append(stems, -1)[indices] == keys
        self.question_word = np.append(first_words, 0)[indices]
        stem_weights = np.append((matches.weight * matches.is_content)[first_words], 0)
        weights = stem_weights[indices] * self.is_in_question
        # Integer thousandths add up exactly, so a sum does not depend on the rest of the batch.
        self._cumulative = np.append(0, np.cumsum(np.rint(1000 * weights).astype(np.int64)))

    def find_new_words(self, kinds: np.ndarray | int) -> np.ndarray:
        """Mark the words of these kinds that the question lacks, of which answers are made."""
        return ((self._text.records["kind"][self._word] & kinds) > 0) & ~self.is_in_question

    def sum_window(self, before: int, after: int) -> np.ndarray:
        """Return the weight of the question's words in a window around each word."""
        indices = np.arange(len(self.row))
        start = np.maximum(indices - before, self._row_start)
        end = np.minimum(indices + after + 1, self._row_end)
        return (self._cumulative[end] - self._cumulative[start]) / 1000

    def sum_by_row(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.row, values, self._row_count)

    def maximize_by_row(self, values: np.ndarray) -> np.ndarray:
        maximum = np.zeros(self._row_count)
        np.maximum.at(maximum, self.row, values.astype(float))
        return maximum
