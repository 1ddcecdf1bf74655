"""A selector's directory on disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..encoders.infersent import SHIPPED, InferSent
from ..storage import PathLike, read_config, write_model
from .features import FeatureSet

_OWN_ENCODER = "encoder"


@dataclass(frozen=True)
class SelectorConfig:
    """`method` is a learner, a distance, or the name of a selector that has no settings."""

    method: str
    features: FeatureSet | None
    encoder: str | None


@contextmanager
def writing_selector(
    directory: PathLike, method: str, features: FeatureSet | None, encoder: InferSent | None
) -> Iterator[Path]:
    """The directory holds the encoder too, unless that is a shipped one."""
    name = (encoder.shipped_as or _OWN_ENCODER) if encoder else None
    with write_model(directory, "selector", SelectorConfig(method, features, name)) as draft:
        if encoder and name == _OWN_ENCODER:
            encoder.save(draft / _OWN_ENCODER)
        yield draft


def save_untrained(directory: PathLike, method: str, encoder: InferSent | None = None) -> None:
    with writing_selector(directory, method, None, encoder):
        pass


def read_selector(directory: Path) -> tuple[SelectorConfig, InferSent | None]:
    config = read_config(directory, "selector", SelectorConfig)
    source = config.encoder if config.encoder in SHIPPED else directory / _OWN_ENCODER
    return config, InferSent.load(source) if config.encoder else None
