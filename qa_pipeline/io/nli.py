"""Sentence pairs labelled for natural language inference."""

import re
from itertools import islice
from typing import NamedTuple

from ..errors import InputError
from ..storage import PathLike
from .files import get_suffix, read_lines
from .tables.rows import HEADER_SEARCH_ROWS

LABELS = ("entailment", "neutral", "contradiction")
_NO_AGREEMENT = "-"
# This package's column names, then those of the official SNLI and MultiNLI text files.
_HEADERS = ("premise", "hypothesis", "label"), ("sentence1", "sentence2", "gold_label")


class Inference(NamedTuple):
    """A sentence pair. `label` is an index into `LABELS`."""

    premise: str
    hypothesis: str
    label: int


def _find_columns(cells: list[str]) -> list[int]:
    """Return the indexes of premise, hypothesis and label, or [] if `cells` is not a header."""
    names = [cell.lower() for cell in cells]
    header = next((header for header in _HEADERS if set(header) <= set(names)), ())
    return [names.index(name) for name in header]


def is_nli_file(path: PathLike) -> bool:
    """Return whether `path` is a text file with the column names of sentence pairs."""
    if get_suffix(path) in (".json", ".jsonl", ".ndjson", ".parquet", ".xlsx"):
        return False
    lines = islice(read_lines(path), HEADER_SEARCH_ROWS)
    return any(_find_columns(re.findall(r"\w+", line)) for line in lines if len(line) < 1000)


def read_nli(path: PathLike) -> list[Inference]:
    """Read unquoted, tab-separated pairs. Lines above the header and blank rows are skipped.

    Raises:
        InputError: There is no header or no pair, or a row is short or has an unknown label.
    """
    pairs: list[Inference] = []
    columns: list[int] = []
    for number, line in enumerate(read_lines(path), 1):
        cells = [cell.strip() for cell in line.split("\t")]
        if not columns:
            columns = _find_columns(cells)
        elif any(cells):
            if len(cells) <= max(columns):
                raise InputError(f"{path}, line {number}: too few tab-separated columns")
            premise, hypothesis, label = (cells[column] for column in columns)
            if label.lower() in LABELS:
                pairs.append(Inference(premise, hypothesis, LABELS.index(label.lower())))
            elif label != _NO_AGREEMENT:
                raise InputError(
                    f"{path}, line {number}: the label is {label!r}, not one of {', '.join(LABELS)}"
                )
    if not pairs:
        raise InputError(f"{path} has no rows under a tab-separated premise, hypothesis and label")
    return pairs
