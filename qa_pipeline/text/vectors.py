"""Word vectors: the shipped table, and GloVe or fastText text files."""

import hashlib
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..storage import PathLike, get_resource_path, read_config, read_tensors, translate_model_errors
from .words import stem_word

# The vocabulary size that InferSent itself reads from a vector file.
MAX_WORDS = 100_000


@dataclass(frozen=True)
class WordsConfig:
    words: str
    sentences_counted: int
    stems_by_count: dict[str, str]


class WordVectors:
    """A table of vectors, looked up by exact spelling. An unknown word gets zeros."""

    def __init__(self, words: Sequence[str], table: np.ndarray) -> None:
        self.rows = {word: row for row, word in enumerate(words)}
        self.table = table
        self.width: int = table.shape[1]

    def __contains__(self, word: str) -> bool:
        return word in self.rows

    def lookup(self, words: Sequence[str]) -> np.ndarray:
        rows = np.array([self.rows.get(word, -1) for word in words], np.intp)
        return np.where(rows[:, None] < 0, 0, self.table[rows]).astype(np.float32)


def compute_hashed_vectors(words: Sequence[str], width: int) -> np.ndarray:
    """Random int8 rows that depend only on each word's stem."""
    noise = b"".join(hashlib.shake_128(stem_word(word).encode()).digest(width) for word in words)
    return np.frombuffer(noise, np.int8).reshape(-1, width)


class ShippedVectors(WordVectors):
    """Unit vectors for any word, in any case.

    A word outside the table gets a vector hashed from its stem, so that a rare name still matches
    itself.
    """

    def __contains__(self, word: str) -> bool:
        return True

    def lookup(self, words: Sequence[str]) -> np.ndarray:
        rows = np.array([self.rows.get(word.lower(), -1) for word in words], np.intp)
        vectors = self.table[rows].astype(np.float32)
        unknown = np.flatnonzero(rows < 0).tolist()
        vectors[unknown] = compute_hashed_vectors([words[index] for index in unknown], self.width)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@cache
def load_words_config() -> WordsConfig:
    return read_config(get_resource_path("models", "words"), "words", WordsConfig)


@cache
def load_shipped_vectors() -> ShippedVectors:
    directory = get_resource_path("models", "words")
    with translate_model_errors(directory):
        return ShippedVectors(
            load_words_config().words.split(" "), read_tensors(directory)["vectors"]
        )


def _text_file(path: Path) -> Path | zipfile.Path:
    """GloVe and fastText come as archives of one file."""
    if not zipfile.is_zipfile(path):
        return path
    members = list(zipfile.Path(path).iterdir())
    if len(members) != 1:
        raise InputError(f"{path} holds {len(members)} files: unpack the one that you want")
    return members[0]


def read_vectors(path: PathLike, limit: int | None = None, also: Sequence[str] = ()) -> WordVectors:
    """Read a GloVe or fastText text file, or its first `limit` words and those in `also`."""
    vectors: dict[str, np.ndarray] = {}
    width = 0
    with _text_file(Path(path)).open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            line = line.rstrip(" \n")
            if not line or (not width and line.replace(" ", "", 1).isdigit()):
                continue  # fastText opens with its size.
            if limit and len(vectors) >= limit and line.partition(" ")[0] not in also:
                continue
            width = width or line.count(" ")
            # From the right, because a few of GloVe's words contain spaces.
            word, *values = line.rsplit(" ", width)
            try:
                vectors.setdefault(word, np.array(values, np.float32).reshape(width or 1))
            except ValueError:
                raise InputError(
                    f"{path}, line {number}: expected a word and {width or 'its'} numbers"
                ) from None
    if not vectors:
        raise InputError(f"{path} holds no word vectors")
    return WordVectors(list(vectors), np.stack(list(vectors.values())))
