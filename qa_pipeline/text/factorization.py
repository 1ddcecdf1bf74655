"""Repeated values as integer codes, so that each distinct value is processed once."""

from collections.abc import Hashable, Sequence

import numpy as np


def factorize[Key: Hashable](keys: Sequence[Key]) -> tuple[list[Key], np.ndarray]:
    """Return the distinct keys in order of appearance, and each key's index among them."""
    indices = {key: index for index, key in enumerate(dict.fromkeys(keys))}
    return list(indices), np.fromiter(map(indices.__getitem__, keys), np.intp, len(keys))
