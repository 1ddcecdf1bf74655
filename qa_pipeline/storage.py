"""Atomic writes, and versioned model directories."""

import json
import os
import shutil
import uuid
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import platformdirs
import safetensors.numpy

from .errors import InputError, ModelError, get_first_line

FORMAT_VERSION = 1
CONFIG_FILE = "qa_pipeline.json"
CARD_FILE = "README.md"
INDEX_FILE = "qa_pipeline.index"
TENSORS_FILE = "weights.safetensors"
_TABLE_SUFFIXES = {".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".parquet", ".xlsx"}
_TEMPORARY_SUFFIX = ".part"

PathLike = str | os.PathLike[str]


def get_resource_path(kind: str, name: str = "") -> Path:
    """Return a path under the package's `models`, `features` or `data`."""
    return Path(str(files(f"qa_pipeline.{kind}"))) / name


def get_cache_directory() -> Path:
    """Return `QA_PIPELINE_CACHE`, or else the user's cache directory for this package."""
    return Path(os.environ.get("QA_PIPELINE_CACHE") or platformdirs.user_cache_dir("qa-pipeline"))


def is_index(path: PathLike) -> bool:
    """Return whether `path` is the directory of a stored index."""
    return (Path(path).expanduser() / INDEX_FILE).is_file()


def is_stream(path: Path) -> bool:
    """Return whether `path` is a device or a pipe."""
    return path.is_char_device() or path.is_fifo()


def _check_writable(path: Path) -> None:
    parent = next(filter(Path.exists, path.resolve().parents))
    if not is_stream(path) and not (parent.is_dir() and os.access(parent, os.W_OK)):
        raise InputError(f"cannot write {path}: {parent} is not a directory that you may write in")


def check_output(path: PathLike, *inputs: PathLike | None) -> None:
    """Raise `InputError` if the file `path` is unwritable, is one of `inputs`, or is inside one.

    A table may be inside an input directory, where it is never read as a document.
    """
    path = Path(path)
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a directory")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no directory {path.parent}")
    # The unresolved path covers a symbolic link inside an input directory that points out of it.
    ancestors = {*path.resolve().parents, *Path(os.path.normpath(path.absolute())).parents}
    if {path.suffix.lower(), path.resolve().suffix.lower()} <= _TABLE_SUFFIXES:
        ancestors.clear()
    for input_path in filter(os.path.exists, filter(None, inputs)):
        if path.exists() and path.samefile(input_path):
            raise InputError(f"cannot write {path}: it is also the input")
        if Path(input_path).is_dir() and any(map(Path(input_path).samefile, ancestors)):
            raise InputError(f"cannot write {path}: it is inside the input directory {input_path}")
    _check_writable(path)


def _has_contents(directory: Path) -> bool:
    """Temporary files do not count: a killed run leaves them behind."""
    return any(not path.match(f".*{_TEMPORARY_SUFFIX}") for path in directory.iterdir())


def check_output_directory(path: PathLike) -> None:
    """Raise `InputError` unless a model can be written to `path`, which is new or empty."""
    path = Path(path)
    if path.exists() and (not path.is_dir() or _has_contents(path)):
        raise InputError(f"cannot write a model to {path}: it exists and is not an empty directory")
    _check_writable(path / CONFIG_FILE)


def _name_temporary_path(path: Path, tag: str | None = None) -> Path:
    return path.with_name(f".{path.name}.{tag or uuid.uuid4().hex[:8]}{_TEMPORARY_SUFFIX}")


@contextmanager
def write_atomically(path: PathLike, sole_writer: bool = False) -> Iterator[Path]:
    """Yield a temporary path for a file that replaces `path` on success.

    A `sole_writer` holds a lock, so it can reuse the temporary file of a killed run.
    """
    path = Path(path)
    if is_stream(path):
        yield path  # Renaming would destroy /dev/null or a pipe.
        return
    path = path.resolve()
    temporary_path = _name_temporary_path(path, "0" if sole_writer else None)
    try:
        yield temporary_path
        if path.is_file():
            shutil.copymode(path, temporary_path)
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def _move_entries(source: Path, target: Path) -> None:
    """Merge the directory `source` into `target`. The config goes last, as it marks a model."""
    for path in sorted(source.iterdir(), key=lambda path: path.name == CONFIG_FILE):
        if path.is_dir() and (target / path.name).is_dir():
            _move_entries(path, target / path.name)
        else:
            path.replace(target / path.name)
    source.rmdir()


@contextmanager
def write_directory(directory: PathLike, overwrite: bool = False) -> Iterator[Path]:
    """Yield a temporary directory whose contents are moved to `directory` on success.

    An existing directory is filled, not replaced: a rename onto it fails on Windows and on a mount
    point.

    Args:
        directory: The destination.
        overwrite: Whether it may have contents, of which those with the same names are replaced.

    Raises:
        InputError: If the destination is unusable. If that shows only once the contents are
            written, they are kept, and the message says where.
    """
    directory = Path(directory).resolve()
    if not (overwrite and directory.is_dir()):
        check_output_directory(directory)
    temporary_directory = _name_temporary_path(
        directory / "model" if directory.is_dir() else directory
    )
    temporary_directory.mkdir(parents=True)
    try:
        yield temporary_directory
    except BaseException:
        shutil.rmtree(temporary_directory, ignore_errors=True)
        raise
    try:
        if not directory.exists():
            temporary_directory.rename(directory)
        elif overwrite or not _has_contents(directory):
            _move_entries(temporary_directory, directory)
        else:
            raise FileExistsError("it is no longer empty")
    except OSError as error:
        raise InputError(
            f"cannot move the model to {directory}: {error}. It is kept in {temporary_directory}"
        ) from error


def _compute_checksum(path: Path) -> int:
    return zlib.crc32(path.read_bytes())


@contextmanager
def write_model(
    directory: PathLike, kind: str, config: object, overwrite: bool = False
) -> Iterator[Path]:
    """Yield a temporary directory for a model's files, then add the versioned config.

    See `write_directory` for `overwrite` and the errors.
    """
    with write_directory(directory, overwrite) as temporary_directory:
        yield temporary_directory
        paths = sorted(filter(Path.is_file, temporary_directory.iterdir()))
        stored = {
            "format": kind,
            "version": FORMAT_VERSION,
            "checksums": {
                path.name: _compute_checksum(path) for path in paths if path.name != CARD_FILE
            },
            **msgspec.to_builtins(config),
        }
        (temporary_directory / CONFIG_FILE).write_text(json.dumps(stored, indent=1) + "\n")


def copy_model(source: Path, directory: PathLike, kind: str, config: object) -> None:
    """Copy a model directory, with another config."""
    with write_model(directory, kind, config) as temporary_directory:
        ignore = shutil.ignore_patterns(CONFIG_FILE)
        shutil.copytree(source, temporary_directory, ignore=ignore, dirs_exist_ok=True)


@contextmanager
def translate_model_errors(directory: Path) -> Iterator[None]:
    """Report whatever a damaged file makes a library raise as one ModelError."""
    try:
        yield
    except ModelError, ImportError:
        raise
    except Exception as error:  # tokenizers and safetensors raise bare Exceptions.
        raise ModelError(f"the model in {directory} is damaged: {get_first_line(error)}") from error


def check_version(name: object, version: int, max_version: int, error: type[Exception]) -> None:
    """Raise `error` if the file `name` has a format `version` above `max_version`."""
    if version > max_version:
        raise error(
            f"{name} has format version {version}, and this release reads up to {max_version}: "
            "upgrade qa-pipeline"
        )


def read_model_kind(directory: Path) -> str | None:
    """Return the kind of model in `directory`; None if it has no `CONFIG_FILE`."""
    if not (directory / CONFIG_FILE).is_file():
        return None
    with translate_model_errors(directory):
        return json.loads((directory / CONFIG_FILE).read_bytes())["format"]


def read_config[Config](directory: Path, kind: str, schema: type[Config]) -> Config:
    """Return a model's config. Raise `ModelError` for another kind, version or checksum."""
    with translate_model_errors(directory):
        stored: dict[str, Any] = json.loads((directory / CONFIG_FILE).read_bytes())
        if stored["format"] != kind:
            raise ModelError(
                f"{directory} holds a model of kind '{stored['format']}', not '{kind}'"
            )
        check_version(directory, stored["version"], FORMAT_VERSION, ModelError)
        for name, checksum in stored["checksums"].items():
            if _compute_checksum(directory / name) != checksum:
                raise ValueError(f"{name} has changed since it was saved")
        return msgspec.convert(stored, schema)


def write_tensors(directory: Path, tensors: Mapping[str, np.ndarray]) -> None:
    contiguous = {name: np.ascontiguousarray(tensor) for name, tensor in tensors.items()}
    (directory / TENSORS_FILE).write_bytes(safetensors.numpy.save(contiguous))


def read_tensors(directory: Path) -> dict[str, np.ndarray]:
    with translate_model_errors(directory):
        return safetensors.numpy.load_file(directory / TENSORS_FILE)
