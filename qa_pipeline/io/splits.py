"""The deterministic split of the training data that every trained stage shares."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import InputError
from .squad import Example, filter_answerable

HELD_OUT_FRACTION = 0.05
MIN_ARTICLES = 10


class Split(NamedTuple):
    """The examples for fitting, for tuning thresholds and early stopping, and for testing."""

    fit: list[Example]
    tune: list[Example]
    check: list[Example]


def compute_fingerprint(text: str) -> str:
    """Return a short hash of `text`. Stored encoders depend on its value."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def group_by_article(examples: Sequence[Example]) -> list[list[Example]]:
    """Group by article, or by paragraph if there are few articles. Groups are in hash order."""
    by_article = len({example.article for example in examples}) >= MIN_ARTICLES
    groups: dict[str, list[Example]] = {}
    for example in examples:
        groups.setdefault(example.article if by_article else example.context, []).append(example)
    return [groups[key] for key in sorted(groups, key=compute_fingerprint)]


def split_examples(examples: Sequence[Example]) -> Split:
    """Split the groups 90:5:5. Raise `InputError` if there are fewer than three."""
    groups = group_by_article(examples)
    if len(groups) < 3:
        raise InputError(f"training needs questions on at least 3 paragraphs; got {len(groups)}")
    count = max(1, round(HELD_OUT_FRACTION * len(groups)))
    parts = groups[2 * count :], groups[:count], groups[count : 2 * count]
    return Split(*([example for group in part for example in group] for part in parts))


def split_answerable(examples: Sequence[Example]) -> Split:
    """Return `split_examples(examples)` with only the answerable questions in each part."""
    return Split(*map(filter_answerable, split_examples(examples)))
