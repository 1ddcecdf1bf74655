"""Selectors by name."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import MappingProxyType

from ..encoders.infersent import InferSent
from ..errors import InputError, ModelError
from ..storage import CONFIG_FILE, PathLike, get_resource_path, translate_model_errors
from .features import SentenceFunction
from .learned import LearnedSelector
from .learners import LEARNERS
from .selectors import DistanceSelector, FunctionSelector, OverlapSelector, Selector
from .storage import read_selector

type SelectorLike = PathLike | Selector | SentenceFunction
type SelectorFactories = Mapping[str, Callable[[], Selector]]


def _load_distance_selector(distance: str, encoder: str) -> Selector:
    return DistanceSelector(distance, InferSent.load(encoder))


def _load_directory(directory: Path, factories: SelectorFactories) -> Selector:
    config, encoder = read_selector(directory)
    with translate_model_errors(directory):
        if config.features:
            learner = LEARNERS[config.method].load(directory)
            return LearnedSelector(config.features, learner, encoder)
        if encoder:
            return DistanceSelector(config.method, encoder)
        factory = factories[config.method]
    return factory()


_LEARNED_NAMES = (
    "slots-logistic-nli slots-forest-nli slots-xgboost-nli "
    "slots-logistic slots-forest slots-xgboost logistic forest xgboost default"
).split()
# The shipped selectors that need no reader.
STAGE_ONE_SELECTORS: SelectorFactories = MappingProxyType(
    {
        "overlap": OverlapSelector,
        "euclidean-nli": partial(_load_distance_selector, "euclidean", "nli"),
        "cosine-nli": partial(_load_distance_selector, "cosine", "nli"),
        "euclidean": partial(_load_distance_selector, "euclidean", "tuned"),
        "cosine": partial(_load_distance_selector, "cosine", "tuned"),
        **{
            name: partial(_load_directory, get_resource_path("models", f"selector-{name}"), {})
            for name in _LEARNED_NAMES
        },
    }
)
REGISTERED_SELECTORS: dict[str, Selector | SentenceFunction] = {}


def register_selector(name: str, selector: Selector | SentenceFunction) -> None:
    """Give a selector a name, for `selector=` and `--selector`.

    Args:
        name: Any name but "none".
        selector: A selector, or a `function(question, sentences)` that scores each sentence.

    Raises:
        InputError: If `name` is "none".
    """
    if name == "none":
        raise InputError("the selector name 'none' is taken: it means reading everything")
    REGISTERED_SELECTORS[name] = selector


def list_selector_names(factories: SelectorFactories) -> list[str]:
    return list(dict.fromkeys([*factories, *REGISTERED_SELECTORS]))


def load_selector(
    selector: SelectorLike, factories: SelectorFactories = STAGE_ONE_SELECTORS
) -> Selector:
    """Open a selector by name or from a directory, or wrap a function."""
    if isinstance(selector, str):
        selector = REGISTERED_SELECTORS.get(selector, selector)
    if isinstance(selector, Selector):
        return selector
    if callable(selector):
        return FunctionSelector(selector)
    if isinstance(selector, str) and selector in factories:
        return factories[selector]()
    if not Path(str(selector), CONFIG_FILE).is_file():
        names = ", ".join(list_selector_names(factories))
        raise ModelError(f"unknown selector '{selector}': give a directory or one of {names}")
    return _load_directory(Path(selector), factories)
