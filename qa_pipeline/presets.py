"""What `Pipeline.load` opens: a preset, or a reader with the default selector."""

import copy
import os
import shutil
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from .errors import ModelError
from .reading.cascade import FULL_TEXT_STEPS, UNTUNED_STEPS, Cascade
from .reading.loading import ReaderSource, get_reader_directory, load_reader
from .reading.reader import Reader
from .reading.sentence_scores import ReaderSelector
from .runtime.hub import TransformersModel
from .runtime.openvino import get_default_precision
from .selection.catalog import STAGE_ONE_SELECTORS, SelectorFactories, SelectorLike, load_selector
from .selection.selectors import Selector
from .storage import PathLike, get_resource_path, read_config, read_model_kind, write_model

type Stages = tuple[Selector | None, list[tuple[Reader, Cascade]]]


@dataclass(frozen=True)
class Stage:
    """A reader, and the cascade that replaces its own. A shipped reader is a name in `models`."""

    reader: str
    cascade: Cascade | None = None
    is_shipped: bool = False


@dataclass(frozen=True)
class Preset:
    selector: str
    stages: list[Stage]


@dataclass(frozen=True)
class PresetsConfig:
    presets: dict[str, Preset]


@cache
def load_presets() -> dict[str, Preset]:
    return read_config(get_resource_path("models", "presets"), "presets", PresetsConfig).presets


def get_selector_factories(
    precision: str | None = None, device: str = "cpu", threads: int | None = None
) -> SelectorFactories:
    """Return every shipped selector, with the one that runs a reader."""
    return {**STAGE_ONE_SELECTORS, "reader": partial(ReaderSelector, precision, device, threads)}


def _replace_steps(cascade: Cascade, has_selector: bool) -> Cascade:
    """Return the cascade with steps that suit a selector for which it was not tuned."""
    first, *wider = UNTUNED_STEPS if has_selector else FULL_TEXT_STEPS
    first = copy.replace(first, confidence_threshold=cascade.steps[0].confidence_threshold)
    hybrid = cascade.hybrid and _replace_steps(cascade.hybrid, has_selector)
    return copy.replace(cascade, steps=(first, *wider), hybrid=hybrid, selector_weight=0.0)


def _resolve_preset(model: ReaderSource) -> tuple[Preset, list[ReaderSource]]:
    """Return the preset that `model` names or amounts to, and the source of each stage's reader."""
    presets = load_presets()
    single_reader = Preset("default", [Stage("")])
    if isinstance(model, TransformersModel):
        return presets.get(model.pinned_name or "", single_reader), [model]
    name = os.fspath(model)
    if isinstance(model, str) and name in presets:
        return presets[name], [
            get_resource_path("models", stage.reader) if stage.is_shipped else stage.reader
            for stage in presets[name].stages
        ]
    directory = Path(name).expanduser()
    if name.isidentifier() and not directory.exists():
        raise ModelError(
            f"unknown model '{name}': give a directory, a hub id or {', '.join(presets)}"
        )
    if read_model_kind(directory) != "preset":
        return single_reader, [name]
    preset = read_config(directory, "preset", Preset)
    return preset, [directory / stage.reader for stage in preset.stages]


def save_preset(model: PathLike, directory: PathLike, precision: str | None = None) -> None:
    """Write a preset with a copy of its readers, over any earlier model in `directory`."""
    preset, sources = _resolve_preset(model)
    stages = [Stage(f"reader-{index}", stage.cascade) for index, stage in enumerate(preset.stages)]
    config = Preset(preset.selector, stages)
    with write_model(directory, "preset", config, overwrite=True) as temporary_directory:
        for stage, source in zip(stages, sources, strict=True):
            (reader_directory := temporary_directory / stage.reader).mkdir()
            files = get_reader_directory(source, precision or get_default_precision()).iterdir()
            for file in filter(Path.is_file, files):
                shutil.copyfile(file, reader_directory / file.name)


def load_stages(
    model: ReaderSource,
    selector: SelectorLike | None,
    precision: str | None,
    device: str,
    threads: int | None = None,
) -> Stages:
    """Return the selector, and the readers with their cascades. See `Pipeline.load`."""
    preset, sources = _resolve_preset(model)
    factories = get_selector_factories(precision, device, threads)
    loaded = None if selector == "none" else load_selector(selector or preset.selector, factories)
    readers = []
    for stage, source in zip(preset.stages, sources, strict=True):
        reader = load_reader(source, precision, device, threads)
        cascade = stage.cascade or reader.config.cascade or Cascade(UNTUNED_STEPS)
        if selector not in (None, preset.selector):
            cascade = _replace_steps(cascade, loaded is not None)
        readers.append((reader, cascade))
    return loaded, readers
