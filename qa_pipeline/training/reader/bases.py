"""What the name of a base model or a teacher refers to."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...presets import load_presets
from ...reading.loading import get_reader_directory
from ...reading.reader import ReaderConfig
from ...reading.torch_runtime import HubModel
from ...runtime.hub import TINYROBERTA, ModelSource
from ...storage import CONFIG_FILE, get_resource_path, read_config
from .restoration import restore_torch_reader
from .scoring import MAX_ANSWER_TOKENS

FAST_PRESET = "fast"
ACCURATE_PRESET = "accurate"
# Of the readers of the fast preset, the one for all kinds of text.
MIXED_READER = "reader-mixed"


class TunedReader(NamedTuple):
    """A reader's graph, and the settings that a reader which is fine-tuned from it inherits."""

    directory: Path
    config: ReaderConfig


def is_tuned_reader(name: str) -> bool:
    """Return whether `name` is a preset or a reader directory, and not a transformers model."""
    return name in (FAST_PRESET, ACCURATE_PRESET) or Path(name, CONFIG_FILE).expanduser().is_file()


def load_tuned_reader(name: str) -> TunedReader:
    """Find a reader for which `is_tuned_reader` holds. "accurate" is converted at first use."""
    if name == ACCURATE_PRESET:
        directory = get_reader_directory(TINYROBERTA, "int8")
    elif name == FAST_PRESET:
        directory = get_resource_path("models", MIXED_READER)
    else:
        directory = Path(name).expanduser()
    config = read_config(directory, "reader", ReaderConfig)
    if name == ACCURATE_PRESET:
        cascade = load_presets()[TINYROBERTA].stages[0].cascade
        config = replace(config, cascade=cascade, max_answer_tokens=MAX_ANSWER_TOKENS)
    return TunedReader(directory, config)


def load_trainable_model(name: str, new_head: bool = False) -> HubModel:
    """Return a torch model. With `new_head`, a transformers encoder may lack an answer head."""
    if name == ACCURATE_PRESET:
        return HubModel(ModelSource.parse(TINYROBERTA))
    if is_tuned_reader(name):
        return restore_torch_reader(load_tuned_reader(name).directory)
    return HubModel(ModelSource.parse(name), new_head=new_head)
