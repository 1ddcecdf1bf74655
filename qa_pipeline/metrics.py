"""SQuAD's exact match and F1, and measures of confidence."""

import math
import re
import string
from collections import Counter
from collections.abc import Sequence

import numpy as np

_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLES = re.compile(r"\b(?:a|an|the)\b")


def _tokenize_answer(answer: str) -> list[str]:
    return _ARTICLES.sub(" ", answer.lower().translate(_PUNCTUATION)).split()


def _compute_f1(predicted: list[str], gold: list[str]) -> float:
    overlap = (Counter(predicted) & Counter(gold)).total()
    return 2 * overlap / (len(predicted) + len(gold)) if overlap else 0.0


def score_answer(prediction: str, golds: Sequence[str], squad2: bool) -> tuple[float, float]:
    """Return exact match and F1, from 0 to 1, each the maximum over `golds`.

    `squad2` selects the official script. They differ on gold answers with no tokens, such as ".":
    1.1 gives them an F1 of zero, and 2.0 drops them and treats an empty answer as "no answer".
    """
    predicted = _tokenize_answer(prediction)
    references = [_tokenize_answer(gold) for gold in golds]
    if squad2:
        references = [gold for gold in references if gold]
        if not references:
            return float(not predicted), float(not predicted)
    return float(predicted in references), max(_compute_f1(predicted, gold) for gold in references)


def compute_wilson_interval(proportion: float, count: int) -> tuple[float, float]:
    """Return the 95% confidence interval of a `proportion` observed in `count` trials."""
    z = 1.959964
    centre = proportion + z * z / (2 * count)
    radius = z * math.sqrt(proportion * (1 - proportion) / count + z * z / (4 * count * count))
    scale = 1 + z * z / count
    return (centre - radius) / scale, (centre + radius) / scale


def compute_calibration_bins(
    scores: Sequence[float], correctness: Sequence[float]
) -> tuple[np.ndarray, ...]:
    """Return the count, mean score and mean `correctness` of each non-empty bin, out of ten."""
    counts, score_sums, correct_counts = (
        np.histogram(scores, 10, (0, 1), weights=weights)[0]
        for weights in (None, scores, correctness)
    )
    mask = counts > 0
    return counts[mask], score_sums[mask] / counts[mask], correct_counts[mask] / counts[mask]


def compute_calibration_error(scores: Sequence[float], correctness: Sequence[float]) -> float:
    """Return the expected calibration error of `scores`, over ten bins of equal width."""
    counts, mean_scores, accuracies = compute_calibration_bins(scores, correctness)
    return float(np.average(np.abs(mean_scores - accuracies), weights=counts))
