"""Question words in adjacent sentences, and pronouns that may refer to those."""

import numpy as np

from ...text.lexicon import WordKind
from ..batch import Batch
from ..matches import WordMatches

OPENING_WORDS = 4


def compute_columns(batch: Batch) -> dict[str, np.ndarray]:
    matches = batch.get_or_compute(WordMatches)
    is_pronoun = matches.text.has_kind(WordKind.PRONOUN)
    pronoun_count, opening_count = (
        np.bincount(matches.text.owner, mask, len(matches.text.sizes))[batch.row_sentence]
        for mask in (is_pronoun, is_pronoun & (matches.text.position < OPENING_WORDS))
    )
    in_previous, in_second, in_third, in_next = map(matches.is_found_in_neighbor, (-1, -2, -3, 1))
    is_missing = ~matches.is_found
    weight = matches.weight
    from_previous = matches.sum_cells(in_previous & is_missing, weight)
    return {
        "from_previous": from_previous,
        "from_earlier": matches.sum_cells(
            (in_previous | in_second | in_third) & is_missing, weight
        ),
        "from_next": matches.sum_cells(in_next & is_missing, weight),
        "new": matches.sum_cells(matches.is_found & ~in_previous, weight),
        "pronouns": pronoun_count,
        "opens_with_pronoun": opening_count > 0,
        "resolved": matches.sum_cells(matches.is_found, weight)
        + from_previous * (opening_count > 0),
    }
