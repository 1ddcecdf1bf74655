"""The transformers call's model and device arguments, as those of `Pipeline.load`."""

import logging
import os
from dataclasses import dataclass
from importlib.util import find_spec
from numbers import Integral
from pathlib import Path
from typing import Any

lazy import torch

from ..errors import InputError, require_extra
from ..presets import load_presets
from ..reading.loading import ReaderSource
from ..runtime.hub import DownloadOptions, ModelSource, TransformersModel
from ..storage import CONFIG_FILE, PathLike, write_directory
lazy from ..reading.torch_runtime import HubModel


def _is_name(part: Any) -> bool:
    return isinstance(part, str | os.PathLike)


def _find_native_model(model: PathLike, options: DownloadOptions) -> PathLike | None:
    """Return `model` as `Pipeline.load` takes it, unless it names a transformers model."""
    path = Path(model).expanduser()
    is_word = isinstance(model, str) and model.isidentifier()
    if is_word and (model in load_presets() or not path.exists()):
        return model
    path /= options.subfolder
    return path if (path / CONFIG_FILE).is_file() else None


def resolve_model(
    model: Any, tokenizer: Any, config: Any, revision: str | None, options: DownloadOptions
) -> ReaderSource:
    """Return a preset's name, one of this package's directories, or a transformers model.

    Raises:
        InputError: If a preset or a reader directory is given another `tokenizer` or `config`.
        ModelError: If a path is not that of a model.
    """
    model = "fast" if model is None else model

    def parse_part(part: Any, required_file: str | None = "config.json") -> Any:
        if _is_name(part) and _is_name(model) and os.fspath(part) == os.fspath(model):
            return None
        return ModelSource.parse(part, revision, options, required_file) if _is_name(part) else part

    tokenizer = parse_part(tokenizer, required_file=None)
    config = parse_part(config)
    if not _is_name(model):
        return TransformersModel(model, tokenizer)
    if not (native_model := _find_native_model(model, options)):
        return TransformersModel(ModelSource.parse(model, revision, options), tokenizer, config)
    if tokenizer is not None or config is not None:
        raise InputError(f"tokenizer= and config= need a transformers model, and '{model}' is none")
    return native_model


def save_transformers_model(parts: TransformersModel, directory: PathLike) -> None:
    """Write the model and its tokenizer in transformers' format, over any earlier model."""
    require_extra("hub", "Saving a transformers model")
    model = HubModel(parts.model, tokenizer=parts.tokenizer, config=parts.config)
    with write_directory(directory, overwrite=True) as temporary_directory:
        model.model.save_pretrained(temporary_directory)
        model.hub_tokenizer.save_pretrained(temporary_directory)
    # The config of an earlier preset would take precedence at loading.
    Path(directory, CONFIG_FILE).unlink(missing_ok=True)


def resolve_device(device: Any) -> str:
    """Return a device's name. As in transformers, a GPU that the machine lacks becomes the CPU."""
    if isinstance(device, Integral):
        device = f"cuda:{device}" if int(device) >= 0 else "cpu"
    name = "cpu" if device is None else str(device)
    is_cuda = name.startswith("cuda")
    if name.startswith("mps") or (
        is_cuda and not (find_spec("torch") and torch.cuda.is_available())
    ):
        logging.getLogger(__name__).warning("There is no CUDA device %s: using the CPU.", name)
        return "cpu"
    return name


@dataclass(frozen=True)
class CpuDevice:
    """Has the attributes of `torch.device("cpu")`, where torch is not installed."""

    type: str = "cpu"
    index: None = None

    def __str__(self) -> str:
        return self.type


def build_device(name: str) -> Any:
    """Return the `torch.device` of this name, or a `CpuDevice` where torch is not installed."""
    return torch.device(name) if find_spec("torch") else CpuDevice()
