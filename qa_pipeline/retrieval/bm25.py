"""BM25 over the stems of rendered passages.

The index holds counts, and scores are computed for each query. Counts stay valid when other
passages are added or removed, which scores would not.
"""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple, Self

import numpy as np
lazy from scipy import sparse

from ..text.lexicon import FUNCTION_WORDS
from ..text.vectors import load_shipped_vectors
from ..text.words import split_words, stem_word

K1 = 0.9
B = 0.4
# These fit the tuning part of SQuAD train, asked of whole articles.
SYNONYM_COUNT = 5
MIN_SYNONYM_SIMILARITY = 0.3
SYNONYM_WEIGHT = 0.4


def get_query_words(question: str) -> list[str]:
    """Return the question's distinct content words, in lower case."""
    words = dict.fromkeys(split_words(question.lower()))
    return [word for word in words if word not in FUNCTION_WORDS]


class Postings(NamedTuple):
    """Term counts as a compressed sparse column matrix, with a row for each passage.

    Attributes:
        term_starts: The range of each term in `passage_ids` and `counts`.
        passage_lengths: Each passage's word count, and at least 1.
    """

    term_starts: np.ndarray
    passage_ids: np.ndarray
    counts: np.ndarray
    passage_lengths: np.ndarray


class Bm25Index:
    """Lucene's variant of BM25.

    A term is "STEM WORD". `terms` is sorted, so the postings of a stem's words are adjacent.
    """

    def __init__(self, terms: Sequence[str], postings: Postings) -> None:
        self.terms = terms
        self.postings = postings
        lengths = postings.passage_lengths
        self._passage_count = len(lengths)
        self._length_norms = K1 * (1 - B + B * lengths * len(lengths) / max(lengths.sum(), 1))

    @classmethod
    def from_texts(cls, texts: Iterable[str]) -> Self:
        """Return the index whose passages are `texts`."""
        word_ids: dict[str, int] = defaultdict(count().__next__)
        columns = array("i")
        row_starts = array("i", [0])
        for text in texts:
            columns.extend(map(word_ids.__getitem__, split_words(text.lower())))
            row_starts.append(len(columns))
        contents = np.ones(len(columns), np.int32), np.asarray(columns), np.asarray(row_starts)
        matrix = sparse.csr_array(contents, shape=(len(row_starts) - 1, len(word_ids)))
        return cls._from_matrix([f"{stem_word(word)} {word}" for word in word_ids], matrix)

    @classmethod
    def _from_matrix(cls, terms: Sequence[str], matrix: sparse.csr_array) -> Self:
        by_term = matrix.tocsc()
        by_term.sum_duplicates()
        columns = sorted(np.flatnonzero(np.diff(by_term.indptr)).tolist(), key=terms.__getitem__)
        by_term = by_term[:, columns]
        postings = Postings(
            by_term.indptr.astype(np.int64),
            by_term.indices.astype(np.int32, copy=False),
            by_term.data.astype(np.int32, copy=False),
            np.maximum(matrix.sum(axis=1), 1).astype(np.int32),
        )
        return cls([terms[column] for column in columns], postings)

    @classmethod
    def merge_indexes(cls, indexes: Sequence[Bm25Index], rows: np.ndarray) -> Self:
        """Return the index of the passages at `rows` in the concatenation of `indexes`."""
        term_ids: dict[str, int] = defaultdict(count().__next__)
        columns = [np.fromiter(map(term_ids.__getitem__, i.terms), np.int32) for i in indexes]
        matrices = []
        for index, new_columns in zip(indexes, columns, strict=True):
            term_starts, passage_ids, counts, lengths = index.postings
            contents = counts, passage_ids, term_starts.astype(np.int32)
            matrix = sparse.csc_array(contents, shape=(len(lengths), len(index.terms))).tocsr()
            contents = matrix.data, new_columns[matrix.indices], matrix.indptr
            matrices.append(sparse.csr_array(contents, shape=(len(lengths), len(term_ids))))
        return cls._from_matrix(list(term_ids), sparse.vstack(matrices, "csr")[rows])

    def _find_postings(self, stem: str) -> slice:
        # "!" is the character after the space that ends a stem.
        first, last = (bisect_left(self.terms, stem + separator) for separator in " !")
        return slice(*self.postings.term_starts[[first, last]].tolist())

    def __contains__(self, word: str) -> bool:
        postings = self._find_postings(stem_word(word))
        return postings.start < postings.stop

    def score_words(self, words: Iterable[str]) -> np.ndarray:
        """Return each passage's BM25 score for the distinct stems of `words`."""
        scores = np.zeros(self._passage_count)
        for stem in sorted(set(map(stem_word, words))):
            postings = self._find_postings(stem)
            passage_ids, inverse = np.unique(
                self.postings.passage_ids[postings], return_inverse=True
            )
            counts = np.bincount(inverse, self.postings.counts[postings])
            idf = np.log((self._passage_count + 1) / (len(passage_ids) + 0.5))
            scores[passage_ids] += idf * counts / (counts + self._length_norms[passage_ids])
        return scores

    @cached_property
    def _word_vectors(self) -> tuple[list[str], np.ndarray]:
        table = load_shipped_vectors()
        words = [term.rpartition(" ")[2] for term in self.terms]
        words = [word for word in words if word in table.rows and word not in FUNCTION_WORDS]
        return words, table.lookup(words)

    def score_synonyms(self, word: str) -> np.ndarray:
        """Return each passage's best score for an indexed word with a vector near to `word`'s."""
        scores = np.zeros(self._passage_count)
        table = load_shipped_vectors()
        if word in table.rows:
            words, vectors = self._word_vectors
            similarity = np.einsum("ij,j->i", vectors, table.lookup([word])[0])
            similar = np.flatnonzero(similarity >= MIN_SYNONYM_SIMILARITY)
            for index in similar[np.argsort(-similarity[similar])[:SYNONYM_COUNT]]:
                weight = SYNONYM_WEIGHT * similarity[index]
                scores = np.maximum(scores, weight * self.score_words([words[index]]))
        return scores
