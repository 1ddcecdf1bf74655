"""Words that a question and a sentence share."""

import numpy as np

from ...text.lexicon import WordKind
from ..batch import Batch
from ..matches import WordMatches

BM25_K1 = 1.2
BM25_B = 0.5


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    matches = batch.get_or_compute(WordMatches)
    lengths = matches.text.sizes[batch.row_sentence]
    mean_length = (np.add.reduceat(lengths, batch.starts) / batch.sizes)[batch.row_question]
    length_norm = 1 - BM25_B + BM25_B * lengths / np.maximum(mean_length, 1)
    bm25 = (
        matches.counts * (1 + BM25_K1) / (matches.counts + BM25_K1 * length_norm[matches.cell_row])
    )
    names = (
        matches.is_content
        & matches.question.has_kind(WordKind.CAPITALISED)
        & (matches.question.position > 0)
    )
    numbers = matches.is_content & matches.question.has_kind(WordKind.NUMBER | WordKind.YEAR)
    common = matches.is_content & ~names & ~numbers
    unique = matches.sentence_frequency == 1
    return {
        "weight": matches.sum_cells(matches.is_found, matches.weight),
        "share": matches.compute_share(
            matches.is_found, matches.weight * (matches.sentence_frequency > 0)
        ),
        "idf": matches.compute_share(matches.is_found, matches.idf),
        "local": matches.sum_cells(matches.is_found, matches.local_idf),
        "bm25": matches.sum_cells(bm25, matches.weight),
        "words": matches.sum_cells(matches.is_found, matches.is_content),
        "function_words": matches.sum_cells(
            matches.is_found, matches.local_idf * ~matches.is_content
        ),
        "unique": matches.sum_cells(matches.is_found, matches.is_content & unique),
        "names": matches.sum_cells(matches.is_found, matches.weight * names),
        "names_missed": matches.sum_cells(
            ~matches.is_found, matches.weight * names * (matches.sentence_frequency > 0)
        ),
        "numbers": matches.sum_cells(matches.is_found, matches.weight * numbers),
        "numbers_missed": matches.sum_cells(
            ~matches.is_found, matches.weight * numbers * (matches.sentence_frequency > 0)
        ),
        "common": matches.sum_cells(matches.is_found, matches.weight * common),
        "common_unique": matches.sum_cells(matches.is_found, matches.idf * common * unique),
        "forms": matches.sum_cells(matches.count_ngrams("form") > 0, matches.weight),
        "prefixes": matches.sum_cells(matches.count_ngrams("prefix") > 0, matches.weight),
    }
