"""Shared words that also keep their order or stay close together."""

import numpy as np

from ..batch import Batch
from ..matches import SentenceWords, WordMatches


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    matches = batch.get_or_compute(WordMatches)
    sentence = batch.get_or_compute(SentenceWords)
    pairs = matches.count_ngrams("stem", 2) > 0
    ones = np.ones(len(matches.weight))
    sentences_with_pair = np.bincount(matches.cell_word, pairs, len(ones))
    pair_weight = (matches.idf + np.roll(matches.idf, 1)) / np.maximum(sentences_with_pair, 1)
    return {
        "bigrams": matches.sum_cells(pairs, ones),
        "bigram_weight": matches.sum_cells(pairs, pair_weight),
        "trigrams": matches.sum_cells(matches.count_ngrams("stem", 3) > 0, ones),
        "fourgrams": matches.sum_cells(matches.count_ngrams("stem", 4) > 0, ones),
        "window5": sentence.maximize_by_row(sentence.sum_window(0, 4)),
        "window12": sentence.maximize_by_row(sentence.sum_window(0, 11)),
    }
