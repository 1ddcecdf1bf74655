"""Why the selector ranked a text's sentences as it did."""

from dataclasses import dataclass, field

import numpy as np

from ..answering import Pipeline
from ..answers import RankedSentence
from ..selection.batching import Context
from ..selection.features import compute_feature_matrix
from ..selection.learned import LearnedSelector


@dataclass(frozen=True)
class ExplainedSentence(RankedSentence):
    """`features` starts with those that the selector relies on most."""

    features: dict[str, float] = field(default_factory=dict)


def explain(qa: Pipeline, question: str, context: Context) -> list[ExplainedSentence]:
    """Return the sentences that `qa.answer` chooses among, best first, with their features.

    The arguments and errors are those of `qa.answer`.
    """
    batch = qa.build_batch(question, context)
    selector = qa.selector
    if isinstance(selector, LearnedSelector):
        names = list(selector.compute_importance())
        values = compute_feature_matrix(batch, names, selector.encoder)
    else:
        names = ["log_odds"]
        values = qa.score_sentences(batch)[:, np.newaxis]
    return [
        ExplainedSentence(
            **vars(sentence), features=dict(zip(names, values[row].tolist(), strict=True))
        )
        for row, sentence in qa.rank_rows(batch).items()
    ]
