"""Open a reader, converting a transformers model on first use."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

lazy from filelock import FileLock

from ..errors import InputError, ModelError, require_choice, require_extra
from ..runtime.hub import ModelSource, TransformersModel
from ..runtime.openvino import PRECISIONS, OpenVinoModel, get_default_precision
from ..storage import (
    CONFIG_FILE,
    PathLike,
    get_cache_directory,
    read_config,
    translate_model_errors,
)
from .reader import Reader, ReaderConfig
from .runtime import OpenVinoRuntime
from .tokens import ReaderTokenizer
lazy from ..runtime.devices import get_torch_device
lazy from .torch_runtime import HubModel, TorchRuntime

# It names the cache of converted models, and increases when conversion gives another result.
CONVERSION_VERSION = 2
# The exit status with which `export` reports an error that it has printed.
_REPORTED_ERROR_STATUS = 2

type ReaderSource = PathLike | TransformersModel


def _run_conversion(parts: TransformersModel, precision: str, directory: Path) -> None:
    """A child process gives back torch's memory, and keeps torch's OpenMP away from XGBoost's."""
    result = subprocess.run(
        [sys.executable, "-P", "-X", "utf8", "-m", f"{__package__}.export"],
        input=pickle.dumps((parts, precision, directory)),
        capture_output=True,
    )
    if result.returncode:
        is_reported = result.returncode == _REPORTED_ERROR_STATUS
        output = result.stdout if is_reported else result.stderr
        last_line = output.decode(errors="replace").strip().rpartition("\n")[2]
        failure = f"cannot convert {parts.model}: exit status {result.returncode}. {last_line}"
        raise ModelError(last_line if is_reported else failure.strip())


def _parse_source(source: ReaderSource) -> Path | TransformersModel:
    if isinstance(source, TransformersModel):
        return source
    directory = Path(source).expanduser()
    is_reader = (directory / CONFIG_FILE).is_file()
    return directory if is_reader else TransformersModel(ModelSource.parse(source))


def get_reader_directory(source: ReaderSource, precision: str) -> Path:
    """Return the reader directory of `source`. A transformers model is converted at first use."""
    if isinstance(parts := _parse_source(source), Path):
        return parts
    cache_directory = get_cache_directory() / f"readers-{CONVERSION_VERSION}"
    directory = cache_directory / f"{parts.compute_cache_name()}-{precision}"
    if not directory.is_dir():
        purpose = f"{parts.model} is no preset or reader directory. As a transformers model, it"
        require_extra("hub", purpose)
        cache_directory.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{directory}.lock"):
            if not directory.is_dir():
                _run_conversion(parts, precision, directory)
    return directory


def _load_torch_reader(parts: TransformersModel, device: str) -> Reader:
    require_extra("hub", "A transformers model")
    model = HubModel(parts.model, tokenizer=parts.tokenizer, config=parts.config)
    runtime = TorchRuntime(model, get_torch_device(device))
    return Reader(model.tokenizer, runtime, ReaderConfig(model.max_window, "fp32"))


def load_reader(
    source: ReaderSource,
    precision: str | None = None,
    device: str = "cpu",
    threads: int | None = None,
) -> Reader:
    """Open a reader.

    Args:
        source: A reader directory, a transformers directory, a hub id with an optional
            `@revision`, or the parts of a transformers model.
        precision: "int8" or "fp32". Default: the faster one on this machine.
        device: "cpu", "cuda" or "cuda:N". A reader directory holds an OpenVINO graph, so it runs
            on the CPU whatever the device.
        threads: The most threads that OpenVINO may use.

    Raises:
        ModelError: If the model is unknown, out of reach, damaged or not convertible.
        InputError: If `precision` or `device` is invalid.
        MissingExtraError: If the `hub` extra is needed and not installed.
    """
    if precision is not None:
        require_choice("precision", precision, PRECISIONS)
    device = str(device)
    is_cpu = bool(re.fullmatch(r"cpu(:\d+)?", device))
    if not is_cpu:
        require_extra("hub", f"The device {device!r}")
        get_torch_device(device)
    source = _parse_source(source)
    if isinstance(source, TransformersModel) and (source.is_loaded or not is_cpu):
        if precision == "int8":
            raise InputError(
                "precision 'int8' needs a model's name or directory, and the CPU: "
                "on CUDA and for a model object, use 'fp32'"
            )
        return _load_torch_reader(source, "cpu" if is_cpu else device)
    precision = precision or get_default_precision()
    directory = get_reader_directory(source, precision)
    config = read_config(directory, "reader", ReaderConfig)
    with translate_model_errors(directory):
        tokenizer = ReaderTokenizer.load(directory)
        model = OpenVinoModel(directory, precision, threads)
    return Reader(tokenizer, OpenVinoRuntime(model, tokenizer.frame.context_type), config)
