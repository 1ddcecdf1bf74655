"""Passage embeddings: compute each distinct one once, and compare them with a question's."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import batched
from typing import Self

import numpy as np

from ..progress import Progress
lazy from ..encoders.passage_embedder import load_embedder

PASSAGES_PER_EMBEDDING_BATCH = 128
DIGEST_BYTES = 16
# Above this, reading every vector would take longer than the rest of an answer.
MAX_PASSAGES_FOR_EXACT_SEARCH = 25_000
VECTOR_CANDIDATE_COUNT = 4000
LEXICAL_CANDIDATE_COUNT = 1000
SAMPLE_SIZE = 2000
ROWS_PER_CHUNK = 4096
# The share of a query's dimensions, those nearest to zero, that the sign comparison ignores.
IGNORED_DIMENSION_SHARE = 0.45


def compute_text_digest(text: str) -> bytes:
    """Return the key under which the embedding of the rendered passage `text` is reused."""
    encoded = text.encode(errors="surrogatepass")
    return hashlib.blake2b(encoded, digest_size=DIGEST_BYTES).digest()


def _pack_bits(flags: np.ndarray) -> np.ndarray:
    return np.packbits(flags, axis=-1).view(np.uint64)


def _compute_dot_products(vectors: np.ndarray, query: np.ndarray) -> np.ndarray:
    # einsum, unlike BLAS, starts no threads to compete with the reader's.
    return np.einsum("ij,j->i", vectors, query).astype(float)


def _mark_highest(scores: np.ndarray, count: int) -> np.ndarray:
    """Ties are all included, so the result does not depend on how NumPy partitions."""
    return scores >= np.partition(scores, -count)[-count]


class VectorIndex:
    """A unit vector for each passage.

    Attributes:
        vectors: A float32 row for each passage.
        digests: A row for each passage, with the bytes of its `compute_text_digest`.
        signs: A column for each passage, with a bit for each dimension that is above its mean.
    """

    def __init__(
        self, vectors: np.ndarray, digests: np.ndarray, signs: np.ndarray | None = None
    ) -> None:
        self.vectors = vectors
        self.digests = digests
        self.signs = self._compute_signs() if signs is None else signs

    @classmethod
    def from_texts(
        cls,
        digests: Sequence[bytes],
        texts: Mapping[bytes, str],
        known_indexes: Sequence[VectorIndex],
        threads: int | None,
        progress: Progress,
    ) -> Self:
        """Return the index of the passages with `digests`.

        A vector is copied from `known_indexes`, or else computed from `texts[digest]`.
        """
        vectors: dict[bytes, np.ndarray] = {}
        for index in known_indexes:
            vectors.update(zip(index.list_digests(), index.vectors, strict=True))
        missing = [digest for digest in dict.fromkeys(digests) if digest not in vectors]
        for number, batch in enumerate(
            batched(missing, PASSAGES_PER_EMBEDDING_BATCH, strict=False)
        ):
            progress("Embedding passages", number * PASSAGES_PER_EMBEDDING_BATCH, len(missing))
            embeddings = load_embedder(threads).embed_texts([texts[digest] for digest in batch])
            vectors.update(zip(batch, embeddings, strict=True))
        if missing:
            progress("Embedding passages", len(missing), len(missing))
        digest_rows = np.frombuffer(b"".join(digests), np.uint8).reshape(-1, DIGEST_BYTES)
        return cls(np.array([vectors[digest] for digest in digests]), digest_rows)

    def list_digests(self) -> list[bytes]:
        """Return each passage's digest."""
        return self.digests.view(f"V{DIGEST_BYTES}").ravel().tolist()

    @cached_property
    def _sample(self) -> np.ndarray:
        size = min(SAMPLE_SIZE, len(self.vectors))
        return self.vectors[np.arange(size) * len(self.vectors) // size]

    def _compute_signs(self) -> np.ndarray:
        mean = self._sample.mean(axis=0)
        starts = range(0, len(self.vectors), ROWS_PER_CHUNK)
        chunks = (self.vectors[start : start + ROWS_PER_CHUNK] for start in starts)
        return np.concatenate([_pack_bits(chunk > mean) for chunk in chunks]).T.copy()

    def _count_matching_signs(self, query: np.ndarray) -> np.ndarray:
        magnitudes = np.abs(query)
        masks = _pack_bits(magnitudes >= np.quantile(magnitudes, IGNORED_DIMENSION_SHARE))
        counts = np.zeros(len(self.vectors), np.int16)
        differences = np.empty(len(self.vectors), np.uint64)
        for signs, opposite, mask in zip(self.signs, _pack_bits(query <= 0), masks, strict=True):
            np.bitwise_xor(signs, opposite, out=differences)
            differences &= mask
            counts += np.bitwise_count(differences)
        return counts

    def compute_similarities(self, query: np.ndarray, lexical_scores: np.ndarray) -> np.ndarray:
        """Return the cosine between the unit vector `query` and each passage.

        Above MAX_PASSAGES_FOR_EXACT_SEARCH, it is exact for the passages with the most matching
        signs or the highest `lexical_scores`. For the rest it is the count of matching signs,
        scaled to the mean and deviation of a sample of exact values.
        """
        if len(self.vectors) <= MAX_PASSAGES_FOR_EXACT_SEARCH:
            return _compute_dot_products(self.vectors, query)
        counts = self._count_matching_signs(query)
        is_candidate = _mark_highest(counts, VECTOR_CANDIDATE_COUNT)
        matches = np.flatnonzero(lexical_scores > 0)
        if len(matches) > LEXICAL_CANDIDATE_COUNT:
            matches = matches[_mark_highest(lexical_scores[matches], LEXICAL_CANDIDATE_COUNT)]
        is_candidate[matches] = True
        sample = _compute_dot_products(self._sample, query)
        similarities = counts - counts.mean()
        deviation = np.sqrt(np.einsum("i,i", similarities, similarities) / len(counts))
        similarities *= sample.std() / max(deviation, 1e-6)
        similarities += sample.mean()
        similarities[is_candidate] = _compute_dot_products(self.vectors[is_candidate], query)
        return similarities
