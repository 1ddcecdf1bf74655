"""Question words that a sentence has in other words, by the cosine of their word vectors."""

from functools import lru_cache

import numpy as np

from ...documents.rendering import RenderedPassage
from ...text.factorization import factorize
from ...text.vectors import load_shipped_vectors
from ...text.words import split_words
from ..batch import Batch, get_starts
from ..matches import WordMatches, split_questions
from .answer_type import find_focus_words

MIN_RELATED_COSINE = 0.25
SAME_WORD_COSINE = 0.999


def _look_up_words(*passages: RenderedPassage) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the distinct words' vectors, each word's index in those, and each sentence's start."""
    sentences = [
        split_words(sentence.text) or ["."]
        for passage in passages
        for sentence in passage.sentences
    ]
    distinct, indices = factorize([word for sentence in sentences for word in sentence])
    starts = get_starts(np.array([len(sentence) for sentence in sentences]))
    return load_shipped_vectors().lookup(distinct), indices, starts


def _find_nearest_cosines(batch: Batch, matches: WordMatches) -> np.ndarray:
    """Return each cell's highest cosine with another word of its sentence."""
    questions = batch.get_or_compute(split_questions)
    distinct, indices = factorize([word for question in questions for word in question])
    vectors = np.split(
        load_shipped_vectors().lookup(distinct)[indices], matches.question.starts[1:]
    )
    # Vectors are large, and the questions on one text are mostly consecutive.
    look_up_words = lru_cache(1)(_look_up_words)
    cells = []
    for question_vectors, query in zip(vectors, batch.queries, strict=True):
        table, indices, starts = look_up_words(*query.passages)
        cosines = question_vectors @ table.T
        cosines[cosines > SAME_WORD_COSINE] = 0
        cells.append(np.maximum.reduceat(cosines[:, indices], starts, axis=1).ravel())
    # Rounding removes the last bits, which vary with the shape of a matrix product.
    return np.concatenate(cells).astype(float).round(3)


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    matches = batch.get_or_compute(WordMatches)
    cell_word = matches.cell_word
    nearest = _find_nearest_cosines(batch, matches)
    relatedness = np.maximum(nearest - MIN_RELATED_COSINE, 0) / (1 - MIN_RELATED_COSINE)
    credit = np.where(matches.is_found, 1, relatedness)
    best = np.zeros(len(matches.weight))
    np.maximum.at(best, cell_word, credit)
    mean = np.bincount(cell_word, credit, len(best)) / batch.sizes[matches.question.owner]
    above_mean = np.maximum(credit - mean[cell_word], 0)
    is_absent = matches.is_content & (matches.sentence_frequency == 0)
    return {
        "aligned": matches.sum_cells(credit, matches.weight * matches.is_content),
        "standing_out": matches.sum_cells(above_mean, np.sqrt(matches.idf) * matches.is_content),
        "absent": matches.sum_cells(credit, matches.idf * is_absent),
        "absent_best": matches.sum_cells(credit**2 * (credit == best[cell_word]), is_absent),
        "missed": matches.sum_cells(best[cell_word] - credit, matches.is_content),
        "focus": matches.sum_cells(nearest, batch.get_or_compute(find_focus_words)),
    }
