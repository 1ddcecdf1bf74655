"""Compare sentence selectors on labelled questions."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass

import numpy as np
lazy import pandas

from ..errors import InputError, MissingExtraError, ModelError, require_extra
from ..io.squad import filter_answerable
from ..io.tables.examples import LabelledData, read_examples
from ..metrics import compute_wilson_interval
from ..presets import get_selector_factories
from ..progress import Progress, ignore_progress
from ..selection.batching import iterate_batches
from ..selection.catalog import SelectorLike, list_selector_names, load_selector
from ..selection.labels import LabelledQuestion, iterate_labelled_batches, label_answer_sentences
from ..selection.learned import LearnedSelector
from ..selection.selectors import Selector

# Top-1 in the article that the method comes from, with the 4096-d encoder trained on NLI.
PUBLISHED_TOP1 = {
    "euclidean": 45,
    "cosine": 63,
    "slots-logistic": 65,
    "slots-forest": 67,
    "slots-xgboost": 69,
}
_WARM_UP_PAIRS = [("When did it open?", "The mill is old. It opened in 1820.")] * 2


@dataclass(frozen=True)
class SelectorScores:
    """Shares run from 0 to 100. `top1_low` and `top1_high` bound its 95% confidence interval."""

    selector: str
    features: str
    top1: float
    top1_low: float
    top1_high: float
    top3: float
    mrr: float
    questions_per_second: float
    published_top1: int | None


class BenchmarkTable(list[SelectorScores]):
    """`total` counts the questions. `importance` has each learned selector's shares by column."""

    total: int
    importance: dict[str, dict[str, float]]

    def to_dicts(self) -> list[dict[str, object]]:
        return [asdict(row) for row in self]

    def to_pandas(self) -> pandas.DataFrame:
        require_extra("tables", "A DataFrame")
        return pandas.DataFrame(self.to_dicts())


def _name_selectors(selectors: Iterable[SelectorLike]) -> dict[str, SelectorLike]:
    if isinstance(selectors, Mapping):
        return dict(selectors)
    named: dict[str, SelectorLike] = {}
    for number, selector in enumerate([selectors] if isinstance(selectors, str) else selectors, 1):
        name = getattr(selector, "__name__", type(selector).__name__)
        name = str(selector) if isinstance(selector, str | os.PathLike) else name
        named[f"{name} {number}" if name in named else name] = selector
    return named


def _load_and_warm_up(selector: SelectorLike) -> Selector:
    """Scoring one batch first keeps loading out of the timings."""
    loaded = load_selector(selector, get_selector_factories())
    loaded.score(*iterate_batches(_WARM_UP_PAIRS))
    return loaded


def _load_available_selectors() -> dict[str, Selector]:
    selectors = {}
    for name in list_selector_names(get_selector_factories()):
        try:
            selectors[name] = _load_and_warm_up(name)
        except (MissingExtraError, ModelError) as error:
            logging.getLogger(__name__).warning("Leaving out %s. %s", name, error)
    return selectors


def _score_ranks(name: str, features: str, ranks: np.ndarray, seconds: float) -> SelectorScores:
    top1, top3, mrr = (100 * float(values.mean()) for values in (ranks == 1, ranks <= 3, 1 / ranks))
    low, high = (100 * bound for bound in compute_wilson_interval(top1 / 100, len(ranks)))
    published = PUBLISHED_TOP1.get(name.removesuffix("-nli"))
    speed = len(ranks) / seconds
    return SelectorScores(name, features, top1, low, high, top3, mrr, speed, published)


def benchmark(
    data: LabelledData = None,
    selectors: Iterable[SelectorLike] | Mapping[str, SelectorLike] | None = None,
    progress: Progress = ignore_progress,
) -> BenchmarkTable:
    """Rank every answerable question's sentences with each selector.

    Selectors share their features, and each is charged the full time of all that it uses.

    Args:
        data: A file, a DataFrame or an iterable of mappings. Default: the sample.
        selectors: Names, directories or functions, or a mapping from labels to those. Default: all
            that can be loaded.
        progress: Called with a task's name, the count done and the total.

    Raises:
        InputError: If no question has an answer in its context, or there is no selector.
        ModelError: If a given selector cannot be loaded.
    """
    examples = filter_answerable(read_examples(data))
    if selectors is None:
        loaded = _load_available_selectors()
    else:
        named = _name_selectors(selectors)
        loaded = {name: _load_and_warm_up(selector) for name, selector in named.items()}
    if not loaded:
        raise InputError("there are no selectors to compare")
    ranks: dict[str, list[np.ndarray]] = defaultdict(list)
    seconds: dict[str, float] = defaultdict(float)
    done_count = 0
    for batch, questions in iterate_labelled_batches(map(LabelledQuestion.from_example, examples)):
        labels = label_answer_sentences(batch, questions)
        for name, selector in loaded.items():
            sorted_labels = labels[batch.sort_rows(batch.get_or_compute(selector.score))]
            answer_ranks = np.where(sorted_labels, batch.row_position + 1, len(batch))
            ranks[name].append(np.minimum.reduceat(answer_ranks, batch.starts))
            seconds[name] += batch.get_seconds(selector.score)
        done_count += len(questions)
        progress("Ranking", done_count, len(examples))
    table = BenchmarkTable(
        _score_ranks(name, selector.features, np.concatenate(ranks[name]), seconds[name])
        for name, selector in loaded.items()
    )
    table.total = done_count
    table.importance = {
        name: selector.compute_importance()
        for name, selector in loaded.items()
        if isinstance(selector, LearnedSelector)
    }
    return table
