"""Named columns and feature sets.

A column is `group.name`, or a name that a user registered. A suffix such as `:gap` compares it
with the question's other sentences.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..encoders.infersent import InferSent
from ..errors import InputError, require_choice
from ..io.files import read_json
from ..storage import PathLike, get_resource_path
from .batch import Batch
from .columns import (
    answer_type,
    distances,
    neighbours,
    order,
    overlap,
    position,
    retrieval,
    similarity,
    structure,
    syntax,
)

type SentenceFunction = Callable[[str, list[str]], Sequence[float]]

GROUPS: dict[str, Callable[..., dict[str, np.ndarray]]] = {
    "answer_type": answer_type.compute_columns,
    "distances": distances.compute_columns,
    "entities": syntax.compute_entity_columns,
    "neighbours": neighbours.compute_columns,
    "order": order.compute_columns,
    "overlap": overlap.compute_columns,
    "position": position.compute_columns,
    "retrieval": retrieval.compute_columns,
    "similarity": similarity.compute_columns,
    "structure": structure.compute_columns,
    "syntax": syntax.compute_columns,
}
REGISTERED_FEATURES: dict[str, SentenceFunction] = {}


def _compute_gap(batch: Batch, values: np.ndarray) -> np.ndarray:
    """Return the margin over the best other sentence, which is negative for all but the best."""
    gap = values - batch.compute_maximum(values)
    is_tied = np.add.reduceat(gap == 0, batch.starts, dtype=int)[batch.row_question] > 1
    runner_up = batch.compute_maximum(np.where(gap == 0, -np.inf, gap))
    return np.where((gap == 0) & ~is_tied & np.isfinite(runner_up), -runner_up, gap)


SUFFIXES: dict[str, Callable[[Batch, np.ndarray], np.ndarray]] = {
    "gap": _compute_gap,
    "closer": lambda batch, values: _compute_gap(batch, -values),
    "previous": lambda batch, values: batch.shift_rows(values, -1),
    "next": lambda batch, values: batch.shift_rows(values, 1),
}


def register_feature(name: str, function: SentenceFunction) -> None:
    """Define a column for feature sets.

    Args:
        name: The column's name, of letters, digits and underscores.
        function: Takes a question and a list of sentences, and returns a number for each sentence.

    Raises:
        InputError: If `name` has other characters.
    """
    if not name.isidentifier():
        raise InputError(f"a feature's name is letters, digits and underscores; got {name!r}")
    REGISTERED_FEATURES[name] = function


def call_on_sentences(batch: Batch, function: SentenceFunction) -> np.ndarray:
    """Return a user's `function(question, sentences)` for every row."""
    results = []
    for index, question in enumerate(batch.questions):
        sentences = [batch.row_sentences[row].text for row in batch.get_rows(index)]
        values = np.asarray(function(question, sentences), float)
        if values.shape != (len(sentences),) or not np.isfinite(values).all():
            raise InputError(
                f"{getattr(function, '__name__', function)} must return one finite number for "
                f"each of the {len(sentences)} sentences; got {values.tolist()!r:.80}"
            )
        results.append(values)
    return np.concatenate(results)


def _compute_column(batch: Batch, column: str, encoder: InferSent | None) -> np.ndarray:
    base, _, suffix = column.rpartition(":")
    if base:
        require_choice(f"the suffix of {column}", suffix, SUFFIXES)
        return SUFFIXES[suffix](batch, _compute_column(batch, base, encoder))
    if column in REGISTERED_FEATURES:
        return batch.get_or_compute(call_on_sentences, REGISTERED_FEATURES[column])
    group, _, name = column.partition(".")
    if group not in GROUPS:
        raise InputError(f"unknown feature {column!r}: add it with register_feature or --code")
    columns = batch.get_or_compute(GROUPS[group], *([encoder] if group == "distances" else []))
    require_choice(f"a column of {group}", name, columns)
    return columns[name].astype(float)


def compute_feature_matrix(
    batch: Batch, columns: Sequence[str], encoder: InferSent | None
) -> np.ndarray:
    """Return a row for each row of `batch`, and a column for each name in `columns`."""
    return np.array([_compute_column(batch, name, encoder) for name in columns], np.float32).T


@dataclass(frozen=True)
class FeatureSet:
    """The columns that a selector learns from.

    Attributes:
        name: The name that benchmarks show.
        columns: Each column's name and meaning.
        extends: A shipped set whose columns come first.
        slots: Whether a learner sees a text's sentences side by side, as published.
    """

    name: str
    columns: dict[str, str]
    extends: str | None = None
    slots: bool = False

    def uses_group(self, group: str) -> bool:
        return any(column.startswith(f"{group}.") for column in self.columns)

    @staticmethod
    def load(source: PathLike | FeatureSet) -> FeatureSet:
        """Return a shipped set by name, a JSON file or a set, with the columns that it extends.

        Raises:
            InputError: If a name is unknown, the file is invalid, or the set has no columns.
        """
        shipped = {path.stem: path for path in sorted(get_resource_path("features").glob("*.json"))}
        if not isinstance(source, FeatureSet):
            if not Path(source).is_file():
                require_choice("the feature set, if not a file,", source, shipped)
            path = shipped.get(str(source), Path(source))
            return FeatureSet.load(read_json(path, FeatureSet, "a feature set"))
        base = None
        if source.extends is not None:
            require_choice("the set that a feature set extends", source.extends, shipped)
            base = FeatureSet.load(source.extends)
        if not (columns := (base.columns if base else {}) | source.columns):
            raise InputError(f"the feature set {source.name!r} has no columns")
        return FeatureSet(source.name, columns, slots=source.slots or bool(base and base.slots))
